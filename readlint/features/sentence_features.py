"""Measures of whole sentences, by name. Punctuation is left out of every total and mean."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readlint.features.analysis import Analysis
from readlint.features.word_features import WORD_MEASURES, Measure
from readlint.syntax.tagset import ADJECTIVES, ADVERBS, DETERMINERS, NOUNS, PRONOUNS, VERBS
from readlint.tokens.batch import Floats
from readlint.words.table import DIFFICULTY_KINDS

_Summary = Callable[[Measure, Analysis], NDArray[Any]]

EXPECTED_SURPRISAL = 6.0
"""Bits of syntactic surprisal that a reader takes in their stride."""
EXPECTED_TOTAL_SURPRISAL = 12.0
EXPECTED_EMBEDDING = 2.0
EXPECTED_CROSSINGS = 2
EXPECTED_CLAUSE_DEPTH = 1
EXPECTED_MODIFIERS = 2

_LONG, _TOO_LONG = 38, 52
"""Between these lengths, an editor goes from passing most sentences to marking nearly all."""


def sentence_matrix(analysis: Analysis, names: Sequence[str]) -> Floats:
    """[sentence, feature]."""
    columns = [SENTENCE_FEATURES[name](analysis) for name in names]
    return np.stack(columns, axis=1, dtype=np.float32)


def _total(measure: Measure, analysis: Analysis) -> NDArray[Any]:
    return analysis.batch.sum(measure(analysis) * analysis.words.is_spoken)


def _mean(measure: Measure, analysis: Analysis) -> NDArray[Any]:
    counts = np.maximum(analysis.batch.sum(analysis.words.is_spoken), 1)
    return np.asarray(_total(measure, analysis) / counts)


def _per_word(measure: Measure, analysis: Analysis) -> NDArray[Any]:
    return np.asarray(_total(measure, analysis) / np.maximum(analysis.word_counts, 1))


def _max(measure: Measure, analysis: Analysis) -> NDArray[Any]:
    return analysis.batch.max(measure(analysis) * analysis.words.is_spoken)


def _sd(measure: Measure, analysis: Analysis) -> NDArray[Any]:
    deviations = measure(analysis) - _mean(measure, analysis)[analysis.batch.sentence_ids]
    return np.asarray(np.sqrt(_mean(lambda _: deviations**2, analysis)))


def _at_word(number: int, measure: Measure, analysis: Analysis) -> NDArray[Any]:
    """The value at the sentence's nth word, or zero if it has fewer."""
    starts_word, counts = analysis.words.starts_word, analysis.word_counts
    numbers = np.cumsum(starts_word) - (np.cumsum(counts) - counts)[analysis.batch.sentence_ids]
    return analysis.batch.sum(measure(analysis) * (starts_word & (numbers == number)))


def _excess(measure: Measure, expected: float, analysis: Analysis) -> NDArray[Any]:
    return _total(lambda a: np.maximum(measure(a) - expected, 0), analysis)


def _is_tagged(tags: tuple[str, ...], analysis: Analysis) -> NDArray[Any]:
    return analysis.trees.tagged(*tags)


def _phrase_count(label: str, analysis: Analysis) -> NDArray[Any]:
    return np.array([phrases.counts[label] for phrases in analysis.phrases])


def _flesch_kincaid_grade(analysis: Analysis) -> NDArray[Any]:
    syllables = _per_word(WORD_MEASURES["syllables"], analysis)
    return np.asarray(0.39 * analysis.word_counts + 11.8 * syllables - 15.59)


def _summaries(names: str, summaries: dict[str, _Summary]) -> dict[str, Measure]:
    return {
        f"{prefix}_{name}": partial(summary, WORD_MEASURES[name])
        for prefix, summary in summaries.items()
        for name in names.split()
    }


_SURPRISALS = "total_surprisal syntactic_surprisal lexical_surprisal ambiguity"
_IDEAS: dict[str, Measure] = {
    "predication": lambda a: a.ideas.predications,
    "modification": lambda a: a.ideas.modifications,
    "connection": lambda a: a.ideas.connections,
}
_PHRASES = {"noun": "NP", "verb": "VP", "prepositional": "PP", "adverb": "ADVP"}
_EXCESSES: dict[str, tuple[Measure, float]] = {
    "syntactic_surprisal": (WORD_MEASURES["syntactic_surprisal"], EXPECTED_SURPRISAL),
    "total_surprisal": (
        lambda a: a.prefixes.total_surprisal * ~a.is_familiar,
        EXPECTED_TOTAL_SURPRISAL,
    ),
    "embedding_depth": (WORD_MEASURES["embedding_depth"], EXPECTED_EMBEDDING),
    "integration_cost": (lambda a: a.integration.held, EXPECTED_CROSSINGS),
    "clause_depth": (lambda a: a.clause_depths * a.heads_subordinate_clause, EXPECTED_CLAUSE_DEPTH),
    "modification": (lambda a: a.modifier_runs * a.ideas.modifications, EXPECTED_MODIFIERS),
}
_COUNTED_TAGS = {"participle": ("VBN",), "infinitive": ("TO",), "particle": ("RP",)}
_WORD_CLASSES = {
    "noun": NOUNS,
    "verb": VERBS,
    "adjective": ADJECTIVES,
    "pronoun": PRONOUNS,
    "adverb": ADVERBS,
    "determiner": DETERMINERS,
}

SENTENCE_FEATURES: dict[str, Measure] = {
    "sentence_length": lambda a: a.word_counts,
    "excess_length": lambda a: a.word_counts.clip(_LONG, _TOO_LONG) - _LONG,
    "mean_word_length": partial(_per_word, WORD_MEASURES["letters"]),
    "flesch_kincaid_grade": _flesch_kincaid_grade,
    **_summaries("age_of_acquisition rarity", {"mean": _mean}),
    **_summaries(
        " ".join(f"word_difficulty_{kind + 1}" for kind in range(DIFFICULTY_KINDS)),
        {"total": _total},
    ),
    **_summaries(
        f"prefix_log_probability {_SURPRISALS}",
        {"first_word": partial(_at_word, 1), "second_word": partial(_at_word, 2)},
    ),
    **_summaries(_SURPRISALS, {"mean": _mean, "sd": _sd}),
    **_summaries("syntactic_surprisal lexical_surprisal", {"max": _max}),
    **_summaries("embedding_depth embedding_difference", {"mean": _mean, "max": _max}),
    **_summaries("integration_cost", {"total": _total, "mean": _mean, "max": _max}),
    **_summaries("structural_integration_cost clause_depth", {"total": _total, "max": _max}),
    **{f"excess_{name}": partial(_excess, *parts) for name, parts in _EXCESSES.items()},
    **{f"{kind}_count": partial(_total, measure) for kind, measure in _IDEAS.items()},
    **{f"{kind}_density": partial(_per_word, measure) for kind, measure in _IDEAS.items()},
    "rare_name_count": partial(_total, lambda a: a.is_rare_name),
    "dependent_clause_count": partial(_total, lambda a: a.heads_subordinate_clause),
    **{
        f"{name}_count": partial(_total, partial(_is_tagged, tags))
        for name, tags in _COUNTED_TAGS.items()
    },
    "parse_tree_height": lambda a: np.array([phrases.height for phrases in a.phrases]),
    "subordinate_clause_count": partial(_phrase_count, "SBAR"),
    **{f"{name}_phrase_count": partial(_phrase_count, label) for name, label in _PHRASES.items()},
    **{
        f"{name}_ratio": partial(_mean, partial(_is_tagged, tags))
        for name, tags in _WORD_CLASSES.items()
    },
}
