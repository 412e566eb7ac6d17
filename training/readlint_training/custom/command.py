from pathlib import Path
from typing import TYPE_CHECKING

import click

from readlint.features.sets import FEATURE_SETS
from readlint.output.escaping import printable
from readlint_training.corpora.fixations import MEASURES
from readlint_training.options import data_option, seed_option, work_option

if TYPE_CHECKING:
    from readlint_training.custom.recipe import Method


@click.command("train")
@click.option(
    "--pairs",
    metavar="FILE",
    multiple=True,
    help="Columns `hard` and `easy`. Or a corpus: onestop, wikipedia, wikisplit or legal.",
)
@click.option(
    "--levels",
    metavar="FILE",
    multiple=True,
    help="Columns `text` and `level` (A1 to C2, or 1 to 6). Or the corpus cefr-sp.",
)
@click.option(
    "--gaze",
    metavar="FILE",
    multiple=True,
    help="Columns `sentence`, `word` and any of the measures below. Or a corpus: zuco or provo.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder to write the bundle to.",
)
@click.option(
    "--method",
    type=click.Choice(["adapt", "perceptron", "logistic", "mlp"], case_sensitive=False),
    default="adapt",
    show_default=True,
    help="Adapt the shipped model and keep its causes, or train one of the papers' models.",
)
@click.option(
    "--features",
    type=click.Choice(list(FEATURE_SETS), case_sensitive=False),
    metavar="SET",
    help=f"For a paper's model, in place of all its features: {', '.join(FEATURE_SETS)}.",
)
@click.option(
    "--measure",
    type=click.Choice(MEASURES),
    help="What logistic or mlp predicts as its second task. The default is the last that you give.",
)
@click.option("--name", help="The bundle's name. The default is its folder's.")
@seed_option
@data_option
@work_option
def command(
    pairs: tuple[str, ...],
    levels: tuple[str, ...],
    gaze: tuple[str, ...],
    out: Path,
    method: "Method",
    features: str | None,
    measure: str | None,
    name: str | None,
    seed: int,
    data: Path,
    work: Path,
) -> None:
    """Train a model on CSV or TSV files, and export it as a bundle.

    A tenth of the examples is held out, to compare the new model with the shipped one.
    """
    if not (pairs or levels or gaze):
        raise click.UsageError("give --pairs, --levels or --gaze")
    if features and method == "adapt":
        raise click.UsageError("--features needs --method perceptron, logistic or mlp")
    if measure and not (gaze and method in ("logistic", "mlp")):
        raise click.UsageError("--measure needs --gaze, and --method logistic or mlp")

    from readlint_training.custom.examples import load_examples, split_examples
    from readlint_training.custom.held_out import measure_held_out
    from readlint_training.custom.recipe import Recipe
    from readlint_training.evaluation.listing import measures_table

    examples = load_examples(data, pairs, levels, gaze)
    click.echo(f"Read {examples}.", err=True)
    training, development, test = split_examples(examples, seed)
    recipe = Recipe(method, features, measure, seed, work)
    recipe.train(training, development, out, name or out.resolve().name)
    click.echo(measures_table("Held-out examples", measure_held_out(out, test)))
    click.echo(printable(f"Wrote {out}. Give it to readlint with --model."))
