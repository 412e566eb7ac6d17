import sys

import click

from readlint.cli.given_text import markup_option, read_given
from readlint.cli.options import settings_options, text_or_json_option
from readlint.config.flags import Flags
from readlint.output.explanation import explanation_json, explanation_text
from readlint.output.json_format import dump
from readlint.output.streams import as_text, write_text
from readlint.output.terminal import Terminal


@click.command("explain")
@click.argument("text", nargs=-1, required=True)
@text_or_json_option
@markup_option
@settings_options
def command(text: tuple[str, ...], format: str | None, flags: Flags) -> None:
    """Show why a sentence is hard, and where readers slow down.

    TEXT is one or more sentences, a file, or - for standard input.
    """
    readings = read_given(" ".join(text), "the text", flags)
    if format == "json":
        write_text(dump(explanation_json(readings)))
    else:
        write_text(as_text(explanation_text(readings, Terminal.of(sys.stdout))))
