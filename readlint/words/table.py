"""What the bundle knows about each word of its vocabulary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readlint.tokens.batch import Floats, Ints
from readlint.words.spelling import spell
from readlint.words.vocabulary import UNKNOWN, Vocabulary

NORMS_FILE = "words.npy"
DIFFICULTY_FILE = "difficulty.npy"

NORMS = np.dtype(
    [
        ("zipf", np.float16),  # log10 of uses per billion words
        ("age", np.float16),  # of acquisition, in years
        ("syllables", np.uint8),
        ("is_english", np.bool_),  # as against a name, or jargon such as `json`
        ("is_often_name", np.bool_),
    ]
)
DIFFICULTY_KINDS = 4
"""How many numbers the reader model learns for each word."""

FAMILIAR = 1
"""The row of the code placeholder. Names, numbers and glossary terms are no harder than it."""


@dataclass(frozen=True)
class WordTable:
    vocabulary: Vocabulary
    norms: NDArray[Any]
    difficulties: NDArray[np.float16]
    """[row, 1 + kind]. Column 0 sums up the others: the levels that the word adds to a sentence."""

    @classmethod
    def load(cls, folder: Path) -> "WordTable":
        norms, difficulties = (
            np.asarray(np.load(folder / name, mmap_mode="r"))
            for name in (NORMS_FILE, DIFFICULTY_FILE)
        )
        return cls(Vocabulary.load(folder), norms, difficulties)

    def rows(self, words: Sequence[str]) -> Ints:
        return self.vocabulary.look_up(spell(words)["key"])

    def zipf(self, words: Sequence[str]) -> Floats:
        return np.asarray(self.norms["zipf"][self.rows(words)], np.float32)

    def age(self, words: Sequence[str]) -> Floats:
        return np.asarray(self.norms["age"][self.rows(words)], np.float32)

    def with_ages(self, ages: Mapping[str, float]) -> "WordTable":
        """The table with measured ages of acquisition, where there are any, for its estimates."""
        rows, norms = self.rows(list(ages)), self.norms.copy()
        norms["age"][rows[rows != UNKNOWN]] = np.array(list(ages.values()))[rows != UNKNOWN]
        return replace(self, norms=norms)
