"""The block structure of reStructuredText, with the directives of Sphinx."""

import re
from collections.abc import Iterable
from itertools import groupby

from readlint.prose.blocks import LINE_BREAK, Prose, Role
from readlint.prose.formats import directives, rst_tables
from readlint.prose.formats.indented import Line, blank_after, indented_end, split_lines
from readlint.prose.formats.rst_inline import read_inline
from readlint.prose.looking_ahead import DEEP_LINE, Signs
from readlint.prose.mapping import Piece

_ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1++")
_FIELD = r":(?![\s:])(?P<field_name>(?:[^:`\\]|\\.|:(?![\s`]|$))++):(?=\s|$)"
_OPTION = r"(?:--?|/)\w[\w-]*+(?:[ =](?:\w[\w-]*+|<[^<>]++>))?"
_BLOCK_START = re.compile(
    r"(?P<explicit>\.\.(?=\s|$)|__(?=\s))"
    r"|(?P<bullet>[-*+•‣⁃](?=\s|$))"
    r"|(?P<number>\(?(?:\d{1,4}|#|[A-Za-z]|[ivx]{2,6}|[IVX]{2,6})[.)](?=\s|$))"
    rf"|(?P<field>{_FIELD})"
    rf"|(?P<option>{_OPTION}(?:, {_OPTION})*+(?=\s\s|$))"
    r"|(?P<doctest>>>>(?=\s|$))"
    r"|(?P<verse>\|(?=\s|$))"
    r"|(?P<grid>\+[-=][-=+]++$)"
    r"|(?P<simple>=++(?: ++=++)++$)"
)
_DIRECTIVE = re.compile(r"\.\.\s++(\w[\w.+-]*+(?::[\w.+-]++)*+) ?::(?=\s|$)")
_FOOTNOTE = re.compile(r"\.\.\s++\[[^\]\s]++\](?=\s|$)")
_NOT_SHOWN = re.compile(r"__|\.\.\s++(?:_.*:|\|.*\|)")
_DIRECTIVE_OPTION = re.compile(r":[\w -]++:(?=\s|$)")
_VERSION = re.compile(r"\S++(?:\s++\d[\d.]*+(?=\s|$))?")
_NOT_PROSE_FIELD = re.compile(r"(?:[rv]?type|vartype|meta|orphan|tocdepth|nosearch|nocomments)\b")

NESTING = Signs(DEEP_LINE)


def read(prose: Prose) -> None:
    Reader(prose).read_body(split_lines(prose.source.text))


