import numpy as np
import pytest

from readlint.bundle.runtime import start_network
from readlint.reader.model import load_model
from readlint_training.corpora.gaze import GazeSentence
from readlint_training.feature_cache import FeatureCache
from readlint_training.papers.gonzalez_garduno import experiments, training
from readlint_training.papers.gonzalez_garduno.gaze_task import GazeTask, gaze_task
from readlint_training.papers.gonzalez_garduno.networks import Variant
from readlint_training.papers.gonzalez_garduno.training import Run, accuracy, train_networks
from tests.training.samples import gaze_rows, write_csv

RANDOM = np.random.default_rng(0)
# The first of 20 features tells hard from easy, and also sets the reading time.
PAIRS = RANDOM.normal(5, 1, (600, 2, 20)).astype(np.float32)
PAIRS[:, 0, 0] += 3
SEEN = RANDOM.normal(5, 1, (500, 20)).astype(np.float32) + np.float32([1.5] + [0] * 19)
GAZE = GazeTask(SEEN, {"total_ms": np.where(np.arange(500) % 5, SEEN[:, 0] - 6.5, np.nan)})
RUNS = [Run(np.arange(100), np.arange(100, 200)), Run(np.arange(100, 200), np.arange(100))]
TEST = PAIRS[200:]

architectures = pytest.mark.parametrize("architecture", ["logistic", "mlp"])


@pytest.fixture(autouse=True)
def short_training(monkeypatch):
    monkeypatch.setattr(training, "FEWEST_STEPS", 150)


@architectures
def test_variants_learn_from_their_own_features_and_export_as_they_are(architecture):
    variants = [Variant(), Variant("total_ms"), Variant(features=np.arange(20) > 0)]
    networks = train_networks(architecture, variants, PAIRS, RUNS, GAZE, seed=0)
    single, multi, blind = accuracy(networks, 1, TEST)
    assert min(single, multi) > 85
    assert blind < 57
    for variant, logits in enumerate(networks.logits(1, TEST[:, 0]).numpy()):
        exported = start_network(networks.scorer(1, variant).to_onnx())(features=TEST[:, 0])[0]
        assert exported == pytest.approx(logits, abs=1e-4)


@architectures
def test_gaze_that_carries_the_signal_helps_a_small_sample(architecture):
    runs = [Run(np.arange(start, start + 4), np.arange(100, 200)) for start in (0, 4, 8)]
    variants = [Variant(), Variant("total_ms"), Variant("total_ms", is_shuffled=True)]
    networks = train_networks(architecture, variants, PAIRS, runs, GAZE, 0)
    single, multi, shuffled = np.mean([accuracy(networks, run, TEST) for run in range(3)], axis=0)
    assert multi > max(single, shuffled) + 2


def test_a_variant_is_the_same_whatever_trains_beside_it():
    def first_logits(*others):
        networks = train_networks("mlp", [Variant("total_ms"), *others], PAIRS, RUNS, GAZE, seed=3)
        return networks.logits(0, TEST[:, 0])[0].numpy()

    assert first_logits() == pytest.approx(first_logits(Variant()), abs=0.01)


@pytest.mark.parametrize(("per_word", "expected"), [(True, [1, -1]), (False, [-1, 1])])
def test_gaze_is_standardised_within_each_corpus(tmp_path, per_word, expected):
    def corpus(pace):
        timed = [("We went home.", 3 * pace), ("We all went home at six.", 2 * pace)]
        return [
            GazeSentence(tuple(text.split()), *np.full((3, len(text.split())), time))
            for text, time in timed
        ]

    cache = FeatureCache(load_model().featurizers, tmp_path)
    task = gaze_task([corpus(50.0), corpus(90.0)], cache, ["sentence_length"], per_word=per_word)
    assert task.times["total_ms"].tolist() == pytest.approx(2 * expected)


def test_one_command_gives_the_tables_and_plot(readlint_train, data_dir, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "FEWEST_STEPS", 3)
    monkeypatch.setattr(training, "CHECKPOINTS", 1)
    monkeypatch.setattr(training, "EPOCHS", 1)
    monkeypatch.setattr(experiments, "_SINGLE_FEATURE_STEPS", 3)
    gaze = write_csv(tmp_path / "dundee.csv", ["sentence", "word", "first pass"], gaze_rows(40))
    options = ["--data", data_dir, "--limit", 100, "--seeds", 2, "--gaze", gaze]
    output = readlint_train("gonzalez-garduno", *options).stdout
    titles = [line.partition(":")[0] for line in output.splitlines() if line.startswith("##")]
    assert titles == ["## Table 2", "## Table 3", "## Table 4", "## Figure 1"]
    assert "Multi-task LR, first pass" in output
    assert "total fixation" not in output
    assert (tmp_path / "results/gonzalez-garduno-figure-1.png").read_bytes().startswith(b"\x89PNG")
