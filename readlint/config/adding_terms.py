"""Add a term to a project's glossary, keeping the file's comments and layout."""

import re
from pathlib import Path
from typing import Any

from readlint.config.file import CONFIG_NAME
from readlint.config.paths import shown_path
from readlint.config.settings import Settings
from readlint.errors import ReadlintError
from readlint.files.writing import edit_file

_TERM = re.compile(r'\w[^"“”#]*#?')
_OUR_HEADER = re.compile(r"^\[tool\.readlint\].*\n", re.MULTILINE)
_BEFORE_TABLES = re.compile(r"^(?:\A(?:#.*\n)++\n)?(?=(?:[ \t]*(?:#.*)?\n)*+\[)", re.MULTILINE)


def glossary_home(settings: Settings) -> Path:
    """The file that takes new terms. Without a configuration, it does not exist yet."""
    return settings.glossary_file or settings.config_file or settings.root / CONFIG_NAME


def add_term(settings: Settings, term: str) -> None:
    term, home = " ".join(term.split()), glossary_home(settings)
    if not _TERM.fullmatch(term):
        raise ReadlintError(f"{term!r} cannot be a glossary term")
    if term in settings.glossary.terms:
        return
    try:
        if settings.glossary_file:
            edit_file(home, lambda text: _with_line(text, term))
        else:
            edit_file(home, lambda text: _with_item(text, term, home.name == "pyproject.toml"))
    except (OSError, ReadlintError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise ReadlintError(f"cannot add to {shown_path(home)}: {cause}") from error


def _with_line(text: str, term: str) -> str:
    line = f'"{term}"' if re.search("[,;]", term) else term
    return f"{text}\n{line}" if text and not text.endswith("\n") else f"{text}{line}\n"


def _with_item(text: str, term: str, is_pyproject: bool) -> str:
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document: Any = tomlkit.parse(text)
        table = document["tool"]["readlint"] if is_pyproject else document
        if "glossary" in table:
            table["glossary"].append(term)
        elif place := (_OUR_HEADER if is_pyproject else _BEFORE_TABLES).search(text):
            # tomlkit would put a new key between the next table and that table's comment.
            line = tomlkit.dumps({"glossary": [term]})
            return text[: place.end()] + line + text[place.end() :]
        else:
            table["glossary"] = [term]
    except TOMLKitError as error:
        raise ReadlintError(f"not valid TOML: {error}") from error
    return tomlkit.dumps(document)
