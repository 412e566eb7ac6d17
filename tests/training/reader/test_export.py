"""A tiny recipe, from training through export to the Python API."""

import numpy as np
import pytest
import torch

import readlint
from readlint.reader.model import load_model
from readlint_training.corpora.gaze import GazeSentence
from readlint_training.corpora.levels import Levelled
from readlint_training.reader.encoding import encode_gaze, encode_sentences
from readlint_training.reader.examples import LEARNER_LEVELS, Examples
from readlint_training.reader.export import CALIBRATION, export_reader
from readlint_training.reader.fitting import Recipe, TrainingSet, fit_reader
from readlint_training.reader.word_inputs import WordInputs
from tests.sentences import EASY, HARD, OTHER_HARD

MIDDLING = "In 2020, Kubernetes and `kubectl` didn't change the well-known plan."
WORDS = ("The", "old", "magistrate", "adjourned", "it.")


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    featurizers = load_model().featurizers
    norms, rows = featurizers.words.norms, featurizers.words.rows
    profiles = np.column_stack([norms["syllables"], norms["zipf"] - 4]).astype(np.float32)
    words = WordInputs(
        torch.from_numpy(profiles),
        torch.zeros(len(norms), 2),
        rows(["tool"]).tolist(),
        torch.from_numpy(rows(["use", "utilize"]))[None],
        torch.full((len(norms),), 1e6),
    )
    rated = [Levelled(EASY, 1.5), Levelled(MIDDLING, 3), Levelled(HARD, 5.5)]
    examples = Examples({LEARNER_LEVELS: rated}, {"pairs": [(OTHER_HARD, EASY)]})
    times = np.array([50.0 * len(word) for word in WORDS])
    gaze = encode_gaze(featurizers, {"ours": [GazeSentence(WORDS, times, times + 9, times + 20)]})
    texts = examples.texts()
    training = TrainingSet(examples, texts, encode_sentences(featurizers, texts), gaze, words)
    draws = {LEARNER_LEVELS: (6, 1.0), "pairs": (1, 0.1)}
    network = fit_reader(training, Recipe(steps=150, draws=draws))
    folder = tmp_path_factory.mktemp("bundle")
    export_reader(network, training, featurizers.folder, folder, "tiny")
    return network, training, folder


@torch.no_grad()
def test_the_bundle_gives_the_networks_levels(trained):
    network, training, folder = trained
    features = training.sentences.features(network.words, torch.arange(len(training.texts)))
    expected = CALIBRATION.slope * network.level(features) + CALIBRATION.intercept
    levels = [one.level for one in readlint.score(training.texts, model=folder)]
    assert levels == pytest.approx(expected.tolist(), abs=2e-3)
    assert levels[:3] == pytest.approx([1.5, 3, 5.5], abs=0.6)


@torch.no_grad()
def test_the_bundle_gives_the_networks_reading_times(trained):
    network, training, folder = trained
    expected = network.gaze(training.gaze.words.features(network.words, torch.arange(len(WORDS))))
    [assessment] = readlint.score([" ".join(WORDS)], model=folder)
    times = [(word.first_pass_ms, word.go_past_ms, word.total_ms) for word in assessment.words]
    assert np.array(times) == pytest.approx(expected.numpy(), rel=5e-3)
    assert times[2][0] == pytest.approx(50 * len("magistrate"), rel=0.2)
