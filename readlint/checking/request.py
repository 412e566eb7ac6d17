"""What a run is asked to check, and the documents that this comes to."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from readlint.checking.check import Input
from readlint.checking.findings import Skipped
from readlint.config.discovery import Discovery
from readlint.config.flags import Flags
from readlint.config.paths import absolute_path, shown_path
from readlint.errors import ReadlintError
from readlint.files.reading import decode, read_source
from readlint.files.walking import FoundFiles, find_files

_EXCLUDED = "excluded"


@dataclass(frozen=True, kw_only=True)
class Request:
    paths: tuple[Path, ...] = ()
    flags: Flags = field(default_factory=Flags)
    stdin: bytes | None = None
    """One more document, which is not on disk."""
    stdin_filename: Path | None = None
    force_exclude: bool = True
    """Leave out an excluded file even when it is named."""
    only_included: bool = False
    """Keep only the named files that a walk would find. A git hook names files of every kind."""
    diff_ref: str | None = None
    hides_accepted: bool = False
    """As in `Checker`."""
    use_cache: bool = True
    jobs: int | None = None
    """The most processes that score at once. None is one for each core."""

    def discovery(self) -> Discovery:
        folders = (path if os.path.isdir(path) else path.parent for path in self.paths)  # noqa: PTH112
        return Discovery(self.flags, dict.fromkeys(folders))


def list_files(request: Request, discovery: Discovery) -> tuple[list[Path], list[Skipped]]:
    """The files on disk to check, and those passed over."""
    named = set(request.paths)
    skipped: dict[Path, Skipped] = {}

    def is_excluded(path: Path) -> bool:
        if path in named and not request.force_exclude:
            return False
        try:
            if not discovery.is_excluded(path):
                return False
        except ReadlintError as error:
            # The walker would swallow this, or blame the folder for it.
            faults.append(error)
        if path in named:
            skipped[path] = Skipped(shown_path(path), _EXCLUDED)
        return True

    faults: list[ReadlintError] = []
    wanted = [path for path in request.paths if not (os.path.exists(path) and is_excluded(path))]  # noqa: PTH110
    if request.only_included:
        found = _walk_to(wanted, discovery.is_wanted, is_excluded)
    else:
        found = find_files(wanted, is_wanted=discovery.is_wanted, is_excluded=is_excluded)
    if faults:
        raise faults[0]
    failures = [
        Skipped(shown_path(path), reason, is_failure=True) for path, reason in found.skipped
    ]
    return found.files, [*skipped.values(), *failures]


def read_inputs(
    request: Request, files: list[Path], discovery: Discovery
) -> Iterator[Input | Skipped]:
    for path in files:
        yield _input(path, discovery, lambda: read_source(path))  # noqa: B023
    if (data := request.stdin) is None:
        return
    name = request.stdin_filename
    if name and request.force_exclude and discovery.is_excluded(name):
        yield Skipped(shown_path(name), _EXCLUDED)
    else:
        yield _input(name, discovery, lambda: decode(data))


def markup_of(path: Path, discovery: Discovery) -> str | None:
    """A name with no extension to speak of, such as README or LICENSE-2.0, is plain text."""
    return discovery.markup_for(path) or (None if path.suffix[1:2].isalpha() else "text")


def _walk_to(
    paths: list[Path], is_wanted: Callable[[Path], bool], is_excluded: Callable[[Path], bool]
) -> FoundFiles:
    """Walk the current folder, but only towards `paths` and inside them."""
    named = set(map(absolute_path, paths))
    on_the_way = named | {folder for path in named for folder in path.parents}

    def is_left_out(path: Path) -> bool:
        absolute = absolute_path(path)
        is_astray = absolute not in on_the_way and named.isdisjoint(absolute.parents)
        return is_astray or is_excluded(path)

    found = find_files([Path()], is_wanted=is_wanted, is_excluded=is_left_out)
    found.skipped.extend(find_files(path for path in paths if not os.path.lexists(path)).skipped)
    return found


def _input(path: Path | None, discovery: Discovery, read: Callable[[], str]) -> Input | Skipped:
    if path is None:
        settings = discovery.settings_in(Path.cwd())
        markup: str | None = settings.markup or "markdown"
    else:
        settings, markup = discovery.settings_for(path), markup_of(path, discovery)
    try:
        if markup is None:
            raise ReadlintError("not a kind of document that readlint knows: pass --markup")
        return Input(read(), markup, settings, path)
    except ReadlintError as error:
        return Skipped(shown_path(path), str(error), is_failure=True)
