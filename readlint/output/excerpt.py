"""Quote a sentence from its source, with carets under the words responsible."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from readlint.checking.findings import Passage
from readlint.output.escaping import printable, printable_characters
from readlint.output.terminal import Style, Terminal, display_width
from readlint.reader.results import Cause

MOST_ROWS = 12
"""A longer excerpt keeps only its ends and its marked rows."""

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")


class Excerpt:
    """A passage in a frame, wrapped to fit. Notes may follow it in the same margin."""

    def __init__(self, passage: Passage, terminal: Terminal) -> None:
        self._passage = passage
        self._terminal = terminal
        self._digits = len(str(passage.end_line))

    def quote(self, causes: Iterable[Cause], style: Style) -> Iterator[str]:
        """The lines that show the passage, with the causes marked."""
        yield self._margin("", "|")
        for row in _shorten(list(self._rows(causes))):
            if row is None:
                yield self._margin("", "|") + " ..."
                continue
            yield f"{self._margin(row.label, '|')} {''.join(row.characters)}".rstrip()
            if any(row.is_marked):
                yield f"{self._margin('', '|')} {self._terminal.paint(_carets(row), style)}"

    def note(self, text: str) -> Iterator[str]:
        """The lines of a remark on the quoted text."""
        characters = printable_characters(text)
        for index, (start, end) in enumerate(_wrap(characters, self._room)):
            row = printable("".join(characters[start:end]))
            yield f"{self._margin('', ' ' if index else '=')} {row}".rstrip()

    @property
    def _room(self) -> int:
        return self._terminal.width - self._digits - len(" | ")

    def _margin(self, label: str, sign: str) -> str:
        return self._terminal.paint(f"{label:>{self._digits}} {sign}", "margin")

    def _rows(self, causes: Iterable[Cause]) -> Iterator["_Row"]:
        text, origin = self._passage.text, self._passage.span.start
        is_marked = [False] * len(text)
        for start, end in (span for cause in causes for span in cause.spans):
            for offset in range(max(start - origin, 0), min(end - origin, len(text))):
                is_marked[offset] = True
        for number, line in enumerate(_LINE.finditer(text), self._passage.line):
            shown = line[1].lstrip()
            characters = printable_characters(shown)
            flags = is_marked[line.end(1) - len(shown) : line.end(1)]
            for start, end in _wrap(characters, self._room):
                yield _Row("" if start else str(number), characters[start:end], flags[start:end])


class _Row(NamedTuple):
    label: str
    characters: list[str]
    is_marked: list[bool]


def _wrap(characters: list[str], room: int) -> Iterator[tuple[int, int]]:
    """The start and end of each row, broken at a space where there is one."""
    if characters and display_width("".join(characters)) <= room:
        yield 0, len(characters)
        return
    start = 0
    while start < len(characters):
        end, used, last_space = start, 0, None
        while end < len(characters):
            if characters[end] == " ":
                last_space = end
            used += display_width(characters[end])
            if used > room:
                break
            end += 1
        if end < len(characters) and last_space is not None:
            yield start, last_space
            start = last_space + 1
        else:
            yield start, end
            start = end


def _carets(row: _Row) -> str:
    return "".join(
        ("^" if is_marked else " ") * display_width(character)
        for character, is_marked in zip(row.characters, row.is_marked, strict=True)
    ).rstrip()


def _shorten(rows: list[_Row]) -> Iterator[_Row | None]:
    """The rows to show, with None for each gap."""
    if len(rows) <= MOST_ROWS:
        yield from rows
        return
    marked = [index for index, row in enumerate(rows) if any(row.is_marked)]
    kept = {0, 1, len(rows) - 1, *marked[: MOST_ROWS - 3]}
    for is_kept, indexes in groupby(range(len(rows)), kept.__contains__):
        yield from (rows[index] for index in indexes) if is_kept else [None]
