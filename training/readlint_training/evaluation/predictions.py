"""What a bundle and the baselines make of some text. The bundle is asked as a user would ask."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

import readlint
from readlint.levels import DEFAULT_TARGET
from readlint.prose.splitting import split_sentences
from readlint.reader.model import load_model
from readlint.rules.hard_sentence import is_hard

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

LENGTH, FLESCH_KINCAID, MODEL = "Length", "Flesch-Kincaid", "Model"
SHIPPED = "Shipped model"

Values = NDArray[np.float64]

_BATCH = 2000


@dataclass(frozen=True)
class Predictions:
    scores: dict[str, Values]
    """For each baseline and the model. Higher is harder, and the model's scores are levels."""
    is_flagged: NDArray[np.bool_]
    """At the default target."""


def predict(model: Path | None, sentences: Sequence[str]) -> Predictions:
    judged = [
        (found.level, is_hard(found.level, found.grade, found.word_count, DEFAULT_TARGET))
        for found in _assessments(model, sentences)
    ]
    levels, flags = np.array(judged, float).T
    grades = load_model(model).featurizers.matrix(sentences, ["flesch_kincaid_grade"])[:, 0]
    lengths = np.array([len(sentence) for sentence in sentences], float)
    return Predictions(
        {LENGTH: lengths, FLESCH_KINCAID: grades.astype(float), MODEL: levels}, flags > 0
    )


def scores_by_text(model: Path | None, texts: Sequence[str]) -> dict[str, list[Values]]:
    """The scores of each text's sentences."""
    sentences = list(map(sentences_in, texts))
    scores = predict(model, [sentence for own in sentences for sentence in own]).scores
    ends = list(accumulate(map(len, sentences)))
    return {name: np.split(values, ends[:-1]) for name, values in scores.items()}


def sentences_in(text: str) -> list[str]:
    """At least one. A line break ends a paragraph."""
    lines = text.splitlines()
    return [line[start:end] for line in lines for start, end in split_sentences(line)] or [text]


def predict_total_times(model: Path | None, sentences: Sequence[Sequence[str]]) -> Values | None:
    """Each word's total reading time, or None if the bundle predicts no times."""
    times = []
    assessments = _assessments(model, [" ".join(words) for words in sentences])
    for words, assessment in zip(sentences, assessments, strict=True):
        if assessment.reading_time_ms is None:
            return None
        # Readers saw words split at spaces, and one of those can hold several of ours.
        ends = list(accumulate(len(word) + 1 for word in words))
        seen_as = np.searchsorted(ends, [word.start for word in assessment.words], side="right")
        own = [word.total_ms or 0.0 for word in assessment.words]
        times.append(np.bincount(seen_as, own, len(words)))
    return np.concatenate(times, dtype=float)


def _assessments(model: Path | None, sentences: Sequence[str]) -> Iterator["Assessment"]:
    with tqdm(
        desc="Scoring", total=len(sentences), unit=" sentences", leave=False, disable=None
    ) as progress:
        for start in range(0, len(sentences), _BATCH):
            batch = readlint.score(sentences[start : start + _BATCH], model=model)
            yield from batch
            progress.update(len(batch))
