"""The baseline file: a header, then one accepted sentence a line, in JSON and sorted.

No line depends on another or on a line number, so changes from two branches merge.
"""

import json
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Annotated

import msgspec

from readlint.bundle.manifest import read_manifest
from readlint.checking.history import History, Precedent
from readlint.config.paths import absolute_path, shown_path
from readlint.errors import ReadlintError
from readlint.files.reading import decode
from readlint.files.writing import replace_file

VERSION = 1

_CONFLICT_MARK = re.compile(r"([<=>|])\1{6}")


class Entry(msgspec.Struct, frozen=True, order=True):
    path: str
    """From the baseline's folder, with forward slashes."""
    sentence: str
    """Without markup. It is scored again when an edit is compared with it."""
    rules: tuple[str, ...] = ()
    """Empty for a sentence just within the target, which a harmless edit might tip over."""
    count: Annotated[int, msgspec.Meta(ge=1, le=1_000_000)] = 1


class Header(msgspec.Struct, frozen=True):
    version: int
    model: str = ""
    fingerprint: str = ""

    @classmethod
    def of(cls, model: Path | None) -> "Header":
        manifest = read_manifest(model)
        return cls(VERSION, manifest.name, manifest.fingerprint)


@dataclass(frozen=True)
class Baseline:
    file: Path
    header: Header
    entries: tuple[Entry, ...]

    def path_of(self, entry: Entry) -> Path:
        return absolute_path(self.file.parent / entry.path)

    @cached_property
    def history(self) -> History:
        by_path: dict[Path, list[Precedent]] = {}
        for _, entries in groupby(self.entries, key=lambda entry: entry.path):
            alike = list(entries)
            path = self.path_of(alike[0])
            by_path.setdefault(path, []).extend(
                Precedent(path, one.sentence, one.rules) for one in alike for _ in range(one.count)
            )
        return History(by_path, by_path.__getitem__)


def entry_path(document: str, baseline: Path) -> str:
    return Path(os.path.relpath(absolute_path(document), baseline.parent)).as_posix()


def load_baseline(file: Path | None) -> Baseline | None:
    """None if there is none. The file is parsed again only when it has changed."""
    if file is None:
        return None
    try:
        return _parse(file, file.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise ReadlintError(f"{shown_path(file)}: cannot be read: {error.strerror}") from error
    except ReadlintError as error:
        raise ReadlintError(f"{shown_path(file)}: {error}") from error


def write_baseline(file: Path, header: Header, entries: Iterable[Entry]) -> None:
    text = "".join([_line(header), *map(_line, sorted(entries))])
    try:
        # The escapes that this writes for the bytes of a non-UTF-8 name are valid JSON.
        replace_file(file, text.encode(errors="backslashreplace"))
    except OSError as error:
        raise ReadlintError(f"cannot write {shown_path(file)}: {error.strerror}") from error


def _line(record: Header | Entry) -> str:
    return json.dumps(msgspec.structs.asdict(record), ensure_ascii=False) + "\n"


@lru_cache(maxsize=8)
def _parse(file: Path, data: bytes) -> Baseline:
    header = None
    # A union merge can leave two lines for one sentence.
    entries: dict[tuple[str, str], Entry] = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", decode(data)), start=1):
        if not line.strip():
            continue
        record = _record(line, number)
        if isinstance(record, Header):
            header = header or record
        elif (twin := entries.setdefault((record.path, record.sentence), record)) is not record:
            rules = tuple(sorted({*record.rules, *twin.rules}))
            entries[record.path, record.sentence] = Entry(
                record.path, record.sentence, rules, max(record.count, twin.count)
            )
    if header is None and entries:
        raise ReadlintError("the line with the version is missing: restore it from git")
    return Baseline(file, header or Header(VERSION), tuple(entries.values()))


def _record(line: str, number: int) -> Header | Entry:
    if _CONFLICT_MARK.match(line):
        raise ReadlintError(
            f"line {number} marks a merge conflict: keep both sides, delete the marks, "
            "and run `readlint baseline --prune`"
        )
    try:
        fields = json.loads(line)
        if not isinstance(fields, dict) or "version" not in fields:
            return msgspec.convert(fields, Entry)
        if msgspec.convert(fields["version"], int) > VERSION:
            raise ReadlintError(
                f"this baseline has version {fields['version']}, and this readlint reads "
                f"version {VERSION}: upgrade readlint"
            )
        return msgspec.convert(fields, Header)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise ReadlintError(
            f"line {number} is not a baseline entry: mend it, "
            "or delete the file and run `readlint baseline`"
        ) from error
