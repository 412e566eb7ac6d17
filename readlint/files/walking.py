"""Find the files to check."""

import re
import stat
from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import rignore

from readlint.prose.markups import markup_for

_NOT_PROSE = re.compile(
    r"(?:(?:.*[-_.])?(?:requirements|constraints)(?:[-_.].*)?|cmakelists|cmakecache|robots|runtime"
    r"|security|ads|app-ads|apt|packages|conanfile|meson_options|py\.typed|version|sources"
    r"|top_level|entry_points|dependency_links|requires|(?:spelling_)?wordlist"
    r"|(?:sha\d*|md5|check)sums?)\.txt",
    re.IGNORECASE,
)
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
    return markup not in (None, "python")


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
    found = FoundFiles([], [])
    seen: set[Path] = set()

    def add(path: Path, *, was_named: bool) -> None:
        try:
            mode = path.stat().st_mode
        except OSError as error:
            found.skipped.append(SkippedPath(path, _reason(error)))
            return
        # A pipe can be named on purpose, but one met in a folder would block the run.
        if (was_named or stat.S_ISREG(mode)) and (real := path.resolve()) not in seen:
            seen.add(real)
            found.files.append(path)

    for path in dict.fromkeys(map(Path, paths)):
        if path.is_dir():
            met = filter(is_wanted, _walk(path, is_excluded, found.skipped))
            for file in sorted(met, key=lambda file: (file.is_symlink(), file)):
                add(file, was_named=False)
        elif not (path.exists() and is_excluded(path)):
            add(path, was_named=True)
    return found


def _walk(
    folder: Path, is_excluded: Callable[[Path], bool], skipped: list[SkippedPath]
) -> Iterator[Path]:
    def is_left_out(path: Path) -> bool:
        return path.name in _NOT_OURS or is_excluded(Path(path))

    walker = iter(rignore.walk(folder, require_git=False, should_exclude_entry=is_left_out))
    while True:
        try:
            yield from walker
        except OSError as error:
            skipped.append(SkippedPath(folder, _reason(error)))
        else:
            return


def _reason(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "no such file or folder"
    return f"cannot be read: {error.strerror or error}"
