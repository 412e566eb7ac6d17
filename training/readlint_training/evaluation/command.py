import json
from dataclasses import asdict
from pathlib import Path
from typing import Literal

import click

from readlint_training.options import EXISTING_FILE, data_option


@click.command("evaluate")
@click.option(
    "--model",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A bundle's folder. The default is the shipped model.",
)
@click.option(
    "--split",
    type=click.Choice(["dev", "test"], case_sensitive=False),
    default="dev",
    show_default=True,
    help="Which part of the public corpora. Keep `test` for final figures.",
)
@click.option("--pairs", type=EXISTING_FILE, multiple=True, help="Your own sentence pairs.")
@click.option("--levels", type=EXISTING_FILE, multiple=True, help="Your own rated sentences.")
@click.option("--gaze", type=EXISTING_FILE, multiple=True, help="Your own reading times.")
@click.option(
    "--format", "output", type=click.Choice(["text", "json"]), default="text", show_default=True
)
@data_option
def command(
    model: Path | None,
    split: Literal["dev", "test"],
    pairs: tuple[Path, ...],
    levels: tuple[Path, ...],
    gaze: tuple[Path, ...],
    output: str,
    data: Path,
) -> None:
    """Measure a model beside the length and Flesch-Kincaid baselines.

    It is measured on the public corpora, or on your own CSV or TSV files if you name any.
    """
    from readlint.bundle.manifest import read_manifest
    from readlint_training.custom.files import read_gaze, read_levels, read_pairs
    from readlint_training.evaluation.listing import measures_table
    from readlint_training.evaluation.measures import measure_gaze, measure_levels, measure_pairs
    from readlint_training.evaluation.suite import measure_public

    name = read_manifest(model).name
    measures = [
        *(m for path in pairs for m in measure_pairs(model, path.name, read_pairs(path))),
        *(m for path in levels for m in measure_levels(model, path.name, read_levels(path))),
        *(m for path in gaze for m in measure_gaze(model, path.name, read_gaze(path))),
    ] or list(measure_public(model, data, split))
    if output == "json":
        results = {"version": 1, "model": name, "measures": list(map(asdict, measures))}
        click.echo(json.dumps(results, indent=2))
    else:
        click.echo(measures_table(name, measures))
