"""The cells of reStructuredText's grid, simple and CSV tables."""

import re
from collections.abc import Iterator
from itertools import pairwise
from unicodedata import east_asian_width

from readlint.prose.formats.indented import Line

Cell = list[tuple[int, int]]
"""The ranges of the source that make up a cell, one for each of its lines."""

_GRID_RULE = re.compile(r"[-=]+")
_SIMPLE_RULE = re.compile(r"[-= ]+")
_CSV_FIELD = re.compile(r'[ \t]*+(?:"((?:[^"]|"")*+)"|([^,\n]++))')


def grid_cells(lines: list[Line]) -> Iterator[Cell]:
    walls: set[int] = set()
    growing: dict[int, Cell] = {}
    for line in lines:
        columns = _columns(line.text)
        walls.update(
            columns[corner.start()] for corner in re.finditer(r"\+(?=[-=])|(?<=[-=])\+", line.text)
        )
        edges = [
            edge.start()
            for edge in re.finditer(r"[|+]", line.text)
            if columns[edge.start()] in walls or edge.end() == len(line.text)
        ]
        for left, right in pairwise(edges):
            if not _GRID_RULE.fullmatch(line.text, left + 1, right):
                place = (line.start + left + 1, line.start + right)
                growing.setdefault(columns[left], []).append(place)
            elif columns[left] in growing:
                yield growing.pop(columns[left])
    yield from growing.values()


def simple_cells(lines: list[Line]) -> Iterator[Cell]:
    starts = [lines[0].indent + column.start() for column in re.finditer("=+", lines[0].text)]
    row: dict[int, Cell] = {}
    for line in lines[1:]:
        is_rule = bool(_SIMPLE_RULE.fullmatch(line.text))
        if line.text and (is_rule or line.indent < starts[1]):
            yield from row.values()
            row = {}
        if is_rule:
            continue
        if not line.text:
            for cell in row.values():
                cell.append((line.start, line.start))
        # A word that straddles two columns joins them.
        cuts = [(0, 0)]
        for index, start in enumerate(starts[1:], 1):
            cut = max(start - line.indent, 0)
            if cut >= len(line.text):
                break
            if not cut or line.text[cut - 1].isspace():
                cuts.append((index, cut))
        for (index, left), (_, right) in pairwise([*cuts, (0, len(line.text))]):
            if left < right:
                row.setdefault(index, []).append((line.start + left, line.start + right))
    yield from row.values()


def csv_cells(text: str, start: int, end: int) -> Iterator[Cell]:
    for field in _CSV_FIELD.finditer(text, start, end):
        yield [field.span(field.lastindex or 0)]


def _columns(text: str) -> list[int] | range:
    """The column at which each character is drawn."""
    if text.isascii():
        return range(len(text))
    columns, column = [], 0
    for character in text:
        columns.append(column)
        column += 2 if east_asian_width(character) in "WF" else 1
    return columns
