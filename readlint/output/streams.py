"""Write to standard output, standard error or a file. Everything is UTF-8."""

import errno
import os
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from readlint.errors import ReadlintError


def write_text(text: str, output_file: Path | None = None) -> None:
    """Write `text` as it is. A reader that has gone, as `head` does, is not an error."""
    try:
        if output_file is None:
            _write_stream(text, is_stderr=False)
        else:
            output_file.parent.mkdir(parents=True, exist_ok=True)
            output_file.write_bytes(_encode(text))
    except OSError as error:
        place = "standard output" if output_file is None else output_file
        raise ReadlintError(f"cannot write to {place}: {error.strerror}") from error


def as_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def tell(line: str) -> None:
    """Write a line to standard error."""
    _write_stream(line + "\n", is_stderr=True)


def _write_stream(text: str, *, is_stderr: bool) -> None:
    try:
        click.echo(_encode(text), nl=False, err=is_stderr)
    except OSError as error:
        # Python would try the buffered text again at exit, and change the exit code.
        stream = sys.stderr if is_stderr else sys.stdout
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # Windows reports a closed pipe as EINVAL.
        if not is_stderr and error.errno not in (errno.EPIPE, errno.EINVAL):
            raise


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")
