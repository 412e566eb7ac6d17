"""Read a glossary file: one term a line, with `#` for comments."""

import re
from pathlib import Path

from readlint.config.paths import shown_path
from readlint.errors import ReadlintError
from readlint.files.reading import read_source

_COMMENT = re.compile(r"(?:^|\s)#(?:\s.*|$)|^#.*")
# What a list or a spreadsheet puts around a term.
_FRAME = re.compile(r"^(?:[-*•]\s)?[\s,;]*+|(?<![\s,;])[\s,;]++$")
_QUOTED = re.compile(r'["“]([^"]*)["”]')
_SEPARATOR = re.compile(r"[,;\t]")


def read_terms(path: Path) -> list[str]:
    try:
        lines = read_source(path).splitlines()
        terms = [_term(line, number) for number, line in enumerate(lines, start=1)]
    except ReadlintError as error:
        raise ReadlintError(f"{shown_path(path)}: {error}") from error
    return [term for term in terms if term]


def _term(line: str, number: int) -> str:
    term = _FRAME.sub("", _COMMENT.sub("", line.strip()))
    if quoted := _QUOTED.fullmatch(term):
        term = quoted[1]
    elif _SEPARATOR.search(term):
        raise ReadlintError(
            f"line {number} looks like a list or a table row: write one term a line, "
            "and put a term that holds a comma in double quotes"
        )
    return " ".join(term.split())
