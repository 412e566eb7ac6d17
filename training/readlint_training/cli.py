"""The `readlint-train` command. It imports only the subcommand that is asked for."""

from typing import Any

import click

from readlint.cli.main import LazyGroup
from readlint.errors import ReadlintError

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


class _PlainErrors(click.Group):
    """Turns the usual mishaps into one line each, before `LazyGroup` takes them for a crash."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ModuleNotFoundError as error:
            # A plain install has this command too, but not the libraries behind it.
            advice = "in a clone of readlint, run `pip install '.[train]'`"
            raise ReadlintError(f"{error.name} is missing: {advice}") from error
        except OSError as error:
            if error.filename is None:
                raise
            raise ReadlintError(f"{error.filename}: {error.strerror}") from error


class _TrainingGroup(LazyGroup, _PlainErrors):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])


@click.group(
    cls=_TrainingGroup,
    modules={name: f"readlint_training.{part}.command" for name, (part, _) in _COMMANDS.items()},
)
def main() -> None:
    """Fetch corpora, rerun the papers, and train and evaluate models for readlint."""
