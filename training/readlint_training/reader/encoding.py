"""Sentences and gaze data as tensors, measured once by the engine's own featurizers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from readlint.features.analysis import Analysis
from readlint.features.featurizers import Featurizers
from readlint.features.sentence_features import sentence_matrix
from readlint.features.word_features import word_matrix
from readlint.words.table import DIFFICULTY_KINDS
from readlint_training.corpora.gaze import GazeSentence
from readlint_training.reader.network import MEASURED_FEATURES, MEASURED_WORD_FEATURES

Difficulties = Callable[[Tensor], tuple[Tensor, Tensor]]


@dataclass(frozen=True)
class Units:
    """Sentences or words: the spoken tokens of each, and its features that are not learned."""

    rows: Tensor
    is_familiar: Tensor
    counts: Tensor
    measured: Tensor

    def features(self, difficulties: Difficulties, chosen: Tensor) -> Tensor:
        """[unit, feature], with the learned ones first, as the engine will work them out."""
        counts = self.counts[chosen]
        owners = torch.repeat_interleave(counts)
        shifts = self.counts.cumsum(0)[chosen] - counts.cumsum(0)
        tokens = torch.arange(len(owners)) + shifts[owners]
        own, familiar = difficulties(self.rows[tokens])
        own = torch.where(self.is_familiar[tokens, None], torch.minimum(own, familiar), own)
        totals = torch.zeros(len(chosen), DIFFICULTY_KINDS).index_add(0, owners, own)
        return torch.cat([totals, self.measured[chosen]], dim=1)


@dataclass(frozen=True)
class Gaze:
    words: Units
    times: Tensor
    """[word, measure], NaN where unknown."""
    corpora: Tensor
    """Each word's corpus, by number."""


def encode_sentences(featurizers: Featurizers, texts: Iterable[str]) -> Units:
    return _join(
        _columns(
            analysis, analysis.batch.sentence_ids, sentence_matrix(analysis, MEASURED_FEATURES)
        )
        for _, analysis in featurizers.analyse_texts(texts)
    )


def encode_gaze(featurizers: Featurizers, corpora: Mapping[str, Sequence[GazeSentence]]) -> Gaze:
    sentences = [sentence for corpus in corpora.values() for sentence in corpus]
    words = _join(
        _columns(analysis, word_ids, word_matrix(analysis, MEASURED_WORD_FEATURES, word_ids, count))
        for analysis, word_ids, count in featurizers.analyse_words([s.words for s in sentences])
    )
    times = [np.column_stack([s.first_pass_ms, s.go_past_ms, s.total_ms]) for s in sentences]
    sizes = [sum(len(sentence.words) for sentence in corpus) for corpus in corpora.values()]
    corpus_ids = torch.repeat_interleave(torch.tensor(sizes))
    return Gaze(words, torch.from_numpy(np.concatenate(times)).float(), corpus_ids)


def _columns(analysis: Analysis, unit_ids: np.ndarray, measured: np.ndarray) -> list[np.ndarray]:
    is_spoken = analysis.words.is_spoken
    counts = np.bincount(unit_ids[is_spoken], minlength=len(measured))
    return [analysis.words.rows[is_spoken], analysis.is_familiar[is_spoken], counts, measured]


def _join(batches: Iterable[list[np.ndarray]]) -> Units:
    return Units(*(torch.from_numpy(np.concatenate(part)) for part in zip(*batches, strict=True)))
