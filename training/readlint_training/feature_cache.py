"""Sentence features from the engine, kept on disk between runs."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from readlint_training.corpora.pairs import Pair, both_sides

if TYPE_CHECKING:
    from readlint.features.featurizers import Featurizers

_CHUNK = 2000


@dataclass(frozen=True)
class FeatureCache:
    featurizers: "Featurizers"
    work: Path

    def matrix(self, texts: Sequence[str], names: Sequence[str]) -> NDArray[np.float32]:
        """[text, feature]. Each chunk is saved as it is done, so a broken run loses little."""
        chunks = [np.empty((0, len(names)), np.float32)]
        with tqdm(
            desc="Features", total=len(texts), unit=" sentences", leave=False, disable=None
        ) as progress:
            for start in range(0, len(texts), _CHUNK):
                chunks.append(self._chunk(texts[start : start + _CHUNK], names))
                progress.update(len(chunks[-1]))
        return np.concatenate(chunks)

    def pairs(self, pairs: Sequence[Pair], names: Sequence[str]) -> NDArray[np.float32]:
        """[pair, hard or easy, feature]."""
        return self.matrix(both_sides(pairs), names).reshape(len(pairs), 2, len(names))

    def _chunk(self, texts: Sequence[str], names: Sequence[str]) -> NDArray[np.float32]:
        key = repr((self.featurizers.fingerprint, list(names), list(texts)))
        path = self.work / "features" / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.npy"
        values: NDArray[np.float32]
        try:
            values = np.load(path)
        except (OSError, ValueError, EOFError):
            values = self.featurizers.matrix(texts, names)
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_suffix(f".{os.getpid()}.npy")
            np.save(unfinished, values)
            unfinished.replace(path)
        return values
