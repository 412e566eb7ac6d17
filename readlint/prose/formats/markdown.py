"""Markdown: CommonMark and GitHub's extensions, once the site dialects are rewritten."""

import re
from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module
from typing import Any

import pyromark
from pyromark import Options

from readlint.prose.blocks import CODE, LINE_BREAK, Prose, Role
from readlint.prose.formats import directives
from readlint.prose.formats.elements import CONTAINER_LEVELS, Elements, tag_marks
from readlint.prose.formats.markdown_code import prose_directive
from readlint.prose.formats.markdown_dialects import rewrite
from readlint.prose.formats.markdown_draft import ADMONITION, CITATION, DIVIDER, MARK, Draft
from readlint.prose.limits import MAX_NESTING, check_nesting
from readlint.prose.looking_ahead import DEEP_LINE, Signs

_Events = Iterator[tuple[Any, dict[str, int]]]

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_GFM
    | Options.ENABLE_WIKILINKS
)
_ROLES: dict[str, Role] = {
    "Item": "list-item",
    "TableCell": "table-cell",
    "BlockQuote": "quote",
    "Heading": "unscored",
}
_INLINE = frozenset({"Emphasis", "Strong", "Strikethrough", "Link", "Image"})
_STAND_INS = {DIVIDER: "#", ADMONITION: "+", CODE: "x"}
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_MARKER = re.compile(f"[{MARK}{DIVIDER}{ADMONITION}]")
_MARKER_OR_BAR = re.compile(f"[{MARK}{DIVIDER}{ADMONITION}|]")
_LEADING_MARKER = re.compile(rf"\s*+([{DIVIDER}{ADMONITION}])")
_LINE = re.compile(r"( *+).*\n?")
_DIRECTIVE_OPTIONS = re.compile(r"---\n(?:.*\n)*?---\n|(?:[ \t]*:[\w-]+:.*\n)*+")
_BEFORE_BREAK = re.compile(
    r"\n(?:[ \t>]*+\*\*[^*\n]++\*\*(?=\n)"
    r"|(?=[ \t>]*+(?:[•◦▪●] |\*\*[A-Z][\w ]{1,30}+(?::\*\*|\*\*:))))"
)
_SHORT_LINE = 50
"""Two spaces after a longer line are more often left by accident than meant as a break."""

_OPENERS = r"*_~\[{"
_TO_NEXT_OPENER = rf"[^{_OPENERS}`|<\n]{{0,80}}+\n?[{_OPENERS}]"
NESTING = Signs(
    r"\n[ \t>]*+(?:[-+*] |\d++\. )?(```++|~~~++)[^`\n]*+(?:\n(?![ \t>]*+\1++ *+\n).*+)*+\n?.*+"
    r"|`(?:`++(?:.{0,500}?``++)?|[^`\n]++`)|"
    + tag_marks(r"!--(?:[^-]++|-(?!->))*+|(?<=\n<)pre\b(?:[^<]++|<(?!/pre))*+")
    + f"|{DEEP_LINE}"
    + "".join(
        rf"|{re.escape(opener)}(?:{_TO_NEXT_OPENER}){{4}}+"
        rf"(?:(?P<deep_{number}>(?:{_TO_NEXT_OPENER}){{{MAX_NESTING - 4}}})"
        rf"|(?:{_TO_NEXT_OPENER})*+)"
        for number, opener in enumerate("*_~[{")
    ),
    levels=CONTAINER_LEVELS,
)


def read(prose: Prose, *, is_mdx: bool = False) -> None:
    draft = Draft(prose.source, is_mdx=is_mdx)
    with prose.reading(rewrite(draft)):
        _Reader(prose, draft).read()


