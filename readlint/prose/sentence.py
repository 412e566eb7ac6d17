"""A sentence as it is read, and the way back to its source."""

import re
from bisect import bisect_right
from itertools import pairwise

from readlint.prose.blocks import Block, Kind
from readlint.spans import Span

_LONG_SPACE = re.compile(r"\s{2,}")


class Sentence:
    """Places are worked out on demand, because most sentences are never asked for theirs."""

    __slots__ = ("_block", "_end", "_shifts", "_span", "_start", "text")

    def __init__(self, block: Block, start: int, end: int) -> None:
        text = block.mapped.text[start:end]
        self.text = text if text.isprintable() and "  " not in text else " ".join(text.split())
        """Markup is gone, white space is single, and inline code or maths is one `CODE`."""
        self._block = block
        self._start = start
        self._end = end
        self._span: Span | None = None
        self._shifts: list[tuple[int, int]] = []

    def __repr__(self) -> str:
        return f"Sentence({self.text!r}, {self.span})"

    @property
    def span(self) -> Span:
        """Its place in the source."""
        if self._span is None:
            self._span = self._block.outer_span(self._start, self._end)
        return self._span

    @property
    def block(self) -> Span:
        """The place in the source of its paragraph, list item or table cell."""
        return self._block.span

    @property
    def kind(self) -> Kind:
        return self._block.kind

    @property
    def is_quoted(self) -> bool:
        return self._block.is_quoted

    def source_span(self, span: Span) -> Span:
        """The place in the source of a part of `text`. An empty part has an empty place."""
        start, end = span
        if start >= len(self.text):
            end = self.source_span(Span(len(self.text) - 1, len(self.text))).end
            return Span(end, end)
        found = self._block.mapped.locate(
            self._in_block(start), self._in_block(min(max(end, start + 1), len(self.text)))
        )
        return found if start < end else Span(found.start, found.start)

    def _stop_before(self, limit: int) -> None:
        locate = self._block.mapped.locate
        offsets = range(self._start, self._end)
        count = bisect_right(offsets, limit, key=lambda offset: locate(offset, offset + 1).end)
        length = len(self._block.mapped.text[self._start : self._start + count].rstrip())
        end = locate(self._start, self._start + max(length, 1)).end
        self._span = Span(self.span.start, min(end, limit))

    def _in_block(self, offset: int) -> int:
        """The offset in the block, where runs of white space still have their full length."""
        if not self._shifts:
            shift = self._start
            self._shifts.append((0, shift))
            for space in _LONG_SPACE.finditer(self._block.mapped.text, self._start, self._end):
                shift += len(space[0]) - 1
                self._shifts.append((space.end() - shift, shift))
        index = bisect_right(self._shifts, offset, key=lambda shift: shift[0]) - 1
        return offset + self._shifts[index][1]


def disentangle(sentences: list[Sentence]) -> None:
    """Order the sentences, and end the span of each where another interrupts it.

    That happens at a footnote in mid-sentence, and where table cells wrap side by side.
    """
    sentences.sort(key=lambda sentence: sentence.span)
    for sentence, following in pairwise(sentences):
        if following.span.start < sentence.span.end:
            sentence._stop_before(following.span.start)
