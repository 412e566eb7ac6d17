import numpy as np
import pytest

from readlint_training.papers.significance import (
    bonferroni,
    difference_interval,
    mcnemar,
    paired_t_test,
    stars,
)


def test_mcnemar_counts_only_disagreements():
    first = np.array([True] * 6 + [True, False] * 50)
    second = np.array([False] * 6 + [True, False] * 50)
    assert mcnemar(first, second) == pytest.approx(2 * 0.5**6)
    assert mcnemar(first, first) == 1


def test_the_t_test_pairs_its_runs():
    runs = np.array([10.0, 50.0, 90.0])
    # With two degrees of freedom, p = 1 - t / sqrt(2 + t^2), and here t^2 = 12.
    assert paired_t_test(runs + np.array([1, 2, 3]), runs) == pytest.approx(1 - (12 / 14) ** 0.5)
    assert paired_t_test(runs, runs) == 1


def test_correction_and_stars():
    assert [stars(bonferroni(p, 5)) for p in (0.5, 0.02, 0.004, 0.001, 1e-5)] == [
        *("", "", "*", "**", "***")
    ]


def test_the_interval_resamples_both_sides_together():
    second = np.array([[0.0, 10], [500, 10], [90, 10]])
    assert difference_interval(second + np.array([20, 0]), second, 0) == pytest.approx((2, 2))
