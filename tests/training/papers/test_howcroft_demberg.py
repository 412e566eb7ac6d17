import numpy as np
import pytest

from readlint.bundle.runtime import start_network
from readlint_training.corpora.pairs import Pair
from readlint_training.papers.howcroft_demberg.experiments import FEATURES, cross_validate
from readlint_training.papers.howcroft_demberg.perceptron import (
    EPOCHS,
    balance_signs,
    train_perceptrons,
)


def noise(*shape):
    return np.random.default_rng(1).normal(size=shape).astype(np.float32)


def test_each_perceptron_of_a_batch_is_the_textbook_one():
    differences, labels = balance_signs(noise(40, 2, 3) + np.float32([[1, 0, 0.5], [0, 0, 0]]), 0)
    is_training = np.array([[True] * 40, [True, False] * 20])
    sets = np.array([[True, True, True], [False, True, True]])
    trained = train_perceptrons(differences, labels, is_training, sets, seed=7)

    scale = differences[is_training[1]].std(axis=0)
    weights, history, random = np.zeros(3), [], np.random.default_rng(7)
    for pair in np.concatenate([random.permutation(40) for _ in range(EPOCHS)]):
        if is_training[1, pair]:
            example = differences[pair] / scale * sets[1]
            if labels[pair] * (weights @ example) <= 0:
                weights = weights + labels[pair] * example
            history.append(weights)
    assert labels.sum() == 0
    assert trained.weights[1, 1] == pytest.approx(np.mean(history, axis=0) / scale, rel=1e-4)

    exported = start_network(trained.scorer(1, 1).to_onnx())(features=differences)[0]
    assert exported == pytest.approx(trained.scores(1, differences)[:, 1], abs=1e-5)


def test_only_the_sets_with_the_telling_feature_beat_chance():
    features = noise(200, 2, len(FEATURES))
    features[:, 0, FEATURES.index("max_integration_cost")] += 4
    pairs = [Pair(f"hard {n}", f"easy {n}", f"{n}") for n in range(200)]
    outcome = cross_validate(pairs, features, 0)
    assert min(outcome.accuracy("INTEGRATIONCOST"), outcome.accuracy("FULLMODEL")) > 95
    assert outcome.accuracy("BASE+SURPRISAL+EMBED") < 60
    assert outcome.accuracy("Longer is harder") == 50


def test_one_command_gives_the_tables_and_plots(readlint_train, data_dir, tmp_path):
    output = readlint_train("howcroft-demberg", "--data", data_dir, "--limit", 100).stdout
    [row] = [line.split("|") for line in output.splitlines() if line.startswith("| BASELINE ")]
    assert float(row[-2]) > 65
    assert "McNemar" in output
    assert (tmp_path / "results/howcroft-demberg.md").read_text("utf-8") + "\n" == output
    assert len(list(tmp_path.glob("results/howcroft-demberg-figure-[123].png"))) == 3
