"""What `check` prints in place of checking: the settings in force, or the files."""

import json
from collections.abc import Iterator
from pathlib import Path

from readlint.bundle.manifest import read_manifest
from readlint.checking.request import Request, list_files, markup_of
from readlint.config.discovery import Discovery
from readlint.config.page import read_page_settings
from readlint.config.paths import shown_path
from readlint.config.settings import Settings
from readlint.errors import ReadlintError
from readlint.files.reading import read_source
from readlint.output.escaping import printable
from readlint.output.streams import as_text, write_text
from readlint.prose.document import read_document
from readlint.rules import RULES


def show_files(request: Request) -> None:
    files, skipped = list_files(request, request.discovery())
    write_text(as_text(printable(shown_path(path)) for path in files))
    for failure in (one for one in skipped if one.is_failure):
        raise ReadlintError(f"{failure.path}: {failure.reason}")


def show_settings(request: Request) -> None:
    discovery = request.discovery()
    paths = request.paths or (request.stdin_filename or Path(),)
    blocks = (as_text(map(printable, _settings_lines(path, discovery))) for path in paths)
    write_text("\n".join(blocks))


def _settings_lines(path: Path, discovery: Discovery) -> Iterator[str]:
    is_folder = path.is_dir()
    settings = discovery.settings_in(path) if is_folder else discovery.settings_for(path)
    values = _values(settings)
    yield f"# Settings for {shown_path(path)}"
    yield f"# From {shown_path(settings.config_file) if settings.config_file else 'the defaults'}"
    if not is_folder:
        values |= _file_values(path, discovery)
    yield from (_assignment(*entry) for entry in values.items() if entry[1] is not None)
    yield from ("", "[rules]")
    yield from (_assignment(name, settings.rules.get(name, "off")) for name in RULES)


def _values(settings: Settings) -> dict[str, object]:
    manifest = read_manifest(settings.model)
    return {
        "target": str(settings.target),
        "fail-on": settings.fail_on,
        "max-hard-share": settings.max_hard_share,
        "check-quotes": settings.check_quotes,
        "model": shown_path(settings.model) if settings.model else manifest.name,
        "baseline": settings.baseline and shown_path(settings.baseline),
        "glossary-file": settings.glossary_file and shown_path(settings.glossary_file),
        "glossary": settings.glossary.terms,
    }


def _file_values(path: Path, discovery: Discovery) -> dict[str, object]:
    markup = markup_of(path, discovery)
    values: dict[str, object] = {"markup": markup, "excluded": discovery.is_excluded(path)}
    try:
        page = read_page_settings(read_document(read_source(path), markup or "text").front_matter)
    except ReadlintError as error:
        raise ReadlintError(f"{shown_path(path)}: {error}") from error
    if page.target:
        values["target"] = page.target
    return values | {"skip": page.skip or None}


def _assignment(key: str, value: object) -> str:
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"
