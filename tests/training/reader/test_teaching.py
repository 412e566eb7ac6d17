"""A tiny transformer stands in for the teachers, which would have to be downloaded."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from transformers import BertConfig, BertModel, BertTokenizer

from readlint.errors import ReadlintError
from readlint.reader.model import load_model
from readlint_training.corpora.levels import Levelled
from readlint_training.reader.teacher import fine_tune
from readlint_training.reader.teaching import taught_levels, taught_vectors
from readlint_training.words.lexicon import Lexicon

RATED = [Levelled("the dog ran", 1.0), Levelled("the tort lapsed", 4.0)] * 32


@pytest.fixture
def tiny(tmp_path):
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "dog", "ran", "tort", "lapsed"]
    config = BertConfig(
        vocab_size=len(words),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=32,
    )
    BertModel(config).save_pretrained(tmp_path / "tiny")
    BertTokenizer({word: row for row, word in enumerate(words)}).save_pretrained(tmp_path / "tiny")
    return str(tmp_path / "tiny")


def test_a_teacher_learns_levels_and_a_finished_run_is_kept(tiny, tmp_path):
    texts = ["the tort lapsed", "the dog ran"]
    hard, easy = fine_tune(tiny, RATED, 150, tmp_path / "run.pt").levels(texts)
    assert hard > easy + 1

    upside_down = [Levelled(text, 5 - level) for text, level in RATED]
    assert fine_tune(tiny, upside_down, 150, tmp_path / "run.pt").levels(texts) == [hard, easy]


def test_the_command_leaves_levels_and_vectors_for_the_reader(
    tiny, tmp_path, data_dir, readlint_train
):
    with pytest.raises(ReadlintError, match="reader teach"):
        taught_levels(tmp_path)

    words = np.array(["tort", "dog", *["the dog ran"] * 40])
    lexicon = Lexicon(words, *np.zeros((3, len(words))))
    np.savez(tmp_path / "lexicon.npz", **vars(lexicon))
    shutil.copytree(load_model().featurizers.folder, tmp_path / "featurizers")
    options = "--data", data_dir, "--work", tmp_path, "--epochs", 1, "--sentences", 20
    result = readlint_train("reader", "teach", *options, tiny)

    assert "Spearman" in result.output
    assert len(taught_levels(tmp_path)) == 20
    vectors = taught_vectors(tmp_path, lexicon)
    assert vectors[2] == pytest.approx(vectors[3], abs=1e-6)
    assert vectors[0] != pytest.approx(vectors[1], abs=1e-3)
    with pytest.raises(ReadlintError, match="reader teach"):
        taught_vectors(tmp_path, replace(lexicon, words=words[::-1]))
