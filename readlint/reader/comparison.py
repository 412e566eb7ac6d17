"""Whether a rewrite is easier, and what it changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from readlint.reader.results import WORD_CAUSES

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

Verdict = Literal["easier", "harder", "same"]

_SMALLEST_DIFFERENCE = 0.005
_SMALLEST_CHANGE = 0.02
_LESS_AND_MORE = {
    "length": ("It is shorter", "It is longer"),
    "uncommon-words": ("Its words are plainer", "Its words are less common"),
    "distance": ("Related words are closer", "Related words are further apart"),
    "nesting": ("Its clauses are less nested", "Its clauses are more nested"),
    "density": ("Its ideas are less packed", "Its ideas are more packed"),
    "surprise": ("Its order is easier to foresee", "Its order is harder to foresee"),
}


@dataclass(frozen=True, slots=True)
class Change:
    kind: str
    """A kind of cause."""
    difference: float
    """In levels; negative is easier."""
    message: str


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two versions of a text. Each is as hard as its hardest sentence."""

    old: tuple["Assessment", ...]
    new: tuple["Assessment", ...]
    old_level: float
    new_level: float
    changes: tuple[Change, ...]
    """Largest first."""

    @property
    def difference(self) -> float:
        return self.new_level - self.old_level

    @property
    def verdict(self) -> Verdict:
        """How the new version stands to the old."""
        if abs(self.difference) < _SMALLEST_DIFFERENCE:
            return "same"
        return "easier" if self.difference < 0 else "harder"


def compare(
    old: "Assessment | Sequence[Assessment]", new: "Assessment | Sequence[Assessment]"
) -> Comparison:
    olds, news = (tuple(side) if isinstance(side, Sequence) else (side,) for side in (old, new))
    before, after = (max(side, key=attrgetter("level")) for side in (olds, news))
    changes = [
        Change(kind, difference, _describe(kind, difference > 0, before, after))
        for kind, weight in before.contributions.items()
        if kind in _LESS_AND_MORE
        and abs(difference := after.contributions[kind] - weight) >= _SMALLEST_CHANGE
    ]
    changes.sort(key=lambda change: -abs(change.difference))
    return Comparison(olds, news, before.level, after.level, tuple(changes))


def _describe(kind: str, is_more: bool, before: "Assessment", after: "Assessment") -> str:
    summary = _LESS_AND_MORE[kind][is_more]
    if kind == "length":
        return f"{summary}: {after.word_count} words, from {before.word_count}."
    if kind != "uncommon-words":
        return f"{summary}."
    harder, easier = (after, before) if is_more else (before, after)
    dropped = {*map(str.lower, harder.parse.forms)} - {*map(str.lower, easier.parse.forms)}
    causes = (cause for cause in harder.causes if cause.kind in WORD_CAUSES)
    named = (word for cause in causes for word in cause.words)
    changed = ", ".join(f'"{word}"' for word in named if word.lower() in dropped)
    if changed:
        return f"{summary}: it {'adds' if is_more else 'drops'} {changed}."
    return f"{summary}."
