"""Plain text, with the lists, headings and quotes that people type in it."""

import re
from collections import Counter
from itertools import groupby, pairwise

from readlint.prose.blocks import LINE_BREAK, Prose, Role
from readlint.prose.formats.indented import FENCE, Line, fence_end, looks_like_code, split_lines

_RULE = re.compile(r"(?:[-=*_~#+|:.^`\u2500-\u257f] ?){3,}")
_HEADING = re.compile(r"#{1,6} \S.*[^.]|([=*#-]{2,}) ?\w.*?\1")
_BULLET = re.compile(r"(?:[-*+•◦‣⁃▪●○·–]|o(?= [A-Z]))\s++(?:\[[ xX]\] )?")
_NUMBER = re.compile(r"(?:\d{1,3}(?:\.\d+)*[.)]|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|[a-z]\.)\s++")
_CAPITAL_LABEL = re.compile(r"(?:[A-Z]|[IVX]{2,4})\.\s++(?=[A-Z])")
_GUTTER = re.compile(r"(?<=[^\s.?!])(?: {2,}+|\s*\t\s*+)")
_CODE = re.compile(r"(`{1,2})(?!`)[^`']++\1")
_UNWRAPPED_LENGTH = 130
"""Nobody wraps lines by hand at a greater width than this."""


def read(prose: Prose) -> None:
    lines = split_lines(prose.source.text)
    index = 0
    while index < len(lines):
        end = index + 1
        if lines[index].text.startswith(FENCE):
            end = fence_end(lines, index)
        elif lines[index].text:
            while end < len(lines) and lines[end].text and not lines[end].text.startswith(FENCE):
                end += 1
            for is_quoted, run in groupby(lines[index:end], lambda line: line.text[0] == ">"):
                _read_paragraph(prose, list(run), is_quoted)
        index = end


def _read_paragraph(prose: Prose, lines: list[Line], is_quoted: bool) -> None:
    """Read the lines between two blank ones, which may be a list or table, or hold a heading."""
    if is_quoted:
        lines = [line.after(len(line.text) - len(line.text.lstrip("> "))) for line in lines]
    groups: list[tuple[Role, list[Line]]] = [("division", [])]
    has_columns = _has_columns(lines)
    # With only one such line, the capital is more likely an initial.
    has_capitals = sum(bool(_CAPITAL_LABEL.match(line.text)) for line in lines) > 1
    for line in lines:
        role, group = groups[-1]
        may_start = not group or role == "list-item" or group[-1].text[-1:] in ".:;?!"
        if not line.text or _RULE.fullmatch(line.text) or _HEADING.fullmatch(line.text):
            if len(group) == 1 and _RULE.fullmatch(line.text) and group[0].text[-1:] != ".":
                group.clear()
            groups.append(("division", []))
        elif marker := (
            _BULLET.match(line.text)
            or (may_start and _NUMBER.match(line.text))
            or (has_capitals and _CAPITAL_LABEL.match(line.text))
        ):
            groups.append(("list-item", [line.after(marker.end())]))
        elif line.text.startswith("|") or line.text.count(" | ") > 1:
            for cell in re.finditer(r"[^|]+", line.text):
                groups.append(("table-cell", [Line(0, line.start + cell.start(), cell[0])]))
            groups.append(("division", []))
        elif has_columns and (gutters := [gap.span() for gap in _GUTTER.finditer(line.text)]):
            for (_, start), (end, _) in pairwise([(0, 0), *gutters, (len(line.text), 0)]):
                groups.append(("table-cell", [Line(0, line.start + start, line.text[start:end])]))
        else:
            group.append(line)
    with prose.inside("quote" if is_quoted else "division"):
        for role, group in groups:
            if group and not looks_like_code(" ".join(line.text for line in group)):
                with prose.inside(role):
                    _add_lines(prose, group)


def _has_columns(lines: list[Line]) -> bool:
    """Whether wide gaps line up, which those of justified text seldom do."""
    gaps = [(line, gap) for line in lines for gap in _GUTTER.finditer(line.text)]
    if all(gap[0] == "  " for _, gap in gaps):
        return False
    columns = Counter(-1 if "\t" in gap[0] else line.indent + gap.end() for line, gap in gaps)
    [(column, count)] = columns.most_common(1)
    return count > max(1, sum(line.indent != column for line in lines) / 2)


def _may_be_wrapped(line: Line) -> bool:
    return line.text[:1].islower() or (line.text.isupper() and line.text.count(" ") > 5)


def _add_lines(prose: Prose, lines: list[Line]) -> None:
    width = max(len(line.text) for line in lines)
    is_listing = len(lines) > 2 and not any(map(_may_be_wrapped, lines))
    pieces = []
    for line, following in pairwise(lines):
        # A line was ended on purpose if the next word would easily have fitted on it.
        needed = len(line.text) + len(following.text.partition(" ")[0])
        is_break = is_listing or width > _UNWRAPPED_LENGTH or needed < 0.6 * width
        pieces += [(line.text, line.start, line.end)]
        is_hyphenated = line.text.endswith("-") and line.text[-2:-1].isalpha()
        gap = "" if is_hyphenated else LINE_BREAK if is_break else " "
        pieces += [(gap, line.end, following.start)]
    last = lines[-1]
    with prose.reading(prose.source.made_of([*pieces, (last.text, last.start, last.end)])):
        position = 0
        for code in _CODE.finditer(prose.source.text):
            prose.add_text(position, code.start())
            prose.add_code(*code.span())
            position = code.end()
        prose.add_text(position, len(prose.source.text))
