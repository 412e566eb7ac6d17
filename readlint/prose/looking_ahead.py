"""Find too deep a nest in a large source, without reading all that comes before it.

A quick scan picks out what may be nested too deeply. The format's own reader has the last word.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from readlint.prose.limits import MAX_NESTING

SHORT_SOURCE = 200_000
"""Up to this length, a reader gets to the end soon enough."""

DEEP_LINE = (
    rf"\n(?=[-+*>\d \t])(?P<deep>(?:[ \t>]|[-+*](?= )|\d++[.)]){{{MAX_NESTING - 1}}}"
    rf"|\t{{{MAX_NESTING // 8}}})"
)
"""A line with the margin for too many levels, where each takes a column or more."""

_MOST_FALSE_ALARMS = 50


class Signs(NamedTuple):
    """How a format shows its nesting."""

    marks: str
    """The group that a match ends in says what it is. `opens` and `closes` hold the name of a
    container, and `toggles` a delimiter that does both. `deep` casts suspicion on the block around
    it. A match with no group, such as a code sample, is passed over."""
    block_start: str = r"\n(?=[^\s>])"
    """Where a reader can start with no container open."""


def suspect_passages(source: str, signs: Signs) -> Iterator[str]:
    """Together they are no more than about twice as long as the source."""
    text = "\n" + source.replace("\r\n", "\n").replace("\r", "\n")
    block_start = re.compile(signs.block_start)
    names: list[str] = []
    openers: list[str] = []
    passed = false_alarms = 0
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
            openers.append(mark[0])
            if len(names) > MAX_NESTING:
                yield "\n".join(openers)
                false_alarms += 1  # As from list items with no end tags.
                if false_alarms > _MOST_FALSE_ALARMS:
                    names, openers = [], []
        elif name in names:
            while openers.pop() and names.pop() != name:
                pass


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