class Reader:
    """Each method reads one block at `lines[index]`, and returns the index after it."""

    def __init__(self, prose: Prose) -> None:
        self.prose = prose
        self._item_role: Role = "list-item"

    def read_body(self, lines: list[Line]) -> None:
        margin = min((line.indent for line in lines if line.text), default=0)
        index = 0
        while index < len(lines):
            if not lines[index].text:
                index += 1
            elif lines[index].indent > margin:
                end = indented_end(lines, index, margin)
                self.read_indented(lines[index:end])
                index = end
            else:
                index = self.read_block(lines, index)

    def read_indented(self, lines: list[Line]) -> None:
        # Writers often indent a list with no thought of quoting it.
        self.read_inside("division" if _BLOCK_START.match(lines[0].text) else "quote", lines)

    def read_inside(self, role: Role, lines: list[Line]) -> None:
        with self.prose.inside(role):
            self.read_body(lines)

    def read_hanging(self, role: Role, first: Line, rest: list[Line]) -> None:
        """Read a body that starts after a marker, wherever its other lines are indented to."""
        margin = min((line.indent for line in rest if line.text), default=first.indent)
        if first.text.endswith("::") or _BLOCK_START.match(first.text):
            margin = min(margin, first.indent)
        self.read_inside(role, [first._replace(indent=margin), *rest])

    def read_block(self, lines: list[Line], index: int) -> int:
        line = lines[index]
        marker = _BLOCK_START.match(line.text)
        kind = marker.lastgroup if marker else None
        if kind in (None, "number") and (end := _title_end(lines, index)):
            return end
        if not marker or (kind == "number" and _is_wrapped_text(lines, index)):
            return self.read_paragraph(lines, index)
        if kind == "doctest":
            return blank_after(lines, index)
        if kind == "verse":
            return self._verse(lines, index)
        if kind in ("grid", "simple"):
            return self._table(lines, index, is_grid=kind == "grid")
        end = indented_end(lines, index + 1, line.indent)
        if kind == "bullet":
            end = _lazy_end(lines, end)
        if kind == "explicit":
            if line.text == ".." and not any(below.text for below in lines[index + 1 : index + 2]):
                return index + 1
            self._explicit(line, lines[index + 1 : end])
        elif not (kind == "field" and _NOT_PROSE_FIELD.match(marker["field_name"])):
            self.read_hanging(self._item_role, line.after(marker.end()), lines[index + 1 : end])
        return end

    def read_paragraph(self, lines: list[Line], index: int) -> int:
        first, end = lines[index], index + 1
        while end < len(lines) and lines[end].text and not self.ends_paragraph(lines, index, end):
            end += 1
        last = lines[end - 1]
        body_end = indented_end(lines, end, first.indent)
        if last.text.endswith("::"):
            shown = last.text[:-2].rstrip() if last.text[-3:-2] in " " else last.text[:-1]
            self.add_paragraph(first.start, last.start + len(shown))
            is_quoted = body_end < len(lines) and lines[body_end].text[0] in ">$%#|!"
            if is_quoted and not any(line.text for line in lines[end:body_end]):
                return blank_after(lines, body_end)
            return body_end
        self.add_paragraph(first.start, last.end)
        if end < len(lines) and lines[end].text and body_end > end:  # A term and its definition.
            self.read_inside(self._item_role, lines[end:body_end])
            return body_end
        return end

    def ends_paragraph(self, lines: list[Line], first: int, index: int) -> bool:
        line, previous = lines[index], lines[index - 1]
        if line.indent > lines[first].indent:
            # After its second line a paragraph cannot be a term, so the indent is a slip.
            return index == first + 1 or previous.text.endswith(":")
        marker = _BLOCK_START.match(line.text)
        if marker and marker.lastgroup in ("bullet", "number", "field", "doctest"):
            return previous.text.endswith(":") or (marker.lastgroup in ("field", "doctest"))
        return bool(_DIRECTIVE.match(line.text) or (marker and marker.lastgroup == "explicit"))

    def add_paragraph(self, start: int, end: int) -> None:
        read_inline(self.prose, start, end)
        self.prose.end_block()

    def _explicit(self, line: Line, body: list[Line]) -> None:
        if directive := _DIRECTIVE.match(line.text):
            self._directive(directive[1].lower(), line.after(directive.end()), body)
        elif footnote := _FOOTNOTE.match(line.text):
            self.read_hanging("division", line.after(footnote.end()), body)
        elif not _NOT_SHOWN.match(line.text):
            end = next((last.end for last in reversed(body) if last.text), line.end)
            self.prose.add_comment(self.prose.source.text[line.start + 2 : end], line.start, end)

    def _directive(self, name: str, argument: Line, body: list[Line]) -> None:
        if not directives.holds_prose(name):
            return
        head_end = blank_after(body, 0)
        options = (i for i in range(head_end) if _DIRECTIVE_OPTION.match(body[i].text))
        options_start = next(options, head_end)
        has_text = name in directives.ADMONITIONS or name in directives.VERSION_NOTES
        if name in directives.VERSION_NOTES and (version := _VERSION.match(argument.text)):
            argument = argument.after(version.end())
        # Lines before the options go on with the argument, such as a signature, if there is one.
        is_text = has_text or not argument.text
        body = (body[:options_start] if is_text else []) + body[head_end:]
        if has_text:
            self.read_hanging("division", argument, body)
        elif name == "glossary":
            margin = next((line.indent for line in body if line.text), 0)
            for is_term, group in groupby(
                body, lambda line: bool(line.text) and line.indent <= margin
            ):
                self.read_inside("unscored" if is_term else "list-item", list(group))
        elif name == "csv-table" and body:
            text = self.prose.source.text
            self._cells(rst_tables.csv_cells(text, body[0].start, body[-1].end))
        else:
            outer_role = self._item_role
            if name in directives.TABLES:
                self._item_role = "table-cell"
            self.read_inside("quote" if name in directives.QUOTATIONS else "division", body)
            self._item_role = outer_role

    def _verse(self, lines: list[Line], index: int) -> int:
        end = blank_after(lines, index)
        for line in lines[index:end]:
            is_new = line.text.startswith("|") and line.text[1:2] in " "
            self.prose.add(LINE_BREAK if is_new else " ", line.start, line.start)
            read_inline(self.prose, line.start + is_new, line.end)
        self.prose.end_block()
        return end

    def _table(self, lines: list[Line], index: int, *, is_grid: bool) -> int:
        if is_grid:
            end = index
            while end < len(lines) and lines[end].text.startswith(("+", "|")):
                end += 1
            self._cells(rst_tables.grid_cells(lines[index:end]))
            return end
        end = blank_after(lines, index)
        # Rows may have blank lines between them. A rule with a blank line after it is the last.
        while end < len(lines) and (end == index + 1 or lines[end - 1].text.strip("= ")):
            end = blank_after(lines, end + 1)
        self._cells(rst_tables.simple_cells(lines[index:end]))
        return end

    def _cells(self, cells: Iterable[rst_tables.Cell]) -> None:
        prose = self.prose
        prose.is_interleaved = True
        for cell in cells:
            pieces: list[Piece] = []
            for start, end in cell:
                text = prose.source.text[start:end].rstrip()
                after = start + len(text)
                pieces += (text, start, after), ("\n", after, after)
            with prose.reading(prose.source.made_of(pieces)):
                first, *rest = split_lines(prose.source.text)
                self.read_hanging("table-cell", first, rest)


def _title_end(lines: list[Line], index: int) -> int | None:
    """The index after a section title or a transition, if one starts here."""
    first, second, third = (*(line.text for line in lines[index : index + 3]), "", "")[:3]
    if _ADORNMENT.fullmatch(first) and first != "::":
        return index + 3 if second and third[:2] == first[:2] else index + 1
    is_underlined = _ADORNMENT.fullmatch(second) and len(second) >= min(len(first), 3)
    return index + 2 if is_underlined and lines[index + 1].indent <= lines[index].indent else None


def _lazy_end(lines: list[Line], end: int) -> int:
    """The end of an item whose last sentence goes on with no indent, as Markdown would allow."""
    while end < len(lines) and lines[end].text[:1].islower() and lines[end - 1].text:
        if lines[end - 1].text[-1] in ".:":
            break
        end += 1
    return end


def _is_wrapped_text(lines: list[Line], index: int) -> bool:
    """Whether a line such as "A. Smith wrote" starts a paragraph, not a list item."""
    if index + 1 == len(lines):
        return False
    following = lines[index + 1]
    is_level = following.indent == lines[index].indent
    return bool(following.text) and is_level and not _BLOCK_START.match(following.text)
