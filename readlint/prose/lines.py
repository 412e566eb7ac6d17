"""Convert between offsets and lines and columns."""

from bisect import bisect_right
from itertools import accumulate
from typing import Literal, NamedTuple

from readlint.spans import Span

Units = Literal["utf-32", "utf-16", "utf-8"]
"""What a column counts, by the names of the Language Server Protocol. UTF-32 is code points."""

_CODECS = {"utf-16": ("utf-16-le", 2), "utf-8": ("utf-8", 1)}


class Position(NamedTuple):
    """Lines and columns both start at 1."""

    line: int
    column: int


class LineIndex:
    """The lines of a source. Only LF, CRLF and CR end a line."""

    def __init__(self, source: str) -> None:
        self._source = source
        # The same length with one kind of line end, which `split` finds far faster than a pattern.
        lines = source.replace("\r\n", " \n").replace("\r", "\n").split("\n")
        self._starts = [0, *accumulate([len(line) + 1 for line in lines[:-1]])]
        self._last_asked: tuple[Units, int, int, int] = ("utf-32", 0, 0, 0)

    @property
    def line_count(self) -> int:
        """A final line end is followed by one empty line, as in an editor."""
        return len(self._starts)

    def position(self, offset: int, units: Units = "utf-32") -> Position:
        line = bisect_right(self._starts, offset)
        start = self._starts[line - 1]
        if units == "utf-32":
            return Position(line, offset - start + 1)
        # Counting on from the last answer keeps one long line with many findings linear.
        last_units, last_line, known, width = self._last_asked
        if (last_units, last_line) != (units, line):
            known, width = start, 0
        between = _width(self._source[min(known, offset) : max(known, offset)], units)
        width += between if offset >= known else -between
        self._last_asked = (units, line, offset, width)
        return Position(line, width + 1)

    def corners(self, start: int, end: int) -> tuple[int, int, int, int]:
        """The line and column of both ends of a range, in code points."""
        first, last = bisect_right(self._starts, start), bisect_right(self._starts, end)
        return first, start - self._starts[first - 1] + 1, last, end - self._starts[last - 1] + 1

    def offset(self, line: int, column: int, units: Units = "utf-32") -> int:
        """A place past the end of its line, or of the source, stands for that end."""
        if line > self.line_count:
            return len(self._source)
        start, end = self.line_span(max(line, 1))
        width = max(column - 1, 0)
        text = self._source[start : min(start + width, end)]
        if units == "utf-32":
            return start + len(text)
        codec, size = _CODECS[units]
        return start + len(text.encode(codec, "replace")[: width * size].decode(codec, "ignore"))

    def line_span(self, line: int) -> Span:
        """A line without its line end."""
        start = self._starts[line - 1]
        if line == self.line_count:
            return Span(start, len(self._source))
        end = self._starts[line]
        return Span(start, end - (2 if self._source.endswith("\r\n", start, end) else 1))


def _width(text: str, units: Units) -> int:
    codec, size = _CODECS[units]
    return len(text.encode(codec, "replace")) // size
