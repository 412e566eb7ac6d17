"""A CSV or TSV file as people save it: any separator, titles above the header, empty rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from readlint.errors import ReadlintError
from readlint.files.reading import read_source

_SEPARATORS = "\t,;|"
_ROWS_ABOVE_HEADER = 30
_UNKNOWN = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "."})
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,2})?")
_MAY_BE_THOUSANDS = re.compile(r"[1-9][.,]\d{3}")  # No word is read for 10,000 ms.

Columns = Mapping[str, Sequence[str]]
"""Each column's name, and the other headings that mean the same."""


@dataclass(frozen=True, slots=True)
class Row:
    path: Path
    line: int
    cells: dict[str, str]

    def text(self, column: str) -> str:
        if not self.cells[column]:
            raise self.error(f"the {column} column is empty")
        return self.cells[column]

    def error(self, problem: str) -> ReadlintError:
        return ReadlintError(f"{self.path}:{self.line}: {problem}")


def read_rows(path: Path, required: Columns, optional: Columns) -> list[Row]:
    """The rows below the header, which is the first row to name every required column."""
    try:
        source = read_source(path)
    except ReadlintError as error:
        hint = ". Save it as CSV" if path.suffix.lower() in (".xlsx", ".xls", ".ods") else ""
        raise ReadlintError(f"{path}: {error}{hint}") from error
    names = {
        _plain(heading): name
        for name, others in {**required, **optional}.items()
        for heading in (name, *others)
    }
    separator, header_line, header = _find_header(path, source, names, required)
    places = _places(Row(path, header_line, {}), header, names)
    width = max(index for index, heading in enumerate(header) if heading.strip()) + 1

    rows = []
    for line, cells in _records(path, source, separator, header_line):
        if not "".join(cells).strip() or cells == header:
            continue
        padded = cells + [""] * width
        row = Row(path, line, {name: _tidy(padded[i]) for name, i in places.items()})
        if "".join(cells[width:]).strip():
            quote = f"put double quotes around a cell that holds {separator!r}"
            advice = "take any tab out of the text" if separator == "\t" else quote
            raise row.error(f"{len(cells)} cells under {width} headings: {advice}")
        rows.append(row)
    if not rows:
        raise ReadlintError(f"{path}: there are no rows below the header")
    return rows


def read_numbers(rows: Sequence[Row], column: str, *, small: bool = False) -> list[float | None]:
    """A column's numbers, with a decimal point or comma. None where a cell says "unknown".

    `small` says that no number reaches 1000, so that a mark cannot be a thousands separator.
    """
    cells = [row.cells.get(column, "").replace(" ", "").removesuffix("ms") for row in rows]
    decimal_marks = {
        marks[-1]
        for cell in cells
        if (marks := re.findall("[.,](?=\\d)", cell)) and not _MAY_BE_THOUSANDS.fullmatch(cell)
    }
    numbers: list[float | None] = []
    for row, cell in zip(rows, cells, strict=True):
        if cell.lower() in _UNKNOWN:
            numbers.append(None)
            continue
        marks = re.findall("[.,]", cell)
        if len(set(marks)) == 2:
            cell = cell.replace(marks[0], "")
        elif _MAY_BE_THOUSANDS.fullmatch(cell) and not small and marks[0] not in decimal_marks:
            if not decimal_marks:
                raise row.error(
                    f"the mark in {column} {cell!r} could be a decimal mark or a thousands "
                    "separator: save the numbers with no separator and with two decimals"
                )
            cell = cell.replace(marks[0], "")
        if not _NUMBER.fullmatch(cell := cell.replace(",", ".")):
            raise row.error(f"{column} {row.cells[column]!r} is not a number")
        numbers.append(float(cell))
    return numbers


def _find_header(
    path: Path, source: str, names: Mapping[str, str], required: Columns
) -> tuple[str, int, list[str]]:
    for number, line in enumerate(islice(io.StringIO(source, newline=""), _ROWS_ABOVE_HEADER), 1):
        for separator in _SEPARATORS:
            short = line[: csv.field_size_limit()]
            header = next(csv.reader([short], delimiter=separator, skipinitialspace=True))
            if {names.get(_plain(heading)) for heading in header} >= required.keys():
                return separator, number, header
    raise ReadlintError(f"{path}: found no header row with the columns {' and '.join(required)}")


def _places(where: Row, header: Sequence[str], names: Mapping[str, str]) -> dict[str, int]:
    """Where each known column stands. A column's own name wins over its other headings."""
    places = {}
    plain = list(map(_plain, header))
    for name in dict.fromkeys(names.values()):
        found = [i for i, heading in enumerate(plain) if heading == _plain(name)]
        found = found or [i for i, heading in enumerate(plain) if names.get(heading) == name]
        if len(found) > 1:
            headings = " and ".join(repr(header[index]) for index in found)
            raise where.error(f"{headings} could each be the {name} column: rename one")
        if found:
            places[name] = found[0]
    return places


def _records(path: Path, source: str, separator: str, skip: int) -> list[tuple[int, list[str]]]:
    """Each record after the first `skip` lines, with the line that it starts on."""

    def parse(*, has_quoting: bool) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(
            islice(io.StringIO(source, newline=""), skip, None),
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if has_quoting else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        line = skip + 1
        try:
            for cells in reader:
                yield line, cells
                line = skip + reader.line_num + 1
        except csv.Error as error:
            problem = f'cannot read this row ({error}): write " as "" inside a quoted cell'
            raise Row(path, line, {}).error(problem) from error

    if separator != "\t":
        return list(parse(has_quoting=True))
    # Spreadsheets quote the cells of a TSV. Scripts do not, and then a quotation mark is text.
    with suppress(ReadlintError):
        records = list(parse(has_quoting=True))
        if not any("\t" in cell for _, cells in records for cell in cells):
            return records
    return list(parse(has_quoting=False))


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(cell.split()))


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold()).removesuffix("ms")
