"""Whether one sentence is an edit of another that left it no harder."""

from collections.abc import Set

from readlint.checking.history import Precedent
from readlint.checking.wording import content_stems

CLEARLY_HARDER = 0.3
"""Levels. A smaller rise is within what a change of one word can do."""

SURE_OVERLAP = 0.6
"""Needed where there are so many candidates that some are alike by chance."""

_EDIT_OVERLAP = 0.4
_REWRITE_OVERLAP = 0.25
_FAR_EASIER = 0.6


def is_harmless_edit(words: str, rise: float, old: Precedent, free: Set[str]) -> bool:
    """`words` is the new `wording`, `rise` its gain in level, and `free` as for `overlap`.

    Plainer words are other words, so the easier it is, the less it needs to have in common.
    """
    stems = set(content_stems(words))
    shared = overlap(stems, old, old.stems)
    # The parts of a split can repeat each other's words, but each has some of its own.
    if shared < SURE_OVERLAP or stems.isdisjoint(free):
        shared = overlap(stems, old, free)
    if shared >= _EDIT_OVERLAP:
        return rise <= CLEARLY_HARDER or _is_trim(words, old.words)
    return rise < 0 if shared >= _REWRITE_OVERLAP else shared > 0 and rise < -_FAR_EASIER


def overlap(stems: Set[str], old: Precedent, free: Set[str]) -> float:
    """The share of the shorter sentence's stems that the two have in common.

    Only the `free` stems of the old one count: those that no other edit has used.
    """
    shared = len(stems & free)
    # One word in common is chance, unless there is only one.
    if not shared or shared < min(2, len(stems)):
        return 0.0
    # Nor does a long sentence come from a short one that it happens to contain.
    return shared / min(len(stems), max(len(old.stems), len(stems) / 2))


def _is_trim(words: str, old_words: str) -> bool:
    """Cutting easy words can raise a level a little, and must pass all the same."""
    remaining = iter(old_words.split())
    return all(word in remaining for word in words.split())
