"""The `readlint-train` command. It imports only the subcommand that is asked for."""

from typing import Any

import click

from readlint.cli.main import LazyGroup

_MODULES = {
    "fetch": "fetching.command",
    "train": "custom.command",
    "evaluate": "evaluation.command",
    "gonzalez-garduno": "papers.gonzalez_garduno.command",
    "howcroft-demberg": "papers.howcroft_demberg.command",
    "syntax": "syntax.command",
    "grammar": "grammar.command",
    "words": "words.command",
    "reader": "reader.command",
}


class _TrainingGroup(LazyGroup):
    """A plain install has this command too, but not the libraries behind it."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        try:
            return super().get_command(ctx, cmd_name)
        except ModuleNotFoundError as error:
            raise _needs_extra(error) from error

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ModuleNotFoundError as error:
            raise _needs_extra(error) from error


@click.group(
    cls=_TrainingGroup,
    modules={name: f"readlint_training.{module}" for name, module in _MODULES.items()},
)
def main() -> None:
    """Fetch corpora, rerun the papers, and train and evaluate models for readlint."""


def _needs_extra(error: ModuleNotFoundError) -> click.ClickException:
    return click.UsageError(f"{error.name} is missing: run `pip install 'readlint[train]'`")
