"""The papers' significance tests."""

import numpy as np
from numpy.typing import NDArray
from scipy import stats

_RESAMPLES = 2000


def paired_t_test(first: NDArray[np.float64], second: NDArray[np.float64]) -> float:
    """The two-sided p-value."""
    if np.ptp(first - second) < 1e-9:
        return float(np.allclose(first, second))
    return float(stats.ttest_rel(first, second).pvalue)


def mcnemar(first: NDArray[np.bool_], second: NDArray[np.bool_]) -> float:
    """The exact two-sided p-value, given which examples each of two models got right."""
    wins, losses = int((first & ~second).sum()), int((second & ~first).sum())
    return float(stats.binomtest(wins, wins + losses).pvalue) if wins + losses else 1.0


def bonferroni(p_value: float, comparisons: int) -> float:
    return min(1.0, p_value * comparisons)


def difference_interval(
    first: NDArray[np.float64], second: NDArray[np.float64], seed: int
) -> tuple[float, float]:
    """A 95% bootstrap interval for a difference of means, resampling whole clusters.

    Each argument is [cluster, 2]: the sum of that cluster's values, and their number.
    """
    drawn = np.random.default_rng(seed).integers(len(first), size=(_RESAMPLES, len(first)))
    means = [np.divide(*totals[drawn].sum(axis=1).T) for totals in (first, second)]
    low, high = np.percentile(means[0] - means[1], [2.5, 97.5])
    return float(low), float(high)


def stars(p_value: float) -> str:
    return "*" * sum(p_value < limit for limit in (0.05, 0.01, 0.001))
