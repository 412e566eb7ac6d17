"""The block structure of AsciiDoc."""

import re
from contextlib import nullcontext
from itertools import cycle

from readlint.prose.blocks import LINE_BREAK, Prose, Role
from readlint.prose.formats.asciidoc_inline import read_inline
from readlint.prose.formats.indented import Line, split_lines
from readlint.prose.looking_ahead import Signs
from readlint.prose.word_sets import word_set

_DELIMITER = re.compile(r"([-.+/=*_])\1{3,}+|--|[|!,:]={3,}+|```.*")
_CONDITIONAL = re.compile(r"(?:ifn?def::[^\[\s]*+\[(.*)|(?:ifeval|endif|include)::.*)\]")
_ATTRIBUTE_ENTRY = re.compile(r":!?\w[^:]*+:(?:\s|$)")
_BLOCK_ATTRIBUTES = re.compile(r"\[(?:\[[^\[\]]*+\]|(?:([\w-]++)|(?=[.#%,{\"'\]]))[^\[]*)\]")
_NOT_PROSE = re.compile(
    r"\.[^\s.].*|\.\.[^\s.].*|(?!ifn?def)\w[\w-]*+::\S?[^\[]*+\[.*\]|'''+|<<<+|([-*_] ?)\1\1"
)
_HEADING = re.compile(r"(={1,6}|#{1,6})\s++\S")
_UNDERLINE = re.compile(r"([-=~^+])\1++")
_ITEM = re.compile(
    r"(?:-|\*{1,5}|\.{1,5}|•|\d+\.|[a-zA-Z]\.|[ivxIVX]+\)|<(?:\d+|\.)>)\s++(?:\[[ x*]\]\s)?"
)
_TERM = re.compile(r"(?:[^`]|`[^`]*+`)+?(?P<colons>:{2,4}+|;;)(?=\s|$)")
_LABEL = re.compile(r"(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):\s")
_CELL_SPEC = re.compile(r"(?<!\S)(?:\d*(?:\.\d+)?[*+])?[<^>]?(?:\.[<^>])?([adehlms])?\Z")
_SPANNING_CELL = re.compile(r"\d[*+][<^>.a-z]{0,4}[|!]")
_COLUMNS = re.compile(r"""cols=(?:"([^"]*)"|([^,\]]*))""")
_DATA_FORMAT = re.compile(r"format=\W?([cdt]sv)")
_DATA_SEPARATORS = {"csv": ",", "dsv": ":", "tsv": "\t"}
_SEPARATOR = re.compile(r"""separator=["']?([^\w\s\\])""")
_COLUMN = re.compile(r"\s*(?:(\d{1,2})\*)?[^a-z]*([a-z]?)")
_CODE_STYLES = word_set("""
    source listing literal pass stem latexmath asciimath comment plantuml mermaid ditaa graphviz
""")

NESTING = Signs(
    r"(?m)\n(?:(?<=\w\n)-{5,}+$"  # The underline of a title.
    r"|(-{4,}+|\.{4,}+|\+{4,}+|/{4,}+|```).*+(?:\n(?!\1$).*+)*+\n?.*+"
    r"|(?P<toggles>={4,}+|\*{4,}+|_{4,}+)$)"
)


def read(prose: Prose) -> None:
    _Reader(prose).read(split_lines(prose.source.text), is_document=True)


