"""From a word to its row in the bundle's tables."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from readlint.tokens.batch import Ints

VOCABULARY_FILE = "vocabulary.npy"
UNKNOWN = 0
"""The row of every word that the vocabulary lacks. Other rows run from common to rare."""


@dataclass(frozen=True)
class Vocabulary:
    """Words are stored as checksums, so that nothing is decoded or indexed at start-up."""

    keys: NDArray[np.uint32]
    """Sorted."""
    rows: NDArray[np.uint32]

    @classmethod
    def load(cls, folder: Path) -> "Vocabulary":
        return cls(*np.asarray(np.load(folder / VOCABULARY_FILE, mmap_mode="r")))

    def look_up(self, keys: NDArray[np.uint32]) -> Ints:
        places = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        return np.where(self.keys[places] == keys, self.rows[places], UNKNOWN).astype(np.intp)
