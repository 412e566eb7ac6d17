"""The sentence pairs that both papers are rerun on."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from readlint.prose.splitting import split_sentences
from readlint_training.corpora import pairs
from readlint_training.corpora.full_wikipedia import full_wikipedia
from readlint_training.corpora.pairs import Pair


@dataclass(frozen=True)
class Datasets:
    data: Path
    full_wikipedia: Path | None
    limit: int | None
    """The most pairs to take from each corpus."""

    def wikipedia(self) -> list[Pair]:
        if self.full_wikipedia:
            return self._chosen(full_wikipedia(self.data, self.full_wikipedia))
        return self._chosen(pairs.wikipedia(self.data))

    def onestop(self, contrast: str) -> list[Pair]:
        return self._chosen(pairs.onestop(self.data, contrast))

    def _chosen(self, found: Iterable[Pair]) -> list[Pair]:
        # A full stop in mid-text would mark the easy side, and the papers are about sentences.
        single = [
            p for p in found if len(split_sentences(p.hard)) == len(split_sentences(p.easy)) == 1
        ]
        if self.limit is None or len(single) <= self.limit:
            return single
        return random.Random(0).sample(single, self.limit)
