"""Choose the vocabulary, and gather each word's frequency, dictionary form and vector."""

import string
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readlint.tokens.tokenizer import CLITICS, CODE, DASH
from readlint.words.spelling import NUMBER, key
from readlint.words.vocabulary import VOCABULARY_FILE
from readlint_training.words.technical_terms import technical_terms

CODE_STAND_IN = "widget"
"""spaCy's pipelines have never seen the placeholder for code. Any plain noun will do."""

_COMMON_WORDS = 90_000
_LEXICON_FILE = "lexicon.npz"
_SYMBOLS = [
    *("<unknown>", CODE, NUMBER, DASH, "...", *sorted(CLITICS), *string.punctuation),
    *("e.g.", "i.e.", "etc.", "vs.", "u.s.", "mr.", "mrs.", "ms.", "dr.", "st.", "a.m.", "p.m."),
]


@dataclass(frozen=True)
class Lexicon:
    """Parallel arrays with one row for each entry, from common to rare."""

    words: NDArray[np.str_]
    zipf: NDArray[np.float32]
    lemmas: NDArray[np.intp]
    """The row of the entry's dictionary form, or 0 if WordNet knows none."""
    vectors: NDArray[np.float16]

    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words.tolist())}


def load_lexicon(work: Path) -> Lexicon:
    return Lexicon(**np.load(work / _LEXICON_FILE))


def build_lexicon(vectors_pipeline: str, work: Path, featurizers: Path) -> None:
    import spacy
    import wordfreq

    pipeline: Any = spacy.load(vectors_pipeline, exclude=["tok2vec", "tagger", "parser", "ner"])
    dictionary = _Dictionary(pipeline.get_pipe("lemmatizer").lookups)
    frequencies = wordfreq.get_frequency_dict("en")
    ranked = [word for word in frequencies if word.isalpha() and max(word) < "\u0250"]
    rare = [word for word in ranked[_COMMON_WORDS:] if any(dictionary.lemmas(word))]
    entries: dict[int, str] = {}
    for word in [
        *_SYMBOLS,
        *ranked[:_COMMON_WORDS],
        *rare,
        *sorted(dictionary.words),
        *technical_terms(),
    ]:
        entries.setdefault(key(word), word)
    words = list(entries.values())
    rows = {word: row for row, word in enumerate(words)}

    featurizers.mkdir(parents=True, exist_ok=True)
    keys = np.array(list(entries), np.uint32)
    np.save(featurizers / VOCABULARY_FILE, np.array([np.sort(keys), keys.argsort()], np.uint32))
    lemma_rows = (
        [rows[lemma] for lemma in dictionary.lemmas(word) if lemma in rows] for word in words
    )
    np.savez(
        work / _LEXICON_FILE,
        words=np.array(words),
        zipf=np.log10([frequencies.get(word, 1e-8) for word in words], dtype=np.float32) + 9,
        lemmas=np.array([min(found, default=0) for found in lemma_rows]),
        vectors=np.array(
            [pipeline.vocab.get_vector(CODE_STAND_IN if word == CODE else word) for word in words],
            np.float16,
        ),
    )


class _Dictionary:
    """WordNet's words and inflections, as spaCy's lemmatizer carries them."""

    def __init__(self, lookups: Any) -> None:
        tables = [lookups.get_table(name) for name in ("lemma_index", "lemma_exc", "lemma_rules")]
        index, exceptions, rules = tables
        self._classes = [
            (set(index[name]), exceptions[name], rules[name])
            for name in ("noun", "verb", "adj", "adv")
        ]
        self.words = {word for known, _, _ in self._classes for word in known if word.isalpha()}

    def lemmas(self, word: str) -> Iterator[str]:
        for known, exceptions, rules in self._classes:
            stripped = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
            # Short stems give false matches: "bed" is no form of "be".
            regular = [stem for stem in stripped if len(stem) > 2 and len(word) > 3]
            yield from (lemma for lemma in [word, *regular] if lemma in known)
            yield from exceptions.get(word, ())
