import numpy as np
import pytest

from readlint.bundle.runtime import start_network
from readlint_training.custom.straightening import straightened
from readlint_training.papers.scorer import Layer, Scorer

ONE, ZERO = np.ones(1, np.float32), np.zeros(1, np.float32)
SQUEEZING = Scorer(4 * ONE, 2 * ONE, [Layer(ONE[None], ZERO, "Tanh")])
LEVELS = np.random.default_rng(0).normal(4, 1, 2000).astype(np.float32)


def run(scorer, levels):
    return start_network(scorer.to_onnx())(features=np.float32(levels)[:, None])[0]


def test_squeezed_scores_come_back_as_levels_and_keep_their_order():
    scorer = straightened(SQUEEZING, run(SQUEEZING, LEVELS), LEVELS)
    assert run(scorer, [2, 3, 4, 5, 6]) == pytest.approx([2, 3, 4, 5, 6], abs=0.05)
    assert (np.diff(run(scorer, np.linspace(-2, 10, 50))) > 0).all()


def test_scores_that_are_all_alike_are_left_alone():
    assert straightened(SQUEEZING, np.zeros_like(LEVELS), LEVELS) is SQUEEZING
