"""The docstrings of Python source, in the styles of Sphinx, Google and NumPy.

Strings are found by a scan, not by `ast`, so that a file with a syntax error, or one written for a
newer Python, is still read.
"""

import re

from readlint.prose.blocks import Prose
from readlint.prose.formats import rst
from readlint.prose.formats.indented import (
    FENCE,
    Line,
    fence_end,
    indented_end,
    looks_like_code,
    split_lines,
)
from readlint.prose.limits import MAX_NESTING
from readlint.prose.looking_ahead import DEEP_LINE, Signs
from readlint.prose.mapping import MappedText
from readlint.prose.word_sets import leads_on

_TOKEN = re.compile(
    r"#(?P<comment>.*)"
    r"""|(?P<quote>\"\"\"|''')(?P<long>(?:[^"'\\]++|\\[\s\S]|(?!(?P=quote))["'])*+)(?:(?P=quote)|\Z)"""
    r"""|(?P<mark>["'])(?P<short>(?:(?!(?P=mark))[^\\\n]|\\[\s\S])*+)(?P=mark)?"""
)
_STATEMENT_START = re.compile(r"(?:\A|\n|\) ?:)[ \t]*+([rRuU]?)\Z")
_STATEMENT_END = re.compile(r"[ \t]*+(?:#.*+)?(?:\n\s*+(?![\s)\]},.%+])|\s*\Z)")
_ESCAPE = re.compile(r"\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|[\n\\'\"ntbf])")
_ESCAPED = {"\n": "", "n": " ", "t": " ", "b": "", "f": ""}

_MARKDOWN_LINK = re.compile(r"\[(?<![\w\]]\[)([^\[\]]++)\](?:\([^\s()]++\)|\[[\w.]*+\])")
_MARKDOWN_LINE = re.compile(r"(?:#{1,6}|!!!|\?\?\?\+?) \S.*|\|[-:| ]++")
_SHORT_LINE = 55
"""A line that would still be narrower than this with the next word on it was ended on purpose."""

_SECTION = re.compile(r"[A-Z][a-z]++(?: [A-Za-z][a-z]++){0,2}")
_ENTRY_SECTION = re.compile(
    r"(?i)(?:\w+ )?(?:args|arguments|param(?:eter)?s|attributes|methods|options|returns?|yields?"
    r"|receives|raises|warns|exceptions|also|variables)"
)
_GOOGLE_ENTRY = re.compile(
    r"(?:[\w.*\\`~|]++(?:\[[^:]*\])?(?:, | \| | or )?)++(?: ?\(.*?\))? ?(?::(?=\s|$)|-- )"
)
_NUMPY_ENTRY = re.compile(r"[\w.*\\`, ]+? ?:(?:\s|$)|\S++$")
_OWN_LINE = re.compile(r"```|[-*] |\d+[.)] |\S++ ++(?:--? |: |(?<=[^.]   )\S|(?<=    )\S)")
"""A line that starts a fence, an item, or an entry that pairs a name with its meaning."""

_EPYDOC_FIELD = re.compile(
    r"@(?P<name>[a-z]++)(?:(?: [\w.*]++)?:|(?<=param) \w++|(?<=return)|(?<=returns))"
)

NESTING = Signs(
    rf'{DEEP_LINE}|"""(?P<deep_start>(?:[-+*] ){{{MAX_NESTING}}})',
    block_start=r'\n(?= *+(?:def|class) \w++[(:])|\n\n(?="""\S)',
)


def read(prose: Prose) -> None:
    text = prose.source.text
    last_sign, position = "", 0
    for token in _TOKEN.finditer(text):
        code = text[position : token.start()]
        position = token.end()
        statement = _STATEMENT_START.search(code[-200:]) if token["comment"] is None else None
        prefix = statement[1] if statement else ""
        last_sign = code.removesuffix(prefix).rstrip()[-1:] or last_sign
        if token["comment"] is not None:
            prose.add_comment(token["comment"], *token.span())
            continue
        # After an assignment, a long string documents the name assigned.
        is_placed = last_sign in ":" or (token["quote"] and last_sign not in "([{,=+%\\")
        if statement and is_placed and _STATEMENT_END.match(text, position):
            body = prose.source.excerpt([token.span("long" if token["quote"] else "short")])
            with prose.reading(_unlinked(body if prefix in ("r", "R") else _unescaped(body))):
                _DocstringReader(prose).read()
        last_sign = '"'


def _unescaped(string: MappedText) -> MappedText:
    def character(escape: str) -> str:
        return chr(int(escape[2:], 16)) if len(escape) > 2 else _ESCAPED.get(escape[1], escape[1])

    return string.edited((character(m[0]), *m.span()) for m in _ESCAPE.finditer(string.text))


