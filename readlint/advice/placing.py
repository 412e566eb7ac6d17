"""Carry a rewrite's edits from the sentence as it is read to its source, around the markup."""

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from readlint.advice.rewrite import Edit, Rewrite
from readlint.spans import Span

if TYPE_CHECKING:
    from readlint.prose.sentence import Sentence

_WORD = re.compile(r"\S+")
_SPACE = re.compile(r"[ \t]+|[ \t]*(?:\r\n?|\n)[ \t>]*")
# The text of a link may also be the name by which its target is found, or the target's title.
_LINK = re.compile(
    r"\[[^\[\]]*+\]|`[^`]*+`_|:`[^`]*+`|<<[^<>]*+>>|<a\s[^<>]*+>[^<]*+|(?<![\w-])[^\W_]++_(?=\W|$)"
)
_UNDERSCORE_EMPHASIS = re.compile(r"(?<!\w)_")
# The border of a reStructuredText table, whose cells must keep their width.
_TABLE_BORDER = re.compile(r"^[ \t]*+(?:\+[-=]{2,}+\+|={2,}+ ++=)", re.MULTILINE)


def source_edits(sentence: "Sentence", source: str, rewrite: Rewrite) -> tuple[Edit, ...] | None:
    """The edits to make in `source`, or None if they could harm its markup."""
    if sentence.kind == "table-cell" and _TABLE_BORDER.search(source):
        return None
    edits = []
    for edit in rewrite.edits:
        placed = _place(sentence, source, edit)
        if placed is None or _is_in_link(sentence, source, placed.span):
            return None
        edits.append(placed)
    return tuple(edits)


def _place(sentence: "Sentence", source: str, edit: Edit) -> Edit | None:
    start, end = edit.span
    words = [Span(*word.span()) for word in _WORD.finditer(sentence.text, start, end)]
    if not words:
        return _insertion(sentence, source, edit)
    places = [sentence.source_span(word) for word in words]
    gaps = [source[left.end : right.start] for left, right in pairwise(places)]
    if not all(map(_SPACE.fullmatch, gaps)):
        return None
    span = Span(places[0].start, places[-1].end)
    is_mark = len(words) == 1 and not sentence.text[words[0].start].isalnum()
    if not is_mark and any(
        source[slice(*place)] != sentence.text[slice(*word)]
        for place, word in zip(places, words, strict=True)
    ):
        return None
    if sentence.text[start] == " ":
        return _closing_up(source, span, edit.new_text)
    if sentence.text[end - 1] == " ":
        return _deletion(source, span)
    line_break = next((gap for gap in gaps if gap.strip(" \t")), "")
    if line_break and source[span.end : span.end + 1] == " ":
        return Edit(Span(span.start, span.end + 1), edit.new_text + line_break)
    return Edit(span, edit.new_text)


def _insertion(sentence: "Sentence", source: str, edit: Edit) -> Edit | None:
    """A full stop goes after the markup that closes the word before it."""
    word_end = sentence.source_span(Span(edit.span.start - 1, edit.span.start)).end
    space = sentence.source_span(Span(edit.span.start, edit.span.start + 1)).start
    if not source[space].isspace() or any(map(str.isspace, source[word_end:space])):
        return None
    return Edit(Span(space, space), edit.new_text)


def _closing_up(source: str, span: Span, new_text: str) -> Edit | None:
    """Replace a mark and the space before it."""
    if source[span.start - 1] != " " or source[span.start - 2].isspace():
        return None
    return Edit(Span(span.start - 1, span.end), new_text)


def _deletion(source: str, span: Span) -> Edit | None:
    """Take a word and one space beside it, so that the lines stay as they are."""
    if source[span.end] == " " and source[span.end + 1] not in " \r\n":
        return Edit(Span(span.start, span.end + 1), "")
    ends_line = source[span.end] in " \r\n" and source[span.start - 2] != ">"
    return _closing_up(source, span, "") if ends_line else None


def _is_in_link(sentence: "Sentence", source: str, span: Span) -> bool:
    start, end = sentence.span
    # The sentence's range may leave out the marks that open or close a link around it.
    start, end = max(sentence.block.start, start - 200), min(sentence.block.end + 2, end + 200)
    for link in _LINK.finditer(source, max(start - 1, 0), end):
        if link.start() <= span.start < link.end():
            is_emphasis = link[0][0].isalnum() and _UNDERSCORE_EMPHASIS.search(
                source, max(start - 1, 0), link.start()
            )
            return not is_emphasis
    return False
