"""The second task: predict a sentence's reading time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from readlint.errors import ReadlintError
from readlint_training.corpora.fixations import MEASURES
from readlint_training.corpora.gaze import GazeSentence
from readlint_training.feature_cache import FeatureCache
from readlint_training.papers.scorer import Floats

_FEWEST_WORDS = 3
"""Anything shorter is a fragment, whose mean is mostly noise."""


@dataclass(frozen=True)
class GazeTask:
    features: Floats
    times: dict[str, Floats]
    """By measure, for the measures that the corpora have. NaN where unknown."""


def gaze_task(
    corpora: Sequence[Sequence[GazeSentence]],
    cache: FeatureCache,
    names: Sequence[str],
    *,
    per_word: bool = True,
) -> GazeTask:
    """Times are standardised within each corpus, since each has its own readers and pace."""
    corpora = [[s for s in corpus if len(s.words) >= _FEWEST_WORDS] for corpus in corpora]
    times = {
        measure: np.concatenate([_standard_times(corpus, measure, per_word) for corpus in corpora])
        for measure in MEASURES
    }
    times = {measure: values for measure, values in times.items() if np.isfinite(values).any()}
    if not times:
        raise ReadlintError(f"the gaze data need timed sentences of {_FEWEST_WORDS} words or more")
    texts = [sentence.text for corpus in corpora for sentence in corpus]
    return GazeTask(cache.matrix(texts, names), times)


def _standard_times(corpus: Sequence[GazeSentence], measure: str, per_word: bool) -> Floats:
    times = np.array([_mean(getattr(sentence, measure)) for sentence in corpus], np.float32)
    if not per_word:
        times *= [len(sentence.words) for sentence in corpus]
    known = times[np.isfinite(times)]
    if len(np.unique(known)) < 2:
        return np.full_like(times, np.nan)
    return np.asarray((times - known.mean()) / known.std(), np.float32)


def _mean(times: NDArray[np.float64]) -> float:
    return float(np.nanmean(times)) if np.isfinite(times).any() else np.nan
