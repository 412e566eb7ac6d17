"""Turn a file's bytes into text."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from os import PathLike
from pathlib import Path

from readlint.errors import ReadlintError
from readlint.prose.limits import MAX_SIZE, check_size

_UTF16_MARKS = (BOM_UTF16_LE, BOM_UTF16_BE)
_CONTROL_BYTE = re.compile(rb"[\x01-\x06\x0e-\x19]")
_SURELY_UTF8 = re.compile(rb"\A\xef\xbb\xbf|\xe2\x80[\x80-\xbf]|\xc3[\xa0-\xbf]")
"""A byte order mark, a curly quote or dash, or a small accented letter."""


def read_source(path: str | PathLike[str]) -> str:
    """A file's text. The message of an error gives the cause, and leaves the path to the caller."""
    try:
        with Path(path).open("rb") as file:
            return decode(file.read(MAX_SIZE + 1))
    except OSError as error:
        raise ReadlintError(f"cannot be read: {error.strerror or error}") from error


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text, without its BOM and with its own line ends."""
    check_size(len(data))
    is_utf16 = data.startswith(_UTF16_MARKS)
    if b"\0" in data and not is_utf16:
        raise ReadlintError("not a text file: it is binary, or UTF-16 with no byte order mark")
    # Importing the library costs half as much as reading a whole book, and UTF-8 does not need it.
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    if not is_utf16 and _CONTROL_BYTE.search(data):
        raise ReadlintError("not a text file: it is binary")
    from bs4.dammit import UnicodeDammit

    if not is_utf16 and _SURELY_UTF8.search(data):  # With some Windows-1252 pasted into it.
        return UnicodeDammit.detwingle(data).decode("utf-8-sig", "replace")
    text = UnicodeDammit(data, user_encodings=["windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise ReadlintError("not a text file: it is binary, or damaged UTF-16")
    return "" if data in _UTF16_MARKS else text
