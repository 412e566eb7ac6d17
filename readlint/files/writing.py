"""Change a user's file without ever leaving it half written."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from readlint.errors import ReadlintError
from readlint.files.reading import decode

_ENCODINGS = (
    *(("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")),
    ("", "windows-1252"),
)


def replace_file(path: Path, data: bytes) -> None:
    """A reader sees the old file or the new one. Links and permissions are kept."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def edit_file(path: Path, edit: Callable[[str], str]) -> None:
    """Change or create a text file. `edit` sees LF; the file keeps its encoding and line ends."""
    data = path.read_bytes() if path.exists() else b""
    text = decode(data)
    forms = (form for form in _ENCODINGS if (form[0] + text).encode(form[1], "replace") == data)
    mark, encoding = next(forms, (None, ""))
    if mark is None:
        raise ReadlintError("its encoding cannot be written: save it as UTF-8")
    line_end = _only_line_end(text)
    edited = edit(text.replace(line_end, "\n")).replace("\n", line_end)
    try:
        replace_file(path, (mark + edited).encode(encoding))
    except UnicodeEncodeError as error:
        raise ReadlintError(f"{encoding} cannot hold the new text: save it as UTF-8") from error


def _only_line_end(text: str) -> str:
    """LF for a file of mixed line ends, which leaves each of them as it is."""
    if "\r" in text and "\n" not in text:
        return "\r"
    return "\r\n" if text.count("\r\n") == text.count("\n") > 0 else "\n"
