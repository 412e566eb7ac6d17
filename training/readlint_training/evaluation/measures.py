"""How well a bundle agrees with each kind of human judgement."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.stats import rankdata

from readlint.levels import DEFAULT_TARGET
from readlint_training.corpora.gaze import GazeSentence
from readlint_training.corpora.levels import Levelled, Passage
from readlint_training.corpora.pairs import Pair, both_sides
from readlint_training.evaluation.predictions import (
    FLESCH_KINCAID,
    LENGTH,
    MODEL,
    Values,
    predict,
    predict_total_times,
    scores_by_text,
)

LENGTH_AND_FREQUENCY = "Length and frequency"

_DECIMALS = 4
"""Finer differences are rounding noise, which must not break a tie."""


@dataclass(frozen=True)
class Measure:
    name: str
    items: int
    values: dict[str, float | None]
    """For the model and for the baselines that apply. None where the data allow no figure."""


def measure_levels(model: Path | None, name: str, rated: Sequence[Levelled]) -> list[Measure]:
    human = np.array([sentence.level for sentence in rated])
    found = predict(model, [sentence.text for sentence in rated])
    ranks = {by: _correlation(rankdata(s), rankdata(human)) for by, s in found.scores.items()}

    def mean(label: str, values: Values) -> Measure:
        figure = float(values.mean()) if len(values) else None
        return Measure(f"{name}, {label}", len(values), {MODEL: figure})

    flagged, target = np.where(found.is_flagged, 100.0, 0.0), DEFAULT_TARGET.step
    return [
        Measure(f"{name}, Spearman", len(rated), ranks),
        mean("mean signed error in levels", found.scores[MODEL] - human),
        mean("C1 and C2 flagged at B2, %", flagged[human >= target + 1]),
        mean("A1 to B1 flagged at B2, %", flagged[human <= target - 1]),
    ]


def measure_pairs(model: Path | None, name: str, pairs: Sequence[Pair]) -> list[Measure]:
    """A side is as hard as its hardest sentence, and a tie counts as half right."""
    accuracies: dict[str, float | None] = {}
    for by, scores in scores_by_text(model, both_sides(pairs)).items():
        hard, easy = np.reshape([own.max() for own in scores], (-1, 2)).T
        accuracies[by] = float(50 + 50 * np.sign((hard - easy).round(_DECIMALS)).mean())
    return [Measure(f"{name}, ranked rightly, %", len(pairs), accuracies)]


def measure_passages(model: Path | None, name: str, passages: Sequence[Passage]) -> list[Measure]:
    """A passage scores the mean of its sentences, but keeps its published Flesch-Kincaid grade."""
    difficulty = np.array([-passage.ease for passage in passages])
    by_sentence = scores_by_text(model, [passage.text for passage in passages])
    scores = {by: [own.mean() for own in found] for by, found in by_sentence.items()}
    scores[FLESCH_KINCAID] = [passage.flesch_kincaid_grade for passage in passages]
    correlations = {by: _correlation(np.array(own), difficulty) for by, own in scores.items()}
    return [Measure(f"{name}, r with human difficulty", len(passages), correlations)]


def measure_gaze(model: Path | None, name: str, sentences: Sequence[GazeSentence]) -> list[Measure]:
    """The regression is fitted to the very words that it is measured on, which favours it."""
    from wordfreq import zipf_frequency

    times = np.concatenate([sentence.total_ms for sentence in sentences])
    is_known = np.isfinite(times)
    words = [word for sentence in sentences for word in sentence.words]
    design = np.array([(len(word), zipf_frequency(word, "en"), 1) for word in words])[is_known]
    times = times[is_known]
    predicted = predict_total_times(model, [sentence.words for sentence in sentences])
    correlations = {
        LENGTH: _correlation(design[:, 0], times),
        LENGTH_AND_FREQUENCY: _correlation(design @ np.linalg.lstsq(design, times)[0], times),
        MODEL: None if predicted is None else _correlation(predicted[is_known], times),
    }
    return [Measure(f"{name}, r with each word's total time", len(times), correlations)]


def _correlation(first: Values, second: Values) -> float | None:
    if len(first) < 2 or not np.ptp(first) or not np.ptp(second):
        return None
    return float(np.corrcoef(first, second)[0, 1])
