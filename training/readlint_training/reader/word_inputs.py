"""What the word network is told about each word of the vocabulary."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.preprocessing import scale
from torch import Tensor

from readlint.words.vocabulary import UNKNOWN
from readlint_training.reader.examples import word_ratings
from readlint_training.words.lexicon import Lexicon
from readlint_training.words.norms import FAMILIAR_WORDS, spread_ratings, word_profiles
from readlint_training.words.technical_terms import technical_terms

_STAND_IN_FOR_UNKNOWN = 1.5  # The Zipf value below which words stand for those that we lack.
_VECTOR_LENGTH = 4.0
_COMMON_WORDS = 8_000
_RARE_WORDS = 50_000
_NEIGHBOURS = 8
_RARER_BY = 1.0
_EVERYDAY_ZIPF = 4.7
_TERM_CEILING, _EVERYDAY_CEILING, _NO_CEILING = 3.0, 10.0, 1e6


@dataclass(frozen=True)
class WordInputs:
    profiles: Tensor
    vectors: Tensor
    """spaCy's, and then the teachers'."""
    familiar_rows: list[int]
    rarer_pairs: Tensor
    """[pair, 2]: the rows of a word, and of a like word that is at least ten times as rare."""
    ceilings: Tensor
    """For each row, the most that its difficulties can be, as a multiple of a familiar word's."""


def gather_word_inputs(
    data: Path, lexicon: Lexicon, norms: NDArray[Any], taught_vectors: NDArray[Any]
) -> WordInputs:
    profiles = word_profiles(data, lexicon, norms["syllables"])
    rated = [spread_ratings(lexicon, profiles, words, own_share=0.8) for words in word_ratings()]
    profiles = np.column_stack([profiles, scale(np.column_stack([norms["age"], *rated]))])
    is_long = np.char.str_len(lexicon.words) > 8
    profiles[UNKNOWN] = profiles[(lexicon.zipf < _STAND_IN_FOR_UNKNOWN) & is_long].mean(axis=0)
    vectors, taught = (
        torch.nn.functional.normalize(torch.from_numpy(one).float())
        for one in (lexicon.vectors, taught_vectors)
    )
    rows = lexicon.rows()
    return WordInputs(
        torch.from_numpy(profiles).float(),
        _VECTOR_LENGTH * torch.cat([vectors, taught], dim=1),
        [rows[word] for word in FAMILIAR_WORDS],
        _rarer_pairs(lexicon, norms, vectors),
        _ceilings(lexicon),
    )


def _ceilings(lexicon: Lexicon) -> Tensor:
    # Without one, "shall" would take the blame for all that is hard in the contracts around it.
    ceilings = np.where(lexicon.zipf > _EVERYDAY_ZIPF, _EVERYDAY_CEILING, _NO_CEILING)
    ceilings[np.isin(lexicon.words, technical_terms())] = _TERM_CEILING
    return torch.from_numpy(ceilings).float()


def _rarer_pairs(lexicon: Lexicon, norms: NDArray[Any], vectors: Tensor) -> Tensor:
    is_plain = (lexicon.lemmas > 0) & ~norms["is_often_name"]
    rows = torch.from_numpy(np.flatnonzero(is_plain[:_RARE_WORDS]))
    zipf, lemmas = torch.from_numpy(lexicon.zipf), torch.from_numpy(lexicon.lemmas)
    family = torch.zeros_like(zipf).index_add(0, lemmas, 10**zipf).log10()[lemmas]
    pairs = []
    for common in torch.split(rows[rows < _COMMON_WORDS], 512):
        likeness = vectors[common] @ vectors[rows].T
        likeness[family[common, None] - family[rows] < _RARER_BY] = -1
        rare = rows[likeness.topk(_NEIGHBOURS).indices]
        pairs.append(torch.stack([common[:, None].expand_as(rare), rare], dim=-1).flatten(0, 1))
    return torch.cat(pairs)
