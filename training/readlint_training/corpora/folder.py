"""Find and read a corpus's files in the data folder."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from readlint.errors import ReadlintError


class MissingCorpusError(ReadlintError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is missing: run `readlint-train fetch`, or set --data")


def find(folder: Path, pattern: str) -> list[Path]:
    paths = sorted(folder.glob(pattern))
    if not paths:
        raise MissingCorpusError(folder / pattern)
    return paths


def read_text(path: Path, encoding: str = "utf-8-sig") -> str:
    try:
        return _existing(path).read_text(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ReadlintError(f"{path}:{line}: this is not UTF-8") from error


def read_lines(path: Path, encoding: str = "utf-8-sig") -> list[str]:
    # Not `splitlines`: it also breaks at control characters, which misaligns parallel files.
    return read_text(path, encoding).removesuffix("\n").split("\n")


def read_csv(path: Path, encoding: str = "utf-8-sig") -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(read_text(path, encoding)))


def read_sheet(path: Path) -> list[dict[str, Any]]:
    """The rows of a workbook's first sheet, by the names in its header."""
    import openpyxl

    with _existing(path).open("rb") as file:
        sheet = openpyxl.load_workbook(file, read_only=True).worksheets[0]
        header, *rows = sheet.iter_rows(values_only=True)
    return [dict(zip(header, row, strict=False)) for row in rows if any(row)]


def _existing(path: Path) -> Path:
    if not path.is_file():
        raise MissingCorpusError(path)
    return path
