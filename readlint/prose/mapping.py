"""Text that knows where each of its characters came from."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

from readlint.spans import Span

Piece = tuple[str, int, int]
"""A text, and the start and end of what it stands for.

If their lengths agree, the two match character by character. If not, each character of the text
stands for the whole range, as "&" does for "&amp;".
"""


class MappedText:
    """A source, or a text made of pieces of another `MappedText`."""

    __slots__ = ("_offsets", "_parent", "_pieces", "text")

    def __init__(
        self, text: str, parent: "MappedText | None" = None, pieces: Sequence[Piece] = ()
    ) -> None:
        self.text = text
        self._parent = parent
        self._pieces = pieces
        self._offsets: list[int] = []

    def made_of(self, pieces: Sequence[Piece]) -> "MappedText":
        return MappedText("".join([piece[0] for piece in pieces]), self, pieces)

    def excerpt(self, ranges: Iterable[tuple[int, int]]) -> "MappedText":
        """These ranges, joined."""
        return self.made_of([(self.text[start:end], start, end) for start, end in ranges])

    def edited(self, edits: Iterable[Piece]) -> "MappedText":
        """This text with ranges replaced. The edits are in order and do not overlap."""
        pieces: list[Piece] = []
        position = 0
        for edit in edits:
            pieces += (self.text[position : edit[1]], position, edit[1]), edit
            position = edit[2]
        if not pieces:
            return self
        pieces.append((self.text[position:], position, len(self.text)))
        return self.made_of(pieces)

    def locate(self, start: int, end: int) -> Span:
        """The place in the source of a range that is not empty."""
        mapped = self
        while mapped._parent is not None:
            offsets = mapped._offsets or mapped._piece_offsets()
            index = bisect_right(offsets, start) - 1
            text, first, last = mapped._pieces[index]
            start = first + start - offsets[index] if len(text) == last - first else first
            index = bisect_right(offsets, end - 1, index) - 1
            text, first, last = mapped._pieces[index]
            end = first + end - offsets[index] if len(text) == last - first else last
            mapped = mapped._parent
        return Span(start, end)

    def piece_offset(self, index: int) -> int:
        """Where a piece starts in the text."""
        return self._piece_offsets()[index]

    def _piece_offsets(self) -> list[int]:
        if not self._offsets:
            self._offsets = [0, *accumulate([len(piece[0]) for piece in self._pieces])]
        return self._offsets
