"""Quote a sentence from its source, with carets under the words responsible."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from readlint.checking.findings import Passage
from readlint.output.escaping import printable, printable_with
from readlint.output.terminal import Style, Terminal, display_width
from readlint.reader.results import Cause
from readlint.spans import Span

MOST_ROWS = 12
"""A longer excerpt keeps only its ends and the rows with carets."""

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_RUN = re.compile(r"(.)\1*")


class Excerpt:
    """A passage in a frame, wrapped to fit. Notes may follow it in the same margin."""

    def __init__(self, passage: Passage, terminal: Terminal) -> None:
        self._passage = passage
        self._terminal = terminal
        self._digits = len(str(passage.end_line))

    def quote(self, causes: Iterable[Cause], style: Style) -> Iterator[str]:
        """The lines that show the passage, with the causes marked."""
        margin = self._margin("", "|")
        yield margin
        for row in _shorten(list(self._rows(causes))):
            if row is None:
                yield f"{margin} ..."
                continue
            yield f"{self._margin(row.label, '|')} {row.text}".rstrip()
            if row.carets:
                yield f"{margin} {self._terminal.paint(row.carets, style)}"

    def note(self, text: str) -> Iterator[str]:
        """The lines of a remark on the quoted text."""
        shown = printable(text)
        for start, end in _wrap(shown, self._room):
            # Only white space stands before a later row, so its start must be made safe too.
            sign, row = (" ", printable(shown[start:end])) if start else ("=", shown[:end])
            yield f"{self._margin('', sign)} {row}".rstrip()

    @property
    def _room(self) -> int:
        return self._terminal.width - self._digits - len(" | ")

    def _margin(self, label: str, sign: str) -> str:
        return self._terminal.paint(f"{label:>{self._digits}} {sign}", "margin")

    def _rows(self, causes: Iterable[Cause]) -> Iterator["_Row"]:
        text, marks = self._passage.text.replace("\t", " "), self._marks(causes)
        for number, line in enumerate(_LINE.finditer(text), self._passage.line):
            kept = slice(line.end(1) - len(line[1].lstrip()), line.end(1))
            shown, below = printable_with(text[kept], marks[kept])
            for start, end in _wrap(shown, self._room):
                row = shown[start:end]
                yield _Row("" if start else str(number), row, _carets(row, below[start:end]))

    def _marks(self, causes: Iterable[Cause]) -> str:
        """A sign for each code point. Words go over stretches, which would otherwise hide them."""
        origin, marks = self._passage.span.start, [" "] * len(self._passage.text)
        words, stretches = blamed(causes)
        for sign, spans in (("-", stretches), ("^", words)):
            for start, end in spans:
                part = slice(max(start - origin, 0), max(end - origin, 0))
                marks[part] = sign * len(marks[part])
        return "".join(marks)


def blamed(causes: Iterable[Cause]) -> tuple[list[Span], list[Span]]:
    """The spans of the causes: those of single words, and those of longer stretches."""
    words: list[Span] = []
    stretches: list[Span] = []
    for cause in causes:
        for span, text in zip(cause.spans, cause.words, strict=True):
            (stretches if len(text.split()) > 1 else words).append(span)
    return words, stretches


class _Row(NamedTuple):
    label: str
    text: str
    carets: str


def _wrap(text: str, room: int) -> Iterator[tuple[int, int]]:
    """The start and end of each row, broken at a space where there is one."""
    start = 0
    while start < len(text):
        end = start + room
        while (excess := display_width(text[start:end]) - room) > 0:
            end = min(end, len(text)) - (excess + 1) // 2
        space = text.rfind(" ", start + 1, end + 1) if end < len(text) else -1
        yield start, end if space < 0 else space
        start = end if space < 0 else space + 1


def _carets(text: str, marks: str) -> str:
    marks = marks.rstrip()
    if text.isascii():
        return marks
    return "".join(run[1] * display_width(text[slice(*run.span())]) for run in _RUN.finditer(marks))


def _shorten(rows: list[_Row]) -> Iterator[_Row | None]:
    """The rows to show, with None for each gap."""
    if len(rows) <= MOST_ROWS:
        yield from rows
        return
    marked = [index for index, row in enumerate(rows) if "^" in row.carets]
    kept = {0, 1, len(rows) - 1, *marked[: MOST_ROWS - 3]}
    for is_kept, indexes in groupby(range(len(rows)), kept.__contains__):
        yield from (rows[index] for index in indexes) if is_kept else [None]
