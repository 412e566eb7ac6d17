"""Turn a file's bytes into text."""

from os import PathLike
from pathlib import Path

from readlint.errors import ReadlintError
from readlint.prose.limits import MAX_SIZE, check_size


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
    try:
        # Importing the library costs more than reading a whole book, and UTF-8 has no need of it.
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        from bs4.dammit import UnicodeDammit

        text = UnicodeDammit(data, user_encodings=["windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise ReadlintError("not a text file: it is binary, or UTF-16 with no byte order mark")
    return text
