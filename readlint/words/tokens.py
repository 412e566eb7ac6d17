"""A batch's tokens seen as words: where each word starts, and which are names."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readlint.tokens.batch import Flags, Ints, TokenBatch
from readlint.tokens.tokenizer import HYPHEN, QUOTE
from readlint.words.glossary import Glossary
from readlint.words.spelling import Shape, spell
from readlint.words.vocabulary import UNKNOWN, Vocabulary

_PLACEHOLDER_LETTERS = 6


@dataclass(frozen=True)
class WordTokens:
    """Every array here is a token array."""

    batch: TokenBatch
    vocabulary: Vocabulary
    norms: NDArray[Any]
    """The word table's, by row."""

    @cached_property
    def rows(self) -> Ints:
        return self.type_rows[self.batch.type_ids]

    @cached_property
    def type_spellings(self) -> NDArray[Any]:
        return spell(self.batch.types)

    @cached_property
    def type_rows(self) -> Ints:
        return self.vocabulary.look_up(self.type_spellings["key"])

    @cached_property
    def shapes(self) -> NDArray[np.uint8]:
        return self.spelling("shape")

    def spelling(self, field: str) -> NDArray[Any]:
        return np.asarray(self.type_spellings[field][self.batch.type_ids])

    def norm(self, field: str) -> NDArray[Any]:
        values = self.norms[field][self.type_rows]
        widened = values.astype(np.float32) if values.dtype == np.float16 else values
        return np.asarray(widened[self.batch.type_ids])

    def are(self, *forms: str) -> Flags:
        return self.batch.per_token(frozenset(forms).__contains__, np.bool_)

    @cached_property
    def is_spoken(self) -> Flags:
        """Words and their parts, as against punctuation."""
        return np.asarray(self.shapes != Shape.MARK)

    @cached_property
    def joins_words(self) -> Flags:
        """The hyphens inside words."""
        before, after = self.batch.previous(self.is_spoken), self.batch.following(self.is_spoken)
        return np.asarray(self.are(HYPHEN) & before & after)

    @cached_property
    def starts_word(self) -> Flags:
        is_clitic = (self.shapes == Shape.CLITIC) & self.batch.previous(self.is_spoken)
        return np.asarray(self.is_spoken & ~is_clitic & ~self.batch.previous(self.joins_words))

    @cached_property
    def is_first_word(self) -> Flags:
        seen = np.cumsum(self.starts_word)
        before: Ints = (seen - self.starts_word)[self.batch.starts]
        return np.asarray(self.starts_word & (seen - before[self.batch.sentence_ids] == 1))

    @cached_property
    def letters(self) -> NDArray[Any]:
        letters = np.where(
            self.shapes == Shape.CODE, _PLACEHOLDER_LETTERS, self.spelling("letters")
        )
        return np.where(self.is_spoken, letters, 0)

    @cached_property
    def syllables(self) -> NDArray[Any]:
        is_listed = (self.rows != UNKNOWN) & (self.shapes != Shape.NUMBER)
        counts = np.where(is_listed, self.norm("syllables"), self.spelling("syllables"))
        return np.where(self.is_spoken, counts, 0)

    def find_names(self, is_tagged_as_name: Flags) -> Flags:
        """Names of people, places and products, identifiers and numbers."""
        shapes, batch = self.shapes, self.batch
        looks_derived = self.spelling("looks_derived")
        is_english = np.where(self.rows == UNKNOWN, looks_derived, self.norm("is_english"))
        # A capital proves nothing at the start of a sentence, or in a run of capitals.
        is_capitals = shapes == Shape.CAPITALS
        # Beside an acronym, a word in capitals is more likely a name, as in "OWASP ZAP".
        is_loud = is_capitals & is_english
        is_in_run = batch.previous(is_loud) | batch.following(is_loud)
        is_shouted = is_capitals & (is_in_run | self._is_shouting(is_capitals))
        is_opening = self.is_first_word | batch.previous(self.are(QUOTE, ":"))
        is_unclear = is_shouted | (is_opening & (shapes == Shape.CAPITALISED))
        is_likely = self.norm("is_often_name") | (is_tagged_as_name & ~is_shouted & ~looks_derived)
        is_written_as_name = (shapes >= Shape.CAPITALISED) & (shapes <= Shape.CODE)
        return np.asarray(~is_english | np.where(is_unclear, is_likely, is_written_as_name))

    def find_terms(self, glossary: Glossary) -> Flags:
        if not glossary.terms:
            return np.zeros(len(self.batch), np.bool_)
        covered = chain.from_iterable(map(glossary.covers, self.batch.sentences))
        return np.fromiter(covered, np.bool_, len(self.batch))

    def _is_shouting(self, is_capitals: Flags) -> Flags:
        has_no_lower_case = self.batch.sum(self.shapes == Shape.LOWER) == 0
        is_shouting = has_no_lower_case & (self.batch.sum(is_capitals) > 2)
        return np.asarray(is_shouting[self.batch.sentence_ids])
