"""A tiny parser, from training through export to the engine."""

import pytest
import torch

from readlint.reader.model import load_model
from readlint.syntax.dependencies import EMBEDDED_WORDS, DependencyParser
from readlint.tokens.batch import TokenBatch
from readlint_training.syntax.export import export_parser
from readlint_training.syntax.fitting import encode, fit_parser, targets
from readlint_training.syntax.silver import SilverSentence

NOUNS, VERBS = ("dog", "cat", "plan", "court"), ("saw", "changed", "liked")
SILVER = [
    SilverSentence(
        ["The", subject, verb, "a", thing, "."],
        ["DT", "NN", "VBD", "DT", "NN", "."],
        [1, 2, 2, 4, 2, 2],
        ["det", "nsubj", "ROOT", "det", "dobj", "punct"],
    )
    for subject in NOUNS
    for verb in VERBS
    for thing in NOUNS
]


@pytest.fixture(scope="module")
def fit(tmp_path_factory):
    vocabulary = load_model().featurizers.words.vocabulary
    vectors = torch.randn(EMBEDDED_WORDS, 4, generator=torch.Generator().manual_seed(0))
    checkpoint = tmp_path_factory.mktemp("work") / "parser.pt"
    return lambda: fit_parser(SILVER, vocabulary, vectors, 70, checkpoint)


@torch.no_grad()
def assert_exports_faithfully(network, folder):
    export_parser(network, folder)
    batch = TokenBatch([sentence.forms for sentence in SILVER])
    inputs = encode(batch, load_model().featurizers.words.vocabulary)
    trees = DependencyParser(folder).parse(batch, inputs)
    tags, heads, labels = targets(SILVER)
    assert trees.tags.tolist() == tags.tolist()
    assert (trees.heads - batch.starts[batch.sentence_ids]).tolist() == heads.tolist()
    assert trees.labels.tolist() == labels.tolist()


def test_the_exported_parser_gives_the_trees_that_it_learned(fit, tmp_path):
    assert_exports_faithfully(fit(), tmp_path)


def test_a_second_run_goes_on_from_the_checkpoint(fit, tmp_path, monkeypatch):
    fit()
    monkeypatch.delattr("readlint_training.syntax.fitting._loss")
    assert_exports_faithfully(fit(), tmp_path)


def test_fitting_needs_labelled_text(readlint_train):
    assert "syntax label" in readlint_train("syntax", "fit", "--work", "work", exit_code=2).output
