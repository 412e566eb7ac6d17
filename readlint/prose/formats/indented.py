"""Lines and their indentation, for the formats whose structure rests on it."""

import re
from typing import NamedTuple

FENCE = "```"

_LINE = re.compile(r"^([^\S\n]*+)(.*)", re.MULTILINE)
_CODE_SIGN = re.compile(r"[=;{}\[\]<>|\\@#]|\$(?!\d)|_\w*+|\w\(|\w\.\w|\s--?[a-z]")
_NOT_A_SIGN = re.compile(
    r"`(?<!``)`?[^`]++`++_*+|:\w++:|(?<![\w.])[\w.]++(?:://\S++|@[\w.]++)|;\s|\[\d++\]|\b\w\.\w\."
)
_SENTENCE_SHAPE = re.compile(r"[A-Z][a-z'’]*+,?\s++[^\s=(][\s\S]*[.?!]")
_PLAIN_WORD = re.compile(r"(?<!\S)[(\"“]?[^\W\d_]++(?:['’-][^\W\d_]++)*+[,.:;!?)\"”]*+(?!\S)")


class Line(NamedTuple):
    """A line, or the end of one, without the space around it."""

    indent: int
    """Its first column, with a tab stop every eight."""
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def after(self, length: int) -> "Line":
        """What follows the first characters, such as a list marker."""
        text = self.text[length:].lstrip()
        skipped = len(self.text) - len(text)
        return Line(self.indent + skipped, self.start + skipped, text)


def split_lines(text: str) -> list[Line]:
    return [
        Line(len(match[1].expandtabs()), match.start(2), match[2].rstrip())
        for match in _LINE.finditer(text)
    ]


def indented_end(lines: list[Line], start: int, indent: int) -> int:
    """The index of the first line from `start` on that is not blank, nor deeper than `indent`."""
    while start < len(lines) and (lines[start].indent > indent or not lines[start].text):
        start += 1
    return start


def blank_after(lines: list[Line], start: int) -> int:
    while start < len(lines) and lines[start].text:
        start += 1
    return start


def fence_end(lines: list[Line], start: int) -> int:
    """The index after the code fence that opens at `start`, or after that line if none closes."""
    closers = (i for i in range(start + 1, len(lines)) if lines[i].text.startswith(FENCE))
    return next(closers, start) + 1


def looks_like_code(text: str) -> bool:
    """Whether text that no markup vouches for has more of the signs of code than of prose."""
    if text.startswith(("$ ", ">>> ")):
        return True
    if _SENTENCE_SHAPE.fullmatch(text) or not _CODE_SIGN.search(text):
        return False
    text = _NOT_A_SIGN.sub(" x ", text)
    return len(_CODE_SIGN.findall(text)) * 2 > len(_PLAIN_WORD.findall(text))
