"""Turn a file's bytes into text."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from os import PathLike
from pathlib import Path

from readlint.errors import ReadlintError
from readlint.prose.limits import MAX_SIZE, check_size

_UTF16_MARKS = (BOM_UTF16_LE, BOM_UTF16_BE)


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
    if b"\0" in data and not data.startswith(_UTF16_MARKS):
        raise ReadlintError("not a text file: it is binary, or UTF-16 with no byte order mark")
    # Importing the library costs half as much as reading a whole book, and UTF-8 does not need it.
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise ReadlintError("not a text file: it is binary, or damaged UTF-16")
    return "" if data in _UTF16_MARKS else text
