"""Find too deep a nest in a large source, without reading all that comes before it.

A quick scan picks out what may be nested too deeply. The format's own reader has the last word.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from readlint.prose.limits import MAX_NESTING

SHORT_SOURCE = 200_000
"""Up to this length, a reader gets to the end soon enough."""

DEEP_LINE = (
    rf"\n(?=[-+*>\d#.) \t]{{{MAX_NESTING // 8}}})"
    rf"(?P<deep>(?:[ \t>]|[-+*](?= )|[\d#]++[.)]){{{MAX_NESTING - 1}}}"
    rf"|\t{{{MAX_NESTING // 8}}})"
)
"""A line with the margin for too many levels, where each takes a column or more."""

_CONTEXT = 2_000  # Characters on each side of an opener that may show it to be none.
_PATIENCE = 200_000  # Characters read in vain, after which no container is suspected twice.


class Signs(NamedTuple):
    """How a format shows its nesting."""

    marks: str
    """The group that a match ends in says what it is. `opens` and `closes` hold the name of a
    container, and `toggles` a delimiter that does both. `deep` casts suspicion on the block around
    it. A match with no group, such as a code sample, is passed over."""
    block_start: str = r"\n(?=[^\s>])"
    """Where a reader can start with no container open."""
    levels: Mapping[str, int] = {}
    """For a container whose parts are not marked, the most levels that it opens with them."""


def suspect_passages(source: str, signs: Signs) -> Iterator[str]:
    """Their length in all grows no faster than the source's."""
    text = "\n" + source.replace("\r\n", "\n").replace("\r", "\n")
    block_start = re.compile(signs.block_start)
    names: list[str] = []
    starts: list[int] = []
    depth = passed = in_vain = 0
    for mark in re.finditer(signs.marks, text):
        if (kind := mark.lastgroup) is None:
            continue
        if kind.startswith("deep"):
            if mark.start() >= passed:
                start = _last_start(block_start, text, passed, mark.start() + 2)
                following = block_start.search(text, mark.end())
                passed = following.start() if following else len(text)
                yield text[start:passed]
            continue
        name = mark[kind].lower()
        if kind.startswith("opens") or (kind == "toggles" and name not in names):
            names.append(name)
            starts.append(mark.end() - 1)
            depth += signs.levels.get(name, 1)
            if depth >= MAX_NESTING:  # The innermost level may have been passed over.
                yield (passage := _lines_at(starts, text))
                in_vain += len(passage)
                if in_vain > _PATIENCE:
                    names, starts, depth = [], [], 0
        elif name in names:
            closed = None
            while closed != name:
                closed, _ = names.pop(), starts.pop()
                depth -= signs.levels.get(closed, 1)


def _lines_at(places: Sequence[int], text: str) -> str:
    """The lines of these places, with whatever stands between those that are close together."""
    ranges: list[list[int]] = []
    for place in places:
        first = max(place - _CONTEXT, 0)
        start = max(text.rfind("\n", first, place) + 1, first)
        end = text.find("\n", place, place + _CONTEXT)
        end = place + _CONTEXT if end < 0 else end
        if ranges and start < ranges[-1][1] + _CONTEXT:
            ranges[-1][1] = end
        else:
            ranges.append([start, end])
    ranges[-1][1] += _CONTEXT
    return "\n\n".join(text[start:end] for start, end in ranges)


def _last_start(block_start: re.Pattern[str], text: str, first: int, last: int) -> int:
    """Looks ever further back, as most blocks are short."""
    reach = 4_096
    while True:
        starts = [
            found.end() for found in block_start.finditer(text, max(last - reach, first), last)
        ]
        if starts or last - reach <= first:
            return starts[-1] if starts else first
        reach *= 4
