"""What the project says about one document, and whether that has changed on disk."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from readlint.bundle.manifest import MANIFEST_FILE
from readlint.checking.baseline import load_baseline
from readlint.config.discovery import Discovery, Flags
from readlint.config.file import CONFIG_NAMES
from readlint.config.settings import BASELINE_NAME, Settings
from readlint.errors import ReadlintError
from readlint.levels import Target
from readlint.prose.markups import MARKUPS

_MARKUP_OF_LANGUAGE = {markup: markup for markup in MARKUPS} | {
    "markdown.mdx": "mdx",
    "plaintex": "latex",
    "plaintext": "text",
    "quarto": "markdown",
    "restructuredtext": "rst",
    "tex": "latex",
    "": "text",
}

_Stamp = tuple[int, int, int] | None


@dataclass(frozen=True)
class Subject:
    """All that the editor says about a document, bar its text."""

    path: Path | None
    """None for a buffer that has never been saved."""
    folder: Path | None
    """Where `readlint check` would run: the workspace folder, or a lone file's own."""
    language: str
    target: Target | None


@dataclass(frozen=True)
class Configuration:
    subject: Subject
    settings: Settings
    markup: str | None
    """None if the document is not to be checked."""
    skip_reason: str | None = None
    problem: str | None = None
    """What is broken. The settings then do without that part."""
    stamps: dict[Path, _Stamp] = field(default_factory=dict)

    def is_stale(self) -> bool:
        if any(_stamp(file) != stamp for file, stamp in self.stamps.items()):
            return True
        # A broken configuration does not say which other files it depends on.
        return self.problem is not None and _read(self.subject).problem != self.problem


def configure(subject: Subject) -> Configuration:
    # Only a first reading names the files, and their stamps must be older than what is used.
    stamps = {file: _stamp(file) for file in _sources(_read(subject))}
    return replace(_read(subject), stamps=stamps)


def _read(subject: Subject) -> Configuration:
    try:
        found = _discover(subject, Flags(target=subject.target, isolated=subject.folder is None))
    except Exception as error:  # Whatever is in the file, the documents still get checked.
        defaults = _discover(subject, Flags(target=subject.target, isolated=True))
        found = _without_broken_parts(defaults)
        return replace(found, problem=f"{error} (using the default settings)")
    return _without_broken_parts(found)


def _discover(subject: Subject, flags: Flags) -> Configuration:
    path, by_language = subject.path, _MARKUP_OF_LANGUAGE.get(subject.language)
    discovery = Discovery(flags, here=subject.folder)
    if path is None:
        return Configuration(subject, discovery.settings_in(subject.folder or Path()), by_language)
    if discovery.is_excluded(path):
        return Configuration(subject, Settings(), None, "the configuration excludes it")
    markup = discovery.markup_for(path)
    # Editors call whatever they do not know plain text, be it a lock file or a table.
    if markup is None and not (by_language == "text" and (path.suffix or path.name[:1] == ".")):
        markup = by_language
    elif markup == "text" and not discovery.is_wanted(path):
        markup = None
    return Configuration(subject, discovery.settings_for(path), markup)


def _without_broken_parts(found: Configuration) -> Configuration:
    try:
        load_baseline(found.settings.baseline)
    except ReadlintError as error:
        settings = replace(found.settings, baseline=None)
        found = replace(found, settings=settings, problem=f"{error} (using no baseline)")
    try:
        if found.settings.model:
            from readlint.reader.model import load_model

            load_model(found.settings.model)
    except ReadlintError as error:
        settings = replace(found.settings, model=None)
        found = replace(found, settings=settings, problem=f"{error} (using the shipped model)")
    return found


def _sources(found: Configuration) -> Iterator[Path]:
    """The files that the settings came from, and those whose arrival would change them."""
    yield from found.settings.files
    if found.settings.model:
        yield found.settings.model / MANIFEST_FILE
    if start := found.subject.path.parent if found.subject.path else found.subject.folder:
        for folder in (start, *start.parents):
            yield from (folder / name for name in (*CONFIG_NAMES, BASELINE_NAME))


def _stamp(file: Path) -> _Stamp:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
