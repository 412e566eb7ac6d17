"""Options that the training commands share."""

from pathlib import Path

import click

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _default_work() -> Path:
    from readlint.checking.cache import cache_folder

    return cache_folder() / "training"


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
    default=_default_work,
    show_default="`training` in readlint's cache folder",
    help="The folder for cached features and other work in progress.",
)

model_option = click.option(
    "--model", type=click.Path(path_type=Path), help="A bundle. [default: shipped]"
)

seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    metavar="NUMBER",
    default=0,
    show_default=True,
    help="The same seed and data give the same result.",
)