class _Reader:
    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self._attributes = ""
        """The attribute lines of the block that comes next."""

    def read(self, lines: list[Line], *, is_document: bool = False) -> None:
        index, style = 0, ""
        is_attached = False
        while index < len(lines):
            line = lines[index]
            if not line.text or line.text == "+" or self._is_directive(line):
                is_attached = line.text == "+" or (is_attached and bool(line.text))
                index += 1
            elif _ATTRIBUTE_ENTRY.match(line.text):
                while index < len(lines) and lines[index].text.endswith((" \\", " +")):
                    index += 1
                index += 1
            elif attributes := _BLOCK_ATTRIBUTES.fullmatch(line.text):
                style = attributes[1] or ("source" if line.text.startswith("[,") else style)
                self._attributes = self._attributes[-1000:] + line.text
                index += 1
            elif not _DELIMITER.fullmatch(line.text) and _NOT_PROSE.fullmatch(line.text):
                style = style if line.text.startswith(".") else ""
                index += 1
            elif is_document and line.text.startswith("= "):
                index = self._header_end(lines, index)
                is_document = False
            else:
                with self._prose.inside("list-item") if is_attached else nullcontext():
                    index = self._block(lines, index, style)
                style, is_attached, is_document = "", False, False
                self._attributes = ""

    def _is_directive(self, line: Line) -> bool:
        """Whether a line is a comment or a bare conditional, which even a paragraph reads past."""
        if line.text.startswith("//") and not line.text.startswith("///"):
            self._prose.add_comment(line.text[2:], line.start, line.end)
            return True
        conditional = _CONDITIONAL.fullmatch(line.text)
        return bool(conditional and (not conditional[1] or conditional[1].startswith(":")))

    def _header_end(self, lines: list[Line], index: int) -> int:
        """The lines of author and revision follow the title, and have no full stop."""
        end = index + 1
        while end < min(index + 3, len(lines)) and lines[end].text[:1].isalnum():
            if lines[end].text.endswith(".") or _CONDITIONAL.fullmatch(lines[end].text):
                break
            end += 1
        return end

    def _block(self, lines: list[Line], index: int, style: str) -> int:
        line = lines[index]
        if _DELIMITER.fullmatch(line.text):
            return self._delimited(lines, index, style)
        if _HEADING.match(line.text):
            return index + 1
        if index + 1 < len(lines) and _is_underline(lines[index + 1].text, line.text):
            return index + 2
        item, term = _ITEM.match(line.text), _term(line.text)
        if style in _CODE_STYLES or (line.indent and not (item or term or style == "normal")):
            return self._literal_end(lines, index)
        role: Role = "quote" if style in ("quote", "verse") or line.text[:2] == "> " else "division"
        if item:
            role, line = "list-item", line.after(item.end())
        elif term:
            with self._prose.inside("list-item"):
                read_inline(self._prose, line.start, line.start + term.start("colons"))
            role, line = "list-item", line.after(term.end())
            while not line.text and index + 1 < len(lines) and not lines[index + 1].text:
                index += 1
        elif label := _LABEL.match(line.text):
            line = line.after(label.end())
        with nullcontext() if role == "division" else self._prose.inside(role):
            keeps_lines = style == "verse" or "%hardbreaks" in self._attributes
            return self._paragraph(line, lines, index + 1, role, keeps_lines)

    def _literal_end(self, lines: list[Line], index: int) -> int:
        while index < len(lines) and lines[index].text not in ("", "+"):
            index += 1
        return index

    def _paragraph(
        self, first: Line, lines: list[Line], index: int, role: Role, keeps_lines: bool
    ) -> int:
        kept = [first]
        while index < len(lines) and not _ends_paragraph(lines[index].text, kept[-1].text, role):
            if not self._is_directive(lines[index]):
                kept.append(lines[index])
            index += 1
        ranges = []
        for line in kept:
            start, end = line.start, line.end
            if conditional := _CONDITIONAL.fullmatch(line.text):
                start, end = start + conditional.start(1), end - 1
            elif role == "quote" and line.text.startswith(">"):
                start += 1
            ranges.append((start, end))
        source = self._prose.source
        pieces = [(source.text[start:end], start, end) for start, end in ranges]
        gap = LINE_BREAK if keeps_lines else "\n"
        joined = [part for piece in pieces for part in (piece, (gap, piece[2], piece[2] + 1))]
        with self._prose.reading(source.made_of(joined[:-1])):
            read_inline(self._prose, 0, len(self._prose.source.text))
        return index

    def _delimited(self, lines: list[Line], index: int, style: str) -> int:
        opener = lines[index]
        delimiter = "```" if opener.text.startswith("```") else opener.text
        end = index + 1
        while end < len(lines) and (
            lines[end].text != delimiter or lines[end].indent > opener.indent
        ):
            end += 1
        body, mark = lines[index + 1 : end], delimiter[0]
        attributes, self._attributes = self._attributes, ""
        if mark == "/":
            if body:
                text = self._prose.source.text[body[0].start : body[-1].end]
                self._prose.add_comment(text, opener.start, lines[min(end, len(lines) - 1)].end)
        elif mark in "|!,:":
            if body:
                self._table(body[0].start, body[-1].end, mark, attributes)
        elif (mark in "=*_" or delimiter == "--") and style not in _CODE_STYLES:
            is_quote = mark == "_" or style in ("quote", "verse")
            with self._prose.inside("quote" if is_quote else "division"):
                self.read(body)
        return end + 1

    def _table(self, start: int, end: int, mark: str, attributes: str) -> None:
        prose = self._prose
        text = prose.source.text
        if data_format := _DATA_FORMAT.search(attributes):
            mark = _DATA_SEPARATORS[data_format[1]]
        is_data = mark not in "|!"
        chosen = _SEPARATOR.search(attributes)
        separator = re.escape(chosen[1] if chosen else mark)
        if is_data:
            pattern = rf'"(?:[^"]|"")*+"|(?P<cut>[{separator}\n])'
        else:
            pattern = rf"\n//.*|\\.|(?P<cut>[{separator}])"
        cuts = [cut.start() for cut in re.compile(pattern).finditer(text, start, end) if cut["cut"]]
        # Cells that span columns would put the count out, so such a table has no column styles.
        is_regular = not _SPANNING_CELL.search(text, start, end)
        columns = cycle((is_regular and _column_styles(attributes)) or [""])
        style = ""
        for cut in [*cuts, end]:
            is_styled = not is_data and cut < end
            spec = _CELL_SPEC.search(text, max(start, cut - 12), cut) if is_styled else None
            content = text[start : spec.start() if spec else cut]
            padding = ' \t"' if is_data else " \t\n"
            first = start + len(content) - len(content.lstrip(padding))
            last = start + len(content.rstrip(padding))
            if first < last and style not in ("l", "m"):
                with (
                    prose.reading(prose.source.excerpt([(first, last)])),
                    prose.inside("table-cell"),
                ):
                    self.read(split_lines(prose.source.text))
            start, style = cut + 1, next(columns)
            style = (spec and spec[1]) or style


def _column_styles(attributes: str) -> list[str]:
    columns = _COLUMNS.search(attributes)
    specs = re.split("[,;]", columns[1] or columns[2] or "") if columns else []
    matches = filter(None, map(_COLUMN.match, specs))
    return [match[2] for match in matches for _ in range(int(match[1] or 1))]


def _term(text: str) -> re.Match[str] | None:
    return _TERM.match(text) if "::" in text or ";;" in text else None


def _is_underline(text: str, title: str) -> bool:
    is_title = title[0].isalnum() and title[-1] not in ".:"
    return is_title and abs(len(text) - len(title)) <= 1 and bool(_UNDERLINE.fullmatch(text))


def _ends_paragraph(text: str, previous: str, role: Role) -> bool:
    if text in ("", "+") or _DELIMITER.fullmatch(text) or _BLOCK_ATTRIBUTES.fullmatch(text):
        return True
    if text.startswith(("== ", "=== ", "==== ")):
        return True
    if role == "list-item" or previous.endswith(":"):
        return bool(_ITEM.match(text) or _term(text) or _LABEL.match(text)) and text[:2] != "//"
    return role == "quote" and text == ">"
