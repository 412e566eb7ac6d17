"""The options and the output that both papers' commands share."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from readlint_training.options import data_option, seed_option, work_option
from readlint_training.tables import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_OPTIONS = (
    data_option,
    work_option,
    seed_option,
    click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        default="results",
        show_default=True,
        help="The folder for the tables and plots.",
    ),
    click.option(
        "--wikipedia",
        type=click.Path(exists=True, path_type=Path),
        help="A full corpus to use in place of the samples: a folder of Kauchak's normal* and "
        "simple* files, or a file of Hwang's alignments.",
    ),
    click.option(
        "--limit",
        type=click.IntRange(min=100),
        help="Take at most this many pairs from each corpus, for a quick trial.",
    ),
)


def paper_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def report(out: Path, paper: str, tables: Iterable[Table], plots: Mapping[str, "Figure"]) -> None:
    text = "\n".join(map(str, tables))
    click.echo(text)
    (out / f"{paper}.md").write_text(text, "utf-8")
    for name, plot in plots.items():
        plot.savefig(out / f"{paper}-{name}.png", dpi=90, metadata={"Software": None})
    click.echo(f"The tables and plots are in {out}.", err=True)
