"""The `readlint-train` command. It imports only the subcommand that is asked for."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from readlint.cli.main import LazyGroup
from readlint.output.escaping import printable

# The summaries stand here so that --help loads no command, and so needs no training library.
_COMMANDS = {
    "fetch": ("fetching", "Download the public corpora."),
    "train": ("custom", "Train a model on your own pairs, levels or reading times."),
    "evaluate": ("evaluation", "Measure a model beside simple baselines."),
    "gonzalez-garduno": ("papers.gonzalez_garduno", "Rerun González-Garduño and Søgaard 2017."),
    "howcroft-demberg": ("papers.howcroft_demberg", "Rerun Howcroft and Demberg 2017."),
    "words": ("words", "Rebuild the shipped model's word table."),
    "syntax": ("syntax", "Rebuild its tagger and dependency parser."),
    "grammar": ("grammar", "Rebuild its incremental parser's grammar."),
    "reader": ("reader", "Rebuild its reader model."),
}


class _TrainingGroup(LazyGroup):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        with _plain_errors():
            return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        with _plain_errors():
            return super().invoke(ctx)


@click.group(
    cls=_TrainingGroup,
    modules={name: f"readlint_training.{part}.command" for name, (part, _) in _COMMANDS.items()},
)
def main() -> None:
    """Fetch corpora, rerun the papers, and train and evaluate models for readlint."""


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        # A plain install has this command too, but not the libraries behind it.
        _fail(f"{error.name} is missing: run `pip install 'readlint[train]'`")
    except OSError as error:
        if error.filename is None:
            raise
        _fail(f"{error.filename}: {error.strerror}")


def _fail(message: str) -> NoReturn:
    click.echo(f"error: {printable(message)}", err=True)
    sys.exit(2)
