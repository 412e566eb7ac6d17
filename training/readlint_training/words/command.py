from pathlib import Path

import click
import numpy as np

from readlint.words.table import DIFFICULTY_FILE, DIFFICULTY_KINDS, NORMS_FILE, WordTable
from readlint_training.corpora.words import glasgow, kuperman
from readlint_training.options import data_option, model_option, work_option
from readlint_training.words.lexicon import build_lexicon, load_lexicon
from readlint_training.words.norms import build_norms

_COMMON_ZIPF = 3.0


@click.group()
def command() -> None:
    """Build and measure the word table."""


@command.command()
@data_option
@work_option
@click.option("--vectors", default="en_core_web_lg", show_default=True, help="A spaCy pipeline.")
def build(data: Path, work: Path, vectors: str) -> None:
    """Choose the vocabulary, and write each word's norms."""
    featurizers = work / "featurizers"
    build_lexicon(vectors, work, featurizers)
    norms = build_norms(data, load_lexicon(work))
    np.save(featurizers / NORMS_FILE, norms)
    # `reader fit` learns these.
    np.save(featurizers / DIFFICULTY_FILE, np.zeros((len(norms), 1 + DIFFICULTY_KINDS), np.float16))


@command.command()
@data_option
@model_option
def evaluate(data: Path, model: Path | None) -> None:
    """Compare the estimated ages of acquisition with Kuperman's norms."""
    from readlint.reader.model import load_model

    _report_ages(data, load_model(model).featurizers.words)


def _report_ages(data: Path, table: WordTable) -> None:
    norms, taught = kuperman(data), glasgow(data)
    words, measured = list(norms), np.array(list(norms.values()))
    is_common = table.zipf(words) >= _COMMON_ZIPF
    is_unseen = np.array([word not in taught for word in words])
    estimated = table.age(words)
    for name, chosen in {
        f"Common words (Zipf {_COMMON_ZIPF:.0f} and up)": is_common,
        "Common words that the Glasgow norms lack": is_common & is_unseen,
        "All words": np.ones_like(is_common),
    }.items():
        r = np.corrcoef(estimated[chosen], measured[chosen])[0, 1]
        error = (estimated - measured)[chosen].mean()
        click.echo(f"{name}: r = {r:.3f}, mean error {error:+.1f} years, {chosen.sum():,} words")
