"""Measures of single tokens. A word's value is the sum over its tokens."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readlint.features.analysis import Analysis
from readlint.syntax.tagset import ADJECTIVES, ADVERBS, NOUNS, VERBS
from readlint.tokens.batch import Floats, Ints
from readlint.words.spelling import Shape
from readlint.words.table import DIFFICULTY_KINDS

Measure = Callable[[Analysis], NDArray[Any]]

_HIGHEST_ZIPF = 8.0
_COMMON_WORD_BITS = 6.0


def word_matrix(
    analysis: Analysis, names: Sequence[str], word_ids: Ints, word_count: int
) -> Floats:
    """[word, feature]. `word_ids` gives each token's word; punctuation adds nothing to it."""
    is_spoken = analysis.words.is_spoken
    columns = [
        np.bincount(word_ids[is_spoken], WORD_MEASURES[name](analysis)[is_spoken], word_count)
        for name in names
    ]
    return np.stack(columns, axis=1, dtype=np.float32)


def _rarity(analysis: Analysis) -> NDArray[Any]:
    return np.asarray(_HIGHEST_ZIPF - analysis.words.norm("zipf"))


def _difficulty(kind: int, analysis: Analysis) -> NDArray[Any]:
    return analysis.difficulties[:, kind]


def _of_neighbour(measure: Measure, is_next: bool, analysis: Analysis) -> NDArray[Any]:
    """The measure of the word before or after, given to each word's first token."""
    words, sentence_ids = analysis.words, analysis.batch.sentence_ids
    starts = np.flatnonzero(words.starts_word)
    own, other = (starts[:-1], starts[1:]) if is_next else (starts[1:], starts[:-1])
    values = np.zeros(len(analysis.batch))
    values[own] = measure(analysis)[other] * (sentence_ids[own] == sentence_ids[other])
    return values


def _is_before_mark(analysis: Analysis) -> NDArray[Any]:
    return analysis.batch.following(~analysis.words.is_spoken & ~analysis.words.joins_words)


def _word_surprisal(analysis: Analysis) -> NDArray[Any]:
    """Lexical surprisal, except that a name or a glossary term counts as a common word."""
    surprisal = analysis.prefixes.lexical_surprisal
    return np.where(analysis.is_familiar, surprisal.clip(max=_COMMON_WORD_BITS), surprisal)


def _marks_after(analysis: Analysis) -> NDArray[Any]:
    batch, is_spoken = analysis.batch, analysis.words.is_spoken
    owners = np.maximum.accumulate(np.arange(len(batch)) * (is_spoken | (batch.positions == 0)))
    return np.bincount(owners, ~is_spoken, len(batch))


WORD_MEASURES: dict[str, Measure] = {
    "letters": lambda a: a.words.letters,
    "syllables": lambda a: a.words.syllables,
    "rarity": _rarity,
    "age_of_acquisition": lambda a: a.words.norm("age"),
    **{
        f"word_difficulty_{kind}": partial(_difficulty, kind)
        for kind in range(1, DIFFICULTY_KINDS + 1)
    },
    "prefix_log_probability": lambda a: a.prefixes.prefix_log_probability,
    "total_surprisal": lambda a: a.prefixes.total_surprisal,
    "syntactic_surprisal": lambda a: a.prefixes.syntactic_surprisal,
    "lexical_surprisal": lambda a: a.prefixes.lexical_surprisal,
    "word_surprisal": _word_surprisal,
    "ambiguity": lambda a: a.ambiguity,
    "embedding_depth": lambda a: a.prefixes.embedding_depth,
    "embedding_difference": lambda a: a.prefixes.embedding_difference,
    "integration_cost": lambda a: a.integration.cost,
    "structural_integration_cost": lambda a: a.integration.structural_cost,
    "clause_depth": lambda a: a.clause_depths,
    "is_content_word": lambda a: a.trees.tagged(*NOUNS, *VERBS, *ADJECTIVES, *ADVERBS),
    "is_number": lambda a: a.words.shapes == Shape.NUMBER,
    "is_first_word": lambda a: a.words.is_first_word,
    "is_before_mark": _is_before_mark,
    "marks_after": _marks_after,
    "previous_letters": partial(_of_neighbour, lambda a: a.words.letters, False),
    "next_letters": partial(_of_neighbour, lambda a: a.words.letters, True),
}
