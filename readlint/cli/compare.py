import sys

import click

from readlint.cli.given_text import markup_option, read_given
from readlint.cli.options import settings_options, text_or_json_option
from readlint.config.flags import Flags
from readlint.output.comparison import comparison_json, comparison_text
from readlint.output.json_format import dump
from readlint.output.streams import as_text, write_text
from readlint.output.terminal import Terminal


@click.command("compare")
@click.argument("old")
@click.argument("new")
@text_or_json_option
@markup_option
@settings_options
def command(old: str, new: str, format: str | None, flags: Flags) -> None:
    """Say whether a rewrite is easier, and why.

    OLD and NEW are each one or more sentences in quotes, a file, or - for standard input.
    A version is as hard as its hardest sentence.
    """
    if old == new == "-":
        raise click.UsageError("only one of OLD and NEW can come from standard input")
    before = read_given(old, "the old text", flags)
    after = read_given(new, "the new text", flags)

    from readlint.reader.comparison import compare

    comparison = compare(
        [reading.assessment for reading in before], [reading.assessment for reading in after]
    )
    if format == "json":
        write_text(dump(comparison_json(comparison, before, after)))
    else:
        write_text(as_text(comparison_text(comparison, before, after, Terminal.of(sys.stdout))))
