from pathlib import Path

import click

from readlint.reader.model import load_model
from readlint.syntax.incremental.grammar import save_grammar
from readlint_training.grammar import evaluation
from readlint_training.grammar.learning import general_frequencies, learn_grammar, weighted_trees
from readlint_training.options import data_option, model_option, work_option
from readlint_training.syntax.silver import SilverSentence, Split, read_silver


@click.group()
def command() -> None:
    """Learn and measure the incremental parser's grammar."""


@command.command()
@data_option
@work_option
def fit(data: Path, work: Path) -> None:
    """Learn rules from the treebanks, and words from the teacher-labelled text too."""
    silver = _labelled(work, "train")
    grammar = learn_grammar(list(weighted_trees(data)), silver, general_frequencies())
    save_grammar(grammar, work / "featurizers")
    click.echo(
        f"{grammar.tag_count} tags, {len(grammar.labels):,} symbols and "
        f"{len(grammar.lexicon.entries):,} lexicon entries, in {work / 'featurizers'}"
    )


@command.command()
@work_option
@model_option
def beam(work: Path, model: Path | None) -> None:
    """Compare the shipped beam with wider ones, on held-out documents."""
    sentences = [sentence.forms for sentence in _labelled(work, "held-out")]
    click.echo(evaluation.beam_table(load_model(model).featurizers.grammar, sentences))


@command.command()
@data_option
@model_option
def evaluate(data: Path, model: Path | None) -> None:
    """Measure the parser on SyntaxGym, SAP and MCTB."""
    grammar = load_model(model).featurizers.grammar
    for table in evaluation.syntax_gym_table, evaluation.sap_table, evaluation.bracket_table:
        click.echo(table(grammar, data))


def _labelled(work: Path, split: Split) -> list[SilverSentence]:
    sentences = list(read_silver(work, split))
    if not sentences:
        raise click.UsageError(f"{work} has no labelled text: run `readlint-train syntax label`")
    return sentences
