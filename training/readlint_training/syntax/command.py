from pathlib import Path

import click
import torch

from readlint.reader.model import load_model
from readlint.words.vocabulary import Vocabulary
from readlint_training.options import data_option, model_option, work_option
from readlint_training.syntax.evaluation import compare_parsers
from readlint_training.syntax.export import export_parser
from readlint_training.syntax.fitting import fit_parser
from readlint_training.syntax.silver import read_silver
from readlint_training.syntax.teacher import TRAINING_TOKENS, label_sources
from readlint_training.words.lexicon import load_lexicon


@click.group()
def command() -> None:
    """Distil the tagger and dependency parser from spaCy."""


@command.command()
@data_option
@work_option
@click.option("--teacher", default="en_core_web_trf", show_default=True, help="A spaCy pipeline.")
@click.argument("sources", nargs=-1, type=click.Choice(list(TRAINING_TOKENS)))
def label(data: Path, work: Path, teacher: str, sources: tuple[str, ...]) -> None:
    """Have the teacher label text. A stopped run goes on where it was."""
    label_sources(data, work, teacher, sources or TRAINING_TOKENS)


@command.command()
@work_option
@click.option("--epochs", type=click.IntRange(1), default=20, show_default=True)
def fit(work: Path, epochs: int) -> None:
    """Train the student on the labelled text. A stopped run goes on where it was."""
    sentences = list(read_silver(work, "train"))
    if not sentences:
        raise click.UsageError(f"{work} has no labelled text: run `readlint-train syntax label`")
    words = sum(form[0].isalnum() for sentence in sentences for form in sentence.forms)
    click.echo(f"{len(sentences):,} sentences, {words:,} words", err=True)
    featurizers = work / "featurizers"
    vectors = torch.from_numpy(load_lexicon(work).vectors).float()
    checkpoint = work / f"parser-{epochs}.pt"
    network = fit_parser(sentences, Vocabulary.load(featurizers), vectors, epochs, checkpoint)
    export_parser(network, featurizers)


@command.command()
@data_option
@work_option
@model_option
@click.option("--peer", default="en_core_web_sm", show_default=True, help="A spaCy pipeline.")
def evaluate(data: Path, work: Path, model: Path | None, peer: str) -> None:
    """Measure agreement with the teacher on held-out documents, gold tags and speed."""
    for line in compare_parsers(data, work, load_model(model).featurizers, peer):
        click.echo(line)