def _unlinked(docstring: MappedText) -> MappedText:
    """Only the text of Markdown's links, which mkdocstrings and pdoc allow."""
    links = _MARKDOWN_LINK.finditer(docstring.text)
    ends = (((link.start(), link.start(1)), (link.end(1), link.end())) for link in links)
    return docstring.edited(("", *end) for pair in ends for end in pair)


class _DocstringReader(rst.Reader):
    def __init__(self, prose: Prose) -> None:
        super().__init__(prose)
        self._numpy_section = ""

    def read(self) -> None:
        first, *rest = split_lines(self.prose.source.text)
        margin = min((line.indent for line in rest if line.text), default=0)
        is_section = first.text.endswith(":") and _ENTRY_SECTION.fullmatch(first.text[:-1])
        self.read_body([first._replace(indent=margin - bool(is_section)), *rest])

    def read_block(self, lines: list[Line], index: int) -> int:
        line = lines[index]
        following = lines[index + 1].text if index + 1 < len(lines) else ""
        if line.text.startswith(FENCE):
            return fence_end(lines, index)
        if _MARKDOWN_LINE.fullmatch(line.text):
            return index + 1
        if line.text[0] == line.text[-1] == "|" and line.text.count("|") > 2:
            for cell in re.finditer("[^|]+", line.text):
                with self.prose.inside("table-cell"):
                    self.add_paragraph(line.start + cell.start(), line.start + cell.end())
            return index + 1
        if following.startswith("---") and _SECTION.fullmatch(line.text):
            self._numpy_section = line.text
            return index + 2
        if field := _EPYDOC_FIELD.match(line.text):
            end = indented_end(lines, index + 1, line.indent)
            if not field["name"].endswith("type"):
                self.read_hanging("list-item", line.after(field.end()), lines[index + 1 : end])
            return end
        if _is_google_section(lines, index):
            end = indented_end(lines, index + 1, line.indent)
            if _ENTRY_SECTION.fullmatch(line.text[:-1]):
                self._google_entries(lines[index + 1 : end])
            else:
                self.read_inside("division", lines[index + 1 : end])
            return end
        if _ENTRY_SECTION.fullmatch(self._numpy_section) and self._is_numpy_entry(lines, index):
            end = indented_end(lines, index + 1, line.indent)
            section, self._numpy_section = self._numpy_section, ""
            self.read_inside("list-item", lines[index + 1 : end])
            self._numpy_section = section
            return end
        return super().read_block(lines, index)

    def read_indented(self, lines: list[Line]) -> None:
        self.read_inside("division", lines)

    def ends_paragraph(self, lines: list[Line], first: int, index: int) -> bool:
        text = lines[index].text
        if _OWN_LINE.match(text) or _EPYDOC_FIELD.match(text) or _is_google_section(lines, index):
            return True
        previous, word = lines[index - 1], text.partition(" ")[0]
        if lines[index].indent > lines[first].indent and text[0].islower():  # A hanging indent.
            return previous.text.endswith(":") or " " not in previous.text
        is_short = previous.indent + len(previous.text) + len(word) < _SHORT_LINE
        if is_short and word.istitle() and not leads_on(previous.text.split()[-1]):
            return True
        return super().ends_paragraph(lines, first, index)

    def add_paragraph(self, start: int, end: int) -> None:
        # Docstrings often hold examples with no markup to say so.
        if not looks_like_code(self.prose.source.text[start:end]):
            super().add_paragraph(start, end)

    def _is_numpy_entry(self, lines: list[Line], index: int) -> bool:
        has_body = index + 1 < len(lines) and lines[index + 1].indent > lines[index].indent
        text = lines[index].text
        return text[0] not in ".-" and bool(has_body or _NUMPY_ENTRY.match(text))

    def _google_entries(self, lines: list[Line]) -> None:
        lines = lines[next(i for i, line in enumerate(lines) if line.text) :]
        starts = [
            index
            for index, line in enumerate(lines)
            if not index or (line.indent <= lines[0].indent and _GOOGLE_ENTRY.match(line.text))
        ]
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
            entry = _GOOGLE_ENTRY.match(lines[start].text)
            first = lines[start].after(entry.end() if entry else 0)
            self.read_hanging("list-item", first, lines[start + 1 : end])


def _is_google_section(lines: list[Line], index: int) -> bool:
    line = lines[index]
    if not (line.text.endswith(":") and _SECTION.fullmatch(line.text[:-1])):
        return False
    body = next((other for other in lines[index + 1 : index + 3] if other.text), line)
    return body.indent > line.indent
