from pathlib import Path

import click

from readlint_training.options import data_option, model_option, seed_option, work_option
from readlint_training.reader import teaching
from readlint_training.reader.ablation import measure_ablations
from readlint_training.reader.export import export_reader
from readlint_training.reader.fitting import Recipe, fit_reader
from readlint_training.reader.gathering import gather_training_set
from readlint_training.reader.grade_link import measure_grade_link

_steps_option = click.option(
    "--steps", type=click.IntRange(1), default=Recipe.steps, show_default=True
)


@click.group()
def command() -> None:
    """Train the reader model, on the featurizers in the work folder."""


@command.command()
@data_option
@work_option
@click.option("--epochs", type=click.IntRange(1), default=3, show_default=True)
@click.option("--sentences", type=click.IntRange(1), default=50_000, show_default=True)
@click.argument("teachers", nargs=-1)
def teach(data: Path, work: Path, epochs: int, sentences: int, teachers: tuple[str, ...]) -> None:
    """Fine-tune TEACHERS, and have them rate unlabelled text. A stopped run goes on where it was.

    Each is a Hugging Face model, by name or folder. The default is those of the shipped model.
    """
    texts = teaching.sentences_to_rate(data, work, sentences)
    for name in teachers or teaching.TEACHERS:
        agreement = teaching.teach(data, work, name, epochs, texts)
        click.echo(f"{name}: Spearman {agreement:.3f} on CEFR-SP's development split")


@command.command()
@data_option
@work_option
@_steps_option
@seed_option
@click.option("--name", default="readlint-en-1", show_default=True, help="For the manifest.")
@click.argument("output", type=click.Path(file_okay=False, path_type=Path))
def fit(data: Path, work: Path, steps: int, seed: int, name: str, output: Path) -> None:
    """Fit levels, pairs and gaze together, and write the bundle to OUTPUT."""
    training = gather_training_set(data, work)
    network = fit_reader(training, Recipe(steps=steps, seed=seed))
    export_reader(network, training, work / "featurizers", output, name)


@command.command()
@data_option
@work_option
@_steps_option
def ablate(data: Path, work: Path, steps: int) -> None:
    """Refit without each feature family and task, and measure on the development splits."""
    click.echo(measure_ablations(data, work, Recipe(steps=steps)))


@command.command()
@data_option
@model_option
def grades(data: Path, model: Path | None) -> None:
    """Check the link from levels to US grades against CLEAR's Lexile bands."""
    click.echo(measure_grade_link(data, model))
