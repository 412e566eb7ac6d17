"""Regular English inflection of lower-case words."""

import re

_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_LEARNED_PLURALS = (
    *(("is", "es"), ("us", "i"), ("um", "a"), ("on", "a"), ("a", "ae"), ("ma", "mata")),
    *(("ex", "ices"), ("ix", "ices"), ("us", "ora"), ("f", "ves"), ("o", "oes")),
)
_REGULAR_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ied", "y")),
    *(("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")),
)
_SHORTEST_STEM = 4


def with_s(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def with_ed(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ied"
    return word.removesuffix("e") + "ed"


def with_ing(word: str) -> str:
    if word.endswith("ie"):
        return word[:-2] + "ying"
    return (word if word.endswith(("ee", "oe", "ye")) else word.removesuffix("e")) + "ing"


def word_family(word: str) -> frozenset[str]:
    """The word's inflections, whichever of them it is. Some of the results are not words."""
    endings = [*_REGULAR_ENDINGS, *((plural, single) for single, plural in _LEARNED_PLURALS)]
    stems = {word.removesuffix(old) + new for old, new in endings if word.endswith(old)}
    stems |= {stem[:-1] for stem in stems if stem[-2:] == stem[-1:] * 2}
    # Short stems give false matches, as "be" for "bed", so a short plural gets only its singular.
    family = {word.removesuffix("s")}
    for stem in {word, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)}:
        doubled = stem + stem[-1]
        family |= {stem, with_s(stem), with_ed(stem), with_ing(stem)}
        family |= {doubled + "ed", doubled + "ing"}
        family |= {
            stem.removesuffix(single) + plural
            for single, plural in _LEARNED_PLURALS
            if stem.endswith(single)
        }
    return frozenset(family)
