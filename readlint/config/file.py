"""The configuration file: its keys, and how it is found in a folder and read."""

import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from readlint.config.paths import shown_path
from readlint.config.validation import convert
from readlint.errors import ReadlintError
from readlint.files.reading import read_source
from readlint.levels import BANDS, HIGHEST_GRADE
from readlint.prose.markups import MARKUPS
from readlint.rules import RULES
from readlint.rules.rule import Severity

CONFIG_NAME = "readlint.toml"
CONFIG_NAMES = (f".{CONFIG_NAME}", CONFIG_NAME, "pyproject.toml")
"""In order of precedence within one folder."""

TARGETS = (*BANDS, *(f"grade-{grade}" for grade in range(1, HIGHEST_GRADE + 1)))

RuleSetting = Literal["off", "on", "info", "warning", "error"]

TargetName = Annotated[
    str,
    Meta(
        description="The hardest CEFR band or US school grade that passes. The default is B2.",
        extra_json_schema={"enum": list(TARGETS)},
    ),
]
RuleTable = Annotated[
    dict[str, RuleSetting],
    Meta(
        description='Each rule\'s severity, or "off", or "on" for its usual severity.',
        extra_json_schema={"propertyNames": {"enum": list(RULES)}},
    ),
]
MarkupName = Annotated[
    str,
    Meta(
        description="Read these files as this markup, whatever their extension.",
        extra_json_schema={"enum": list(MARKUPS)},
    ),
]
Share = Annotated[
    float,
    Meta(ge=0, le=1, description="Hard sentences fail a file only above this share of it."),
]


class Section(
    msgspec.Struct, frozen=True, kw_only=True, rename="kebab", forbid_unknown_fields=True
):
    """The keys that both the top of the file and an override can hold."""

    target: TargetName | None = None
    rules: RuleTable = {}
    glossary: Annotated[list[str], Meta(description="Terms that your readers know.")] = []
    check_quotes: Annotated[bool, Meta(description="Score block quotes.")] | None = None
    fail_on: Annotated[Severity, Meta(description="The lowest severity that fails.")] | None = None
    max_hard_share: Share | None = None


class Override(Section, frozen=True, kw_only=True):
    """Settings for some files. Later overrides win, and their glossaries add up."""

    files: Annotated[list[str], Meta(min_length=1, description="Patterns, as in .gitignore.")]
    markup: MarkupName | None = None


class Config(Section, frozen=True, kw_only=True):
    """readlint's configuration. Paths and patterns start at the folder of this file."""

    include: Annotated[list[str], Meta(description="Check only these patterns.")] | None = None
    exclude: Annotated[list[str], Meta(description="Never check these patterns.")] = []
    glossary_file: Annotated[str, Meta(description="A file of one term a line.")] | None = None
    model: Annotated[str, Meta(description="The folder of another model bundle.")] | None = None
    baseline: Annotated[str, Meta(description="The file of accepted findings.")] | None = None
    overrides: Annotated[list[Override], Meta(description="Settings for some files.")] = []


def find_config(folder: Path) -> tuple[Path, Config] | None:
    """The configuration in this very folder."""
    for name in CONFIG_NAMES:
        # Unlike Path.is_file, this does not raise in a folder that may not be read.
        if os.path.isfile(path := folder / name) and (config := read_config(path)) is not None:  # noqa: PTH113
            return path, config
    return None


def read_config(path: Path) -> Config | None:
    """None for a `pyproject.toml` that has no `[tool.readlint]`."""
    try:
        # Text that is copied from a web page brings no-break spaces.
        text = re.sub(r"\r\n?", "\n", read_source(path)).replace("\u00a0", " ")
        table = _tool_table(text) if path.name == "pyproject.toml" else _own_table(text)
        if table is None:
            return None
        if isinstance(table, dict):
            _refuse_common_slips(table)
        return convert(table, Config)
    except ReadlintError as error:
        raise ReadlintError(f"{shown_path(path)}: {error}") from error


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        is_curly = re.search(r"[=\[,]\s*[“”‘’]", text)
        advice = ": use straight quotes" if is_curly else ""
        raise ReadlintError(f"not valid TOML: {error}{advice}") from error


def _tool_table(text: str) -> Any:
    # Another project's broken file, such as a template, is none of our business.
    if "readlint" not in text:
        return None
    tools = parse_toml(text).get("tool")
    return tools.get("readlint") if isinstance(tools, dict) else None


def _own_table(text: str) -> Any:
    table = parse_toml(text)
    if "tool" in table or "readlint" in table:
        raise ReadlintError("put the keys at the top: only pyproject.toml needs [tool.readlint]")
    return table


def _refuse_common_slips(table: dict[str, Any]) -> None:
    """Those for which the nearest valid choice would be bad advice."""
    for key in sorted(table.keys() & {"select", "extend-select", "ignore"}):
        raise ReadlintError(
            f'"{key}" is only a flag: here, write a line such as noun-stack = "off" under [rules]'
        )
    if isinstance(table.get("overrides"), dict):
        raise ReadlintError("each override starts with double brackets: [[overrides]]")
    # In TOML, a key that is added at the end of the file falls into the last table.
    rules = table.get("rules")
    for key in rules if isinstance(rules, dict) else ():
        if key in Config.__struct_encode_fields__:
            raise ReadlintError(f'move "{key}" above the first line in square brackets')
