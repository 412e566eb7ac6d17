"""The conditions that an entry in the plainer-word lists can set, so that it keeps the meaning.

A condition is a name, or `name=a,b,c`. A value in capitals is a tag, and `,,` ends a list that
holds a comma. `not-` before a name reverses it. The names are the keys of `_TESTS`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from readlint.syntax.clauses import child
from readlint.syntax.parse import Parse
from readlint.words.inflection import with_s

_NEAR_TOKENS = 6


@dataclass(frozen=True, slots=True)
class Place:
    """Where an entry's hard words stand in a sentence."""

    parse: Parse
    words: list[str]
    """The sentence's forms in lower case."""
    start: int
    end: int

    def is_among(self, index: int, values: frozenset[str]) -> bool:
        if not 0 <= index < len(self.words):
            return False
        return self.words[index] in values or self.parse.tags[index] in values


def holds(condition: str, place: Place) -> bool:
    test, values, expected = read_condition(condition)
    return test(place, values) == expected


Test = Callable[[Place, frozenset[str]], bool]


@cache
def read_condition(condition: str) -> tuple[Test, frozenset[str], bool]:
    name, _, listed = condition.partition("=")
    values = {value or "," for value in listed.split(",")} if listed else set()
    if name.endswith("near") or name == "object":
        values |= {with_s(value) for value in values if len(value) > 2}
    if name == "not-near":
        # A sign of a special sense counts wherever it stands.
        return _is_anywhere, frozenset(values), False
    return _TESTS[name.removeprefix("not-")], frozenset(values), not name.startswith("not-")


def is_passive(place: Place) -> bool:
    parse, verb = place.parse, place.start
    if parse.tags[verb] not in ("VBN", "VBD"):
        return False
    if child(parse, verb, "auxpass", "nsubjpass", "agent") is not None:
        return True
    return parse.tags[verb] == "VBN" and child(parse, verb, "aux", "dobj") is None


def _has_object(place: Place, nouns: frozenset[str]) -> bool:
    """An object (one of `nouns`, if any) and no clause that the plain verb might not take."""
    parse, verb = place.parse, place.start
    clause = child(parse, verb, "xcomp", "ccomp", "oprd", "dative")
    if clause is not None and clause > verb:
        return False
    noun = child(parse, verb, "dobj")
    if noun is None and is_passive(place):
        subject = child(parse, verb, "nsubjpass")
        noun = parse.heads[verb] if subject is None else subject
    return noun is not None and (not nouns or place.words[noun] in nouns)


def _has_no_object(place: Place, _: frozenset[str]) -> bool:
    has_complement = child(place.parse, place.start, "dobj", "xcomp") is not None
    return not has_complement and not is_passive(place)


def _is_near(place: Place, values: frozenset[str]) -> bool:
    nearby = place.words[max(place.start - _NEAR_TOKENS, 0) : place.end + _NEAR_TOKENS]
    return not values.isdisjoint(nearby)


def _is_anywhere(place: Place, values: frozenset[str]) -> bool:
    return not values.isdisjoint(place.words[: place.start] + place.words[place.end :])


def _is_before_bare_plural(place: Place, _: frozenset[str]) -> bool:
    """As in "a number of old files", but not "a number of the files" or "a number of type X"."""
    for tag in place.parse.tags[place.end :]:
        if tag not in ("JJ", "NN", "NNP", "HYPH"):
            return tag == "NNS"
    return False


def _starts(place: Place, _: frozenset[str]) -> bool:
    return place.start == 0


_TESTS: dict[str, Test] = {
    "before": lambda place, values: place.is_among(place.end, values),
    "after": lambda place, values: place.is_among(place.start - 1, values),
    "tag": lambda place, values: place.is_among(place.start, values),
    "near": _is_near,
    "starts": _starts,
    "opener": lambda place, _: place.start == 0 and place.is_among(place.end, frozenset(",")),
    "object": _has_object,
    "no-object": _has_no_object,
    "active": lambda place, _: not is_passive(place),
    "passive": lambda place, _: is_passive(place),
    "singular": lambda place, _: not place.words[place.start].endswith("s"),
    "plural": lambda place, _: place.words[place.start].endswith("s"),
    "attributive": lambda place, _: place.parse.labels[place.start] == "amod",
    "predicative": lambda place, _: place.parse.labels[place.start] == "acomp",
    "of-plural": _is_before_bare_plural,
}
