"""Find where a construct closes, in linear time even if it never does."""

import re

from readlint.prose.limits import check_nesting

BLANK_LINE = r"\n[ \t]*(?=\n)"


class Closers:
    """Remembers its searches, so that a thousand unclosed openers cost one scan of the text.

    `brace_tokens` matches each brace, and whatever can hide one, such as a string or a comment.
    """

    def __init__(self, text: str, brace_tokens: str = "[{}]") -> None:
        self._text = text
        self._brace_tokens = brace_tokens
        self._searches: dict[str, tuple[int, re.Match[str] | None]] = {}
        self._brace_ends: dict[int, int | None] = {}

    def find(self, pattern: str, start: int) -> re.Match[str] | None:
        """The first match at or after `start`."""
        if pattern in self._searches:
            searched_from, match = self._searches[pattern]
            if searched_from <= start and (match is None or start <= match.start()):
                return match
        match = re.compile(pattern).search(self._text, start)
        self._searches[pattern] = start, match
        return match

    def find_in_paragraph(self, pattern: str, start: int) -> re.Match[str] | None:
        match, blank = self.find(pattern, start), self.find(BLANK_LINE, start)
        return None if match and blank and blank.start() < match.start() else match

    def brace_end(self, start: int) -> int | None:
        """The offset after the brace that closes the one at `start`."""
        if start not in self._brace_ends:
            self._match_braces(start)
        return self._brace_ends[start]

    def _match_braces(self, start: int) -> None:
        opened = []
        for token in re.compile(self._brace_tokens).finditer(self._text, start):
            if token[0] == "{":
                if self._brace_ends.get(token.start(), 0) is None:
                    break
                opened.append(token.start())
                check_nesting(len(opened))
            elif token[0] == "}":
                self._brace_ends[opened.pop()] = token.end()
                if not opened:
                    return
        self._brace_ends.update(dict.fromkeys(opened))


def end_of(pattern: re.Pattern[str], text: str, position: int) -> int:
    """The offset after whatever the pattern matches at `position`, if anything."""
    match = pattern.match(text, position)
    return match.end() if match else position
