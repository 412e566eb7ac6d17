"""Sentence features from the engine, kept on disk between runs."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from readlint.checking.cache import Cache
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
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        distinct = list(rows)
        chunks = [np.empty((0, len(names)), np.float32)]
        with tqdm(
            desc="Features", total=len(distinct), unit=" sentences", leave=False, disable=None
        ) as progress:
            for start in range(0, len(distinct), _CHUNK):
                chunks.append(self._chunk(distinct[start : start + _CHUNK], names))
                progress.update(len(chunks[-1]))
        return np.concatenate(chunks)[[rows[text] for text in texts]]

    def pairs(self, pairs: Sequence[Pair], names: Sequence[str]) -> NDArray[np.float32]:
        """[pair, hard or easy, feature]."""
        return self.matrix(both_sides(pairs), names).reshape(len(pairs), 2, len(names))

    def _chunk(self, texts: Sequence[str], names: Sequence[str]) -> NDArray[np.float32]:
        key = [self.featurizers.fingerprint, " ".join(names), *texts]
        with closing(Cache(self.work)) as cache:
            saved = cache.get(key, bytes)
            if saved is None:
                saved = self.featurizers.matrix(texts, names).tobytes()
                cache.put(key, saved)
        return np.frombuffer(saved, np.float32).reshape(len(texts), len(names))
