"""What a page's front matter asks of readlint."""

import re
from typing import TYPE_CHECKING, Any

import msgspec

from readlint.config.file import TargetName, parse_toml
from readlint.config.validation import convert
from readlint.errors import ReadlintError

if TYPE_CHECKING:
    from readlint.prose.front_matter import FrontMatter

# Only our own key is parsed. Site generators accept much in the others that is not YAML.
_YAML_ENTRY = re.compile(
    r"""^["']?readlint\b.*(?:\n(?:[ \t#}].*)?$)*|\A\s*\{(?s:.*"readlint".*)""",
    re.IGNORECASE | re.MULTILINE,
)
_TOML_ENTRY = re.compile(r"""^[\s\["']*readlint\b""", re.IGNORECASE | re.MULTILINE)
_USAGE = "write `readlint: false` to skip the page, or `readlint: {target: C1}`"


class PageSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    target: TargetName | None = None
    skip: bool = False


def read_page_settings(front_matter: "FrontMatter | None") -> PageSettings:
    try:
        entries = _entries(front_matter) if front_matter else {}
        for key, value in entries.items():
            if str(key).lower().startswith("readlint"):
                return _settings(key, value)
    except ReadlintError as error:
        raise ReadlintError(f"front matter: {error}") from error
    return PageSettings()


def _entries(front_matter: "FrontMatter") -> dict[str, Any]:
    if front_matter.syntax == "toml":
        return parse_toml(front_matter.text) if _TOML_ENTRY.search(front_matter.text) else {}
    entry = _YAML_ENTRY.search(front_matter.text)
    if entry is None:
        return {}
    import yaml

    try:
        entries = yaml.safe_load(entry[0].expandtabs(2))
    except (yaml.YAMLError, ValueError, RecursionError):
        entries = None
    if not isinstance(entries, dict):
        raise ReadlintError(f"the readlint entry is not valid YAML: {_USAGE}")
    return entries


def _settings(key: str, value: object) -> PageSettings:
    if key.lower() != "readlint" or not isinstance(value, bool | dict | None):
        raise ReadlintError(f"cannot make sense of {key}: {_USAGE}")
    if isinstance(value, dict):
        return convert(value, PageSettings, "readlint")
    return PageSettings(skip=value is False)
