"""Find the files to check."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import filterfalse
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import rignore

from readlint.prose.markups import markup_for

REPORT_NAME = "readlint-report.html"
"""Where `readlint report` writes by default."""

_NOT_PROSE = re.compile(
    r"(?:(?:.*[-_.])?(?:requirements|constraints)(?:[-_.\d].*)?|cmakelists|cmakecache|robots|runtime"
    r"|ads|app-ads|apt|packages|conanfile|meson_options|version|sources"
    r"|top_level|entry_points|dependency_links|requires|(?:spelling_)?wordlist"
    r"|(?:sha\d*|md5|check)sums?)\.txt",
    re.IGNORECASE,
)
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_NOT_OURS = frozenset({"node_modules", "site-packages", "__pycache__"})


class SkippedPath(NamedTuple):
    path: Path
    reason: str


class FoundFiles(NamedTuple):
    files: list[Path]
    """Each file once: in the order named, and sorted within a folder."""
    skipped: list[SkippedPath]
    """What should have been checked but cannot be, such as a missing path."""


def is_document(path: Path) -> bool:
    """Whether a file met in a folder is checked by default. Python files are opt-in."""
    markup = markup_for(path)
    if markup == "text":
        return not (_NOT_PROSE.fullmatch(path.name) or path.parent.name == "requirements")
    return markup not in (None, "python") and path.name != REPORT_NAME


def find_files(
    paths: Iterable[str | PathLike[str]],
    *,
    is_wanted: Callable[[Path], bool] = is_document,
    is_excluded: Callable[[Path], bool] = lambda path: False,
) -> FoundFiles:
    """The files named, and the wanted files in the folders named.

    `is_wanted` is asked of each file met in a folder. `is_excluded` is asked of each file and
    folder met, and of each file named. Paths keep the form in which they were given.
    """
    files: dict[Path, Path] = {}
    skipped: list[SkippedPath] = []

    def add(path: Path, *, was_named: bool) -> None:
        try:
            mode = path.stat().st_mode
        except (OSError, ValueError) as error:
            skipped.append(SkippedPath(path, _reason(error)))
            return
        if was_named and stat.S_ISDIR(mode):
            met = filter(is_wanted, _walk(path, is_excluded, skipped))
            # Links come last, so that a file is reported under its own name.
            for file in sorted(met, key=lambda file: (os.path.islink(file), file)):  # noqa: PTH114
                add(file, was_named=False)
        # A pipe can be named on purpose, but one met in a folder would block the run.
        elif not is_excluded(path) if was_named else stat.S_ISREG(mode):
            files.setdefault(path.resolve(), path)

    for path in dict.fromkeys(map(Path, paths)):
        add(path, was_named=True)
    return FoundFiles(list(files.values()), list(dict.fromkeys(skipped)))


def _walk(
    top: Path, is_excluded: Callable[[Path], bool], skipped: list[SkippedPath]
) -> Iterator[Path]:
    """Everything below a folder that is not hidden, ignored or excluded."""
    awkward: list[tuple[Path, list[str]]] = []

    def is_left_out(path: Path) -> bool:
        return path.name in _NOT_OURS or is_excluded(path)

    def is_set_aside(path: Path) -> bool:
        """Whether this is a folder that the library's walk could not report on in full."""
        try:
            is_folder = path is top or stat.S_ISDIR(path.lstat().st_mode)
            names = os.listdir(path) if is_folder else []  # noqa: PTH208
        except OSError as error:
            skipped.append(SkippedPath(path, _reason(error)))
            return True
        if odd_names := list(filter(_NOT_UTF8.search, names)):
            awkward.append((path, odd_names))
        return bool(odd_names) or (path is not top and "pyvenv.cfg" in names)

    if _NOT_UTF8.search(str(top)):
        skipped.append(SkippedPath(top, "the name of the folder is not UTF-8"))
    elif not is_set_aside(top):
        yield from _entries(
            top, should_exclude_entry=lambda path: is_left_out(path) or is_set_aside(path)
        )
    for folder, odd_names in awkward:
        odd_paths = [folder / name for name in odd_names if not name.startswith(".")]
        for path in filterfalse(is_left_out, [*_entries(folder, max_depth=1), *odd_paths]):
            is_folder = stat.S_ISDIR(path.lstat().st_mode)
            yield from _walk(path, is_excluded, skipped) if is_folder else [path]


def _entries(folder: Path, **options: Any) -> Iterator[Path]:
    walker = rignore.walk(folder, require_git=False, **options)
    while True:
        # The walk goes on after an error, and `_walk` has its own look at each such entry.
        with suppress(OSError, ValueError):
            yield from (path for path in walker if path != folder)
            return


def _reason(error: OSError | ValueError) -> str:
    if isinstance(error, FileNotFoundError):
        return "no such file or folder"
    return f"cannot be read: {getattr(error, 'strerror', error)}"