class _Reader:
    def __init__(self, prose: Prose, draft: Draft) -> None:
        self._prose = prose
        self._marks = draft.marks
        self._is_mdx = draft.is_mdx
        self._elements = Elements(prose)
        self._follows_list = False

    def read(self) -> None:
        prose = self._prose
        text, pieces = prose.source.text, prose.pieces
        events = _parse(text)
        breaks = _meant_breaks(text)
        depths: list[int | None] = []  # For each open block that is a container, those around it.
        inlines: list[tuple[int, int]] = []  # For each open one, the blocks and pieces before it.
        is_broken_table = False
        for event, place in events:
            start, end = place["start"], place["end"]
            if isinstance(event, str):
                if event == "Rule":
                    self._end_block("Paragraph", None)
                elif end - 1 in breaks or (event == "HardBreak" and _is_meant_break(text, start)):
                    pieces.append((LINE_BREAK, start, end))
                else:
                    pieces.append((" ", start, end))
            elif (value := event.get("Text")) is not None:
                if len(value) == end - start:
                    value = text[start:end]
                if is_broken_table or (not value.isascii() and _MARKER.search(value)):
                    self._add_marked(start, end, _MARKER_OR_BAR if is_broken_table else _MARKER)
                else:
                    pieces.append((value, start, end))
            elif "Code" in event:
                pieces.append((CODE, start, end))
            elif tag := event.get("Start"):
                name = tag if isinstance(tag, str) else next(iter(tag))
                if name in _INLINE:
                    inlines.append((len(prose.blocks), len(pieces)))
                    check_nesting(len(inlines))
                elif name == "CodeBlock":
                    self._code_block(tag[name], start, events)
                else:
                    is_broken_table = name == "Paragraph" and text.startswith(("|", "+-"), start)
                    depths.append(self._start_block(name, tag, start))
            elif tag := event.get("End"):
                if not inlines:
                    self._end_block(tag, depths.pop())
                    continue
                blocks, first_piece = inlines.pop()
                if tag == "Image":
                    prose.drop_from(first_piece)
                elif blocks == len(prose.blocks):  # An element inside it may have ended the block.
                    prose.wrap(first_piece, start, end)
            elif "Html" in event or "InlineHtml" in event:  # It only looks like a tag.
                self._add_marked(start, end, _MARKER)

    def _start_block(self, name: str, tag: Any, start: int) -> int | None:
        prose = self._prose
        self._follows_list = False
        role = _ROLES.get(name)
        if role and (marker := _LEADING_MARKER.match(prose.source.text, start)):
            role = None if name == "Heading" else "division" if marker[1] == ADMONITION else role
        if role == "quote" and tag[name]:  # An alert speaks for the page itself.
            role = "division"
        if role is None:
            prose.end_block()
            return None
        prose.enter(role)
        return prose.depth - 1

    def _end_block(self, tag: Any, depth: int | None) -> None:
        self._follows_list = "List" in tag
        if depth is not None:
            self._elements.leave(depth)
        elif tag == "Paragraph":
            self._elements.end_block()
        else:
            self._prose.end_block()

    def _add_marked(self, start: int, end: int, markers: re.Pattern[str]) -> None:
        prose = self._prose
        for marker in markers.finditer(prose.source.text, start, end):
            prose.add_text(start, marker.start())
            start = marker.end()
            if marker[0] != MARK:
                prose.end_block()
                continue
            meaning = self._marks.get(prose.source.locate(*marker.span()).start)
            if isinstance(meaning, str):
                prose.add_comment(meaning, *marker.span())
            elif meaning is CITATION:
                prose.add_citation(*marker.span())
            elif meaning:
                handle = self._elements.end if meaning.is_closing else self._elements.start
                handle(meaning.name, *marker.span())
        prose.add_text(start, end)

    def _code_block(self, kind: Any, start: int, events: _Events) -> None:
        """Pass over a code block, unless it only looks like one."""
        prose, text = self._prose, self._prose.source.text
        prose.end_block()
        ranges = []
        for event, place in events:
            if "Text" not in event:
                break
            ranges.append((place["start"], place["end"]))
        directive = None if kind == "Indented" else prose_directive(kind["Fenced"])
        is_prose = directive or (kind == "Indented" and self._is_indented_prose(start))
        self._follows_list = False
        if not is_prose:
            return
        body = prose.source.excerpt(ranges)
        if directive == "eval-rst":
            with prose.reading(body):
                import_module("readlint.prose.formats.rst").read(prose)
            return
        if directive in directives.ADMONITIONS and ranges:
            first_line = text.find("}", start, ranges[0][0]) + 1
            if first_line and text[first_line : ranges[0][0]].strip(" \t\n>"):
                body = prose.source.excerpt([(first_line, text.index("\n", start) + 1), *ranges])
        options = _DIRECTIVE_OPTIONS.match(body.text) if directive else None
        lines = list(_LINE.finditer(body.text, options.end() if options else 0))
        indent = next((len(line[1]) for line in lines if line[0].strip()), 0)
        dedented = ((line.start() + min(indent, len(line[1])), line.end()) for line in lines)
        with prose.reading(body.excerpt(dedented)):
            self.read()

    def _is_indented_prose(self, start: int) -> bool:
        """Whether an indented block is the content of an element, or goes on with a list item."""
        if self._is_mdx or self._follows_list:
            return True
        text = self._prose.source.text
        before = text[max(start - 200, 0) : start]
        gap = before[len(before.rstrip(" \t\n>")) :]
        follows_tag = before.removesuffix(gap).endswith(MARK)
        starts_with_tag = text[start : start + 200].lstrip().startswith((MARK, DIVIDER))
        return follows_tag and (gap.count("\n") == 1 or starts_with_tag)


def _is_meant_break(text: str, start: int) -> bool:
    return text[start] == "\\" or start < _SHORT_LINE or "\n" in text[start - _SHORT_LINE : start]


def _meant_breaks(text: str) -> set[int]:
    """The offsets of the line ends after a line of bold, and before a bullet or a bold label."""
    return {match.end() - 1 - (len(match[0]) == 1) for match in _BEFORE_BREAK.finditer(f"\n{text}")}


def _parse(text: str) -> _Events:
    # The parser counts bytes. Given one byte for each character, it counts code points.
    ascii_text = _NOT_ASCII.sub(lambda match: _stand_in(match[0]), text)
    return iter(pyromark.events_with_range(ascii_text, options=_OPTIONS))  # type: ignore[arg-type]


@lru_cache(maxsize=4096)
def _stand_in(character: str) -> str:
    """An ASCII character that the parser treats in the same way."""
    if character.isspace():
        return " "
    return _STAND_INS.get(character, "x" if character.isalnum() else ",")
