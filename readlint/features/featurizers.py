"""The word table and both parsers: all that it takes to go from text to features."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import numpy as np

from readlint.features.analysis import Analysis
from readlint.features.sentence_features import sentence_matrix
from readlint.features.word_features import word_matrix
from readlint.syntax.dependencies import (
    EMBEDDINGS_FILE,
    LABELLER_FILE,
    PARSER_FILE,
    DependencyParser,
)
from readlint.syntax.incremental.grammar import GRAMMAR_FILES, Grammar, load_grammar
from readlint.syntax.tree import Trees
from readlint.tokens.batch import Floats, Ints, TokenBatch
from readlint.tokens.tokenizer import token_spans, tokenize
from readlint.words.glossary import NO_GLOSSARY, Glossary
from readlint.words.table import DIFFICULTY_FILE, NORMS_FILE, WordTable
from readlint.words.vocabulary import VOCABULARY_FILE

FEATURIZER_FILES = (
    *(VOCABULARY_FILE, NORMS_FILE, DIFFICULTY_FILE),
    *(EMBEDDINGS_FILE, PARSER_FILE, LABELLER_FILE),
    *GRAMMAR_FILES,
)

_TOKENS_PER_BATCH = 40_000
_NO_WORDS = ["."]  # Stands for a text with no tokens, as a batch has no empty sentence.


@dataclass(frozen=True)
class Featurizers:
    folder: Path
    words: WordTable
    parser: DependencyParser
    grammar: Grammar

    @classmethod
    def load(cls, folder: Path) -> "Featurizers":
        return cls(folder, WordTable.load(folder), DependencyParser(folder), load_grammar(folder))

    def analyse(
        self, batch: TokenBatch, glossary: Glossary = NO_GLOSSARY, trees: Trees | None = None
    ) -> Analysis:
        return Analysis(batch, self.words, self.parser, self.grammar, glossary, trees)

    def analyse_texts(
        self, texts: Iterable[str], glossary: Glossary = NO_GLOSSARY
    ) -> Iterator[tuple[list[str], Analysis]]:
        """The texts in order, in batches of bounded size, each with its analysis."""
        taken, sentences, tokens = [], [], 0
        for text in texts:
            taken.append(text)
            sentences.append(forms := tokenize(text) or _NO_WORDS)
            tokens += len(forms)
            if tokens >= _TOKENS_PER_BATCH:
                yield taken, self.analyse(TokenBatch(sentences), glossary)
                taken, sentences, tokens = [], [], 0
        if taken:
            yield taken, self.analyse(TokenBatch(sentences), glossary)

    def matrix(self, texts: Iterable[str], names: Sequence[str]) -> Floats:
        """[sentence, feature]."""
        blocks = [sentence_matrix(analysis, names) for _, analysis in self.analyse_texts(texts)]
        return np.concatenate([np.empty((0, len(names)), np.float32), *blocks])

    def analyse_words(
        self, sentences: Sequence[Sequence[str]]
    ) -> Iterator[tuple[Analysis, Ints, int]]:
        """For sentences that come split at their spaces: each batch's analysis, the word that
        each of its tokens is in, and its number of words."""
        remaining = iter(sentences)
        for texts, analysis in self.analyse_texts(map(" ".join, sentences)):
            word_ids, word_count = [], 0
            for text, words in zip(texts, remaining, strict=False):
                ends = list(accumulate(len(word) + 1 for word in words))
                starts = [span.start for span in token_spans(text)] or [0]
                word_ids.append(word_count + np.searchsorted(ends, starts, side="right"))
                word_count += len(words)
            yield analysis, np.concatenate(word_ids), word_count

    def word_matrix(self, sentences: Sequence[Sequence[str]], names: Sequence[str]) -> Floats:
        """[word, feature]."""
        blocks = [
            word_matrix(analysis, names, word_ids, word_count)
            for analysis, word_ids, word_count in self.analyse_words(sentences)
        ]
        return np.concatenate([np.empty((0, len(names)), np.float32), *blocks])

    def with_ages(self, ages: Mapping[str, float]) -> "Featurizers":
        return replace(self, words=self.words.with_ages(ages))

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the tables and parsers, to key caches of features."""
        digest = hashlib.sha256(self.words.norms.tobytes())
        for name in FEATURIZER_FILES:
            digest.update((self.folder / name).read_bytes())
        return digest.hexdigest()[:16]
