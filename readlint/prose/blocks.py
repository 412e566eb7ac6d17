"""Blocks of prose, and the collector through which every reader marks them."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from readlint.prose.comments import Comment
from readlint.prose.limits import check_nesting
from readlint.prose.mapping import MappedText, Piece
from readlint.prose.word_sets import LEADING_WORDS
from readlint.spans import Span

Kind = Literal["paragraph", "list-item", "table-cell"]
Role = Kind | Literal["quote", "unscored", "division"]
"""What a container makes of the text inside it. A division changes nothing."""

CODE = "\ufffc"
"""Stands for inline code or maths, as it does for the tokenizer."""

LINE_BREAK = "\u2028"
"""Stands for a line break that the reader sees."""

_Wrapper = tuple[int, int, int, int]
"""Inline markup around text: its first piece, the piece after its last, its start and its end."""


class Block:
    """A paragraph, list item or table cell, with its markup gone."""

    __slots__ = ("_source", "_wrapped", "_wrappers", "is_quoted", "kind", "mapped")

    def __init__(
        self,
        source: MappedText,
        pieces: list[Piece],
        wrappers: list[_Wrapper],
        kind: Kind,
        is_quoted: bool,
    ) -> None:
        self.mapped = source.made_of(pieces)
        self.kind = kind
        self.is_quoted = is_quoted
        self._source = source
        self._wrappers = wrappers
        self._wrapped: list[tuple[int, int, int, int]] | None = None

    @property
    def span(self) -> Span:
        return self.outer_span(*_trimmed(self.mapped.text, 0, len(self.mapped.text)))

    def outer_span(self, start: int, end: int) -> Span:
        """The place of a range in the source, with the inline markup that wraps parts of it."""
        inner = self.mapped.locate(start, end)
        if not self._wrappers:
            return inner
        first, last = inner
        wrapped = self._wrapped_ranges()
        for index in range(bisect_left(wrapped, (start,)), bisect_left(wrapped, (end,))):
            text_start, text_end, markup_start, markup_end = wrapped[index]
            if text_end == end or (text_start == start and text_end < end):
                outer = self._source.locate(markup_start, markup_end)
                first, last = min(first, outer.start), max(last, outer.end)
        return Span(first, last)

    def _wrapped_ranges(self) -> list[tuple[int, int, int, int]]:
        if self._wrapped is None:
            text, offset = self.mapped.text, self.mapped.piece_offset
            ranges = (
                (*_trimmed(text, offset(first), offset(last)), start, end)
                for first, last, start, end in self._wrappers
            )
            self._wrapped = sorted(found for found in ranges if found[0] < found[1])
        return self._wrapped


class Prose:
    """Collects what a reader finds. Every offset given to it is an offset in `source`."""

    def __init__(self, source: MappedText) -> None:
        self.source = source
        self.blocks: list[Block] = []
        self.comments: list[Comment] = []
        self.pieces: list[Piece] = []
        """The block in hand. A reader's inner loop may append to it."""
        self.is_interleaved = False
        """Set by a reader once a block may lie inside another's range, as a footnote can."""
        self._wrappers: list[_Wrapper] = []
        self._containers: list[tuple[Kind | None, bool]] = [("paragraph", False)]
        self._detours = 0

    @property
    def depth(self) -> int:
        return len(self._containers) - 1

    def add_text(self, start: int, end: int) -> None:
        if start < end:
            self.pieces.append((self.source.text[start:end], start, end))

    def add(self, text: str, start: int, end: int) -> None:
        """Add what a reader sees in place of some markup."""
        self.pieces.append((text, start, end))

    def add_code(self, start: int, end: int) -> None:
        self.pieces.append((CODE, start, end))

    def add_citation(self, start: int, end: int) -> None:
        """A citation is a word if its sentence needs it, as in "shown in [3]" or "[3] shows"."""
        word = self.last_word()
        goes_on = self.source.text[end : end + 2].strip().islower()
        if word.lower() in LEADING_WORDS or (goes_on and word[-1] in ".!?" and word != "al."):
            self.add_code(start, end)
        else:
            self.drop_space()

    def add_comment(self, text: str, start: int, end: int) -> None:
        self.comments.append(Comment(self.source.locate(start, end), text.strip()))

    def wrap(self, first_piece: int, start: int, end: int) -> None:
        """Note emphasis or a link around the latest pieces, so that no span cuts it in half."""
        if first_piece < len(self.pieces):
            self._wrappers.append((first_piece, len(self.pieces), start, end))

    def text_from(self, first_piece: int) -> str:
        return "".join([piece[0] for piece in self.pieces[first_piece:]])

    def last_word(self) -> str:
        """The latest word of the block in hand, or a full stop if it has none."""
        words = "".join([piece[0][-40:] for piece in self.pieces[-4:]]).split()
        return words[-1] if words else "."

    def set_aside(self, first_piece: int) -> None:
        """Move the latest pieces, such as a footnote's, into a block of their own."""
        aside = self.pieces[first_piece:]
        self.drop_from(first_piece)
        self.is_interleaved = True
        with self.reading(self.source):
            self.pieces += aside

    def drop_from(self, first_piece: int) -> None:
        """Take back the latest pieces, which turned out not to be prose."""
        del self.pieces[first_piece:]
        while self._wrappers and self._wrappers[-1][1] > first_piece:
            self._wrappers.pop()

    def drop_space(self) -> None:
        """Take back the space before a mark that is not read, such as a citation."""
        if self.pieces and self.pieces[-1][0][-1:].isspace():
            text, start, _ = self.pieces[-1]
            self.pieces[-1] = (text.rstrip(), start, start + len(text.rstrip()))

    def end_block(self) -> None:
        if self.pieces:
            kind, is_quoted = self._containers[-1]
            if kind:
                block = Block(self.source, self.pieces[:], self._wrappers[:], kind, is_quoted)
                self.blocks.append(block)
            self.pieces.clear()
        self._wrappers.clear()

    def enter(self, role: Role) -> None:
        self.end_block()
        kind, is_quoted = self._containers[-1]
        if role == "quote":
            is_quoted = True
        elif role == "unscored":
            kind = None
        elif kind and role != "division":
            kind = role
        self._containers.append((kind, is_quoted))
        check_nesting(self.depth)

    def leave(self, depth: int) -> None:
        """Leave containers until no more than `depth` are open."""
        self.end_block()
        del self._containers[depth + 1 :]

    @contextmanager
    def inside(self, role: Role) -> Iterator[None]:
        depth = self.depth
        self.enter(role)
        yield
        self.leave(depth)

    @contextmanager
    def reading(self, source: MappedText) -> Iterator[None]:
        """Read another text, such as a cell or a footnote, then go on with the block in hand."""
        saved = self.source, self.pieces, self._wrappers, self._containers[:]
        self.source, self.pieces, self._wrappers = source, [], []
        self._detours += 1
        check_nesting(self._detours - 1)
        yield
        self.end_block()
        self._detours -= 1
        self.source, self.pieces, self._wrappers, self._containers = saved


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    return start, end
