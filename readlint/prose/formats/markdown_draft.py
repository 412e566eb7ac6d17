"""A Markdown source on its way to being plain CommonMark.

Tags and comments become marker characters. So the parser never sees HTML, the Markdown inside an
element is still read, and a marker that ends up in a code sample has no effect.
"""

import re
from typing import NamedTuple

from readlint.prose.closers import Closers
from readlint.prose.mapping import MappedText, Piece

MARK = "\ufdd0"
"""Stands for a tag, a citation or a comment."""
DIVIDER = "\ufdd1"
"""Starts a line that holds only markup. The parser sees a heading, which ends any paragraph."""
ADMONITION = "\ufdd2"
"""Starts an admonition or a tab. The parser sees a list item, whose body is indented alike."""

_ONLY_TAGS = re.compile(r"(?:[ \t]*+<[^<>\n]*+>){0,20}+[ \t]*+(?:\n|\Z)")
_LINE_END = re.compile(r"[ \t]*+(?:\n|\Z)")
_GOES_ON = re.compile(r"[ \t]*+\n[ \t>]*+[a-z]")
_SCRIPT_TOKENS = (
    r"""[{}]|"(?:[^"\\\n]|\\.)*+"|(?<!\w)'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\]|\\[\s\S])*+`"""
)


class Tag(NamedTuple):
    name: str
    is_closing: bool = False


CITATION = Tag("@")


class Draft:
    """Edits are made from left to right. Each returns the offset after what it replaced."""

    def __init__(self, source: MappedText, *, is_mdx: bool) -> None:
        self.text = source.text
        self.is_mdx = is_mdx
        self.closers = Closers(source.text, _SCRIPT_TOKENS)
        self.marks: dict[int, Tag | str] = {}
        """The tag, or the comment's text, for each `MARK`, by its offset in the file."""
        self._source = source
        self._edits: list[Piece] = []

    def edited(self) -> MappedText:
        return self._source.edited(self._edits)

    def replace(self, text: str, start: int, end: int) -> int:
        self._edits.append((text, start, end))
        return end

    def mark(self, meaning: Tag | str, start: int, end: int, *, is_block: bool) -> int:
        self.marks[self._source.locate(start, end).start] = meaning
        if is_block and self.starts_line(start) and _ONLY_TAGS.match(self.text, end):
            self.replace(f"{DIVIDER} ", start, start)
        return self.replace(MARK, start, end)

    def remove(self, start: int, end: int) -> int:
        # A mark with no meaning keeps the spaces on its two sides from adding up to an indent.
        is_spaced = self.text[end : end + 1] == " " and not self.is_alone(start, end)
        return self.replace(MARK if is_spaced else "", start, end)

    def remove_lines(self, start: int, end: int) -> int:
        """Remove the whole lines of a range, so that the table or sentence around it goes on."""
        edited_to = self._edits[-1][2] if self._edits else 0
        first = max(start - len(self.prefix(start)) - 1, edited_to)
        return self.replace("", first, self.line_end(end))

    def prefix(self, position: int) -> str:
        """The line up to here, as far as it could be indentation."""
        return self.text[max(position - 500, 0) : position].rpartition("\n")[2]

    def line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end

    def starts_line(self, position: int) -> bool:
        return not self.prefix(position).strip(" \t>")

    def ends_line(self, position: int) -> bool:
        return bool(_LINE_END.match(self.text, position))

    def is_alone(self, start: int, end: int) -> bool:
        return self.ends_line(end) and self.starts_line(start)

    def interrupts_sentence(self, start: int, end: int) -> bool:
        return bool(_GOES_ON.match(self.text, end)) and self.continues_text(start)

    def continues_text(self, position: int) -> bool:
        """Whether the line before holds unfinished prose, so that this one was only wrapped."""
        line_start = position - len(self.prefix(position))
        before = self.prefix(max(line_start - 1, 0)).strip()
        return before[-1:].isalnum() and not before.startswith(("#", "%", "`", "~", ":"))
