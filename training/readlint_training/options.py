"""Options that the training commands share."""

from pathlib import Path

import click

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="READLINT_DATA_DIR",
    show_envvar=True,
    default="data",
    show_default=True,
    help="The folder of corpora, as `readlint-train fetch` fills it.",
)

work_option = click.option(
    "--work",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="READLINT_WORK_DIR",
    show_envvar=True,
    default="work",
    show_default=True,
    help="The folder for cached features and other work in progress.",
)
