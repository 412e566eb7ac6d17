"""The options that several commands share."""

import sys
from collections.abc import Callable, Collection, Iterable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from readlint.checking.request import Request
from readlint.config.file import TARGETS
from readlint.config.flags import Flags
from readlint.config.validation import choose
from readlint.errors import ReadlintError
from readlint.levels import Target
from readlint.prose.limits import MAX_SIZE
from readlint.prose.markups import MARKUPS
from readlint.rules import RULES

Command = Callable[..., None]
Decorator = Callable[[Command], Command]

PATH = click.Path(path_type=Path, readable=False)
_STDIN = Path("-")


def settings_options(command: Command) -> Command:
    """Pass `flags`, made of these options and any other that is named for a field of `Flags`."""

    @wraps(command)
    def with_flags(**values: Any) -> None:
        flags = Flags(**_take(values, Flags))
        if flags.config and flags.isolated:
            raise ReadlintError("--config and --isolated cannot be used together")
        command(flags=flags, **values)

    return _stacked(
        with_flags,
        target_option,
        click.option("--model", type=PATH, help="The folder of another model bundle."),
        click.option("--config", type=PATH, help="Use this configuration for every file."),
        click.option("--isolated", is_flag=True, help="Read no configuration."),
    )


def run_options(command: Command) -> Command:
    """Pass `request`, made of these options and any other that is named for one of its fields."""

    @wraps(command)
    def with_request(**values: Any) -> None:
        command(request=_request(**_take(values, Request)), **values)

    return _stacked(
        settings_options(with_request),
        click.argument("paths", nargs=-1, type=PATH),
        choice_option("--markup", MARKUPS, "Read files as this, whatever their extension."),
        click.option(
            "--exclude",
            "--extend-exclude",
            multiple=True,
            metavar="PATTERN",
            callback=lambda _, __, values: tuple(_split_at_commas(values)),
            help="Leave these files out as well.",
        ),
        click.option(
            "--force-exclude/--no-force-exclude",
            default=True,
            help="Whether an excluded file is left out even when named. By default it is.",
        ),
        click.option(
            "--only-included",
            is_flag=True,
            help="Pass over named files that a check of the current folder would not read.",
        ),
        click.option("--stdin-filename", type=PATH, help="Read standard input as this file."),
        click.option(
            "-n",
            "--no-cache",
            "use_cache",
            is_flag=True,
            envvar="READLINT_NO_CACHE",
            callback=lambda _, __, value: not value,
            help="Neither read nor write the cache.",
        ),
        click.option(
            "-j",
            "--jobs",
            type=click.IntRange(min=1),
            metavar="N",
            help="The most processes that score a large run. By default, one for each core.",
        ),
    )


def rule_options(command: Command) -> Command:
    def option(name: str, description: str) -> Decorator:
        def names(_: object, __: object, values: tuple[str, ...]) -> tuple[str, ...]:
            given = list(_split_at_commas(values))
            chosen = tuple(choose(one, [*RULES, "all"], name) for one in given)
            return tuple(RULES) if "all" in chosen else chosen

        return click.option(name, multiple=True, metavar="RULE", callback=names, help=description)

    return _stacked(
        command,
        option("--select", "Run only these rules, or `all`."),
        option("--extend-select", "Run these rules as well."),
        option("--ignore", "Do not run these rules."),
    )


def output_options(formats: Collection[str]) -> Decorator:
    """Pass `format`, `output_file`, `quiet` and `worst_first`."""

    def read_format(_: object, __: object, value: str) -> str:
        return "full" if value.lower() == "text" else choose(value, formats, "--format")

    return lambda command: _stacked(
        command,
        click.option(
            "--format",
            "--output-format",
            default="full",
            metavar="FORMAT",
            callback=read_format,
            help=f"How to write the result: {', '.join(formats)}.",
        ),
        click.option(
            "-o",
            "--output-file",
            type=PATH,
            callback=lambda _, __, value: None if value == _STDIN else value,
            help="Write the result to this file.",
        ),
        click.option("--worst-first", is_flag=True, help="Put the hardest sentences first."),
        click.option("-q", "--quiet", is_flag=True, help="Show no summary and no progress bar."),
    )


def choice_option(name: str, choices: Collection[str], description: str) -> Decorator:
    """Unlike click's own, a wrong choice gets one line that offers the nearest right one."""
    return click.option(
        name,
        metavar="NAME",
        callback=lambda _, __, value: None if value is None else choose(value, choices, name),
        shell_complete=lambda _, __, start: [one for one in choices if one.startswith(start)],
        help=f"{description} One of: {', '.join(choices)}.",
    )


target_option: Decorator = click.option(
    "-t",
    "--target",
    metavar="LEVEL",
    callback=lambda _, __, value: None if value is None else Target.parse(value),
    shell_complete=lambda _, __, start: [one for one in TARGETS if one.startswith(start)],
    help="A CEFR band (A1 to C2) or a US school grade (grade-8). The default is B2.",
)

text_or_json_option: Decorator = choice_option(
    "--format", ("text", "json"), "How to write the result."
)

baseline_option: Decorator = click.option(
    "--baseline", type=PATH, help="The baseline file, if it is not in the usual place."
)


def _request(paths: tuple[Path, ...], stdin_filename: Path | None, **others: Any) -> Request:
    on_disk = tuple(path for path in paths if path != _STDIN)
    if _STDIN not in paths and stdin_filename is None:
        return Request(paths=paths or (Path(),), **others)
    if _STDIN not in paths and on_disk:
        raise ReadlintError("--stdin-filename names standard input: pass - as the path, or none")
    stdin = sys.stdin.buffer.read(MAX_SIZE + 1) if sys.stdin else b""
    return Request(paths=on_disk, stdin=stdin, stdin_filename=stdin_filename, **others)


def _take(values: dict[str, Any], shape: type[Flags | Request]) -> dict[str, Any]:
    return {field.name: values.pop(field.name) for field in fields(shape) if field.name in values}


def _split_at_commas(values: Iterable[str]) -> Iterable[str]:
    for value in values:
        # A comma between braces belongs to the pattern.
        parts = [value] if "{" in value else value.split(",")
        yield from filter(None, map(str.strip, parts))


def _stacked(command: Command, *decorators: Decorator) -> Command:
    for decorate in reversed(decorators):
        command = decorate(command)
    return command
