"""The examples that a model learns from, from users' files or the public corpora."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from readlint.errors import ReadlintError
from readlint_training.corpora import gaze, levels, pairs
from readlint_training.corpora.fixations import MEASURES
from readlint_training.corpora.gaze import GazeSentence
from readlint_training.corpora.levels import Levelled
from readlint_training.corpora.pairs import Pair
from readlint_training.custom.files import read_gaze, read_levels, read_pairs
from readlint_training.papers.folds import assign_folds, find_clusters

_Example = TypeVar("_Example")

_PAIRS_PER_RATED_SENTENCE = 2


@dataclass(frozen=True)
class Examples:
    pairs: list[Pair] = field(default_factory=list)
    levels: list[Levelled] = field(default_factory=list)
    gaze: list[list[GazeSentence]] = field(default_factory=list)
    """By corpus, as each has its own pace."""

    def __str__(self) -> str:
        counts = {"pairs": len(self.pairs), "rated sentences": len(self.levels)} | {
            f"words with {measure}": sum(
                np.isfinite(getattr(sentence, measure)).sum() for sentence in self.gaze_sentences
            )
            for measure in MEASURES
        }
        return ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count)

    @property
    def gaze_sentences(self) -> list[GazeSentence]:
        return [sentence for corpus in self.gaze for sentence in corpus]

    def rankings(self, seed: int) -> list[Pair]:
        """The pairs, and more made from rated sentences whose levels differ."""
        ranked = sorted(self.levels, key=lambda sentence: sentence.level)
        random = np.random.default_rng(seed)
        size = (_PAIRS_PER_RATED_SENTENCE * len(ranked), 2)
        drawn = np.sort(random.integers(max(len(ranked), 1), size=size))
        return self.pairs + [
            Pair(ranked[hard].text, ranked[easy].text, "")
            for easy, hard in np.unique(drawn, axis=0)
            if ranked[hard].level > ranked[easy].level
        ]


def load_examples(
    data: Path, pair_names: Sequence[str], level_names: Sequence[str], gaze_names: Sequence[str]
) -> Examples:
    """Each name is a file, or a public corpus of that kind."""
    return Examples(
        [pair for name in pair_names for pair in _load(name, data, read_pairs, _PAIRS)],
        [rated for name in level_names for rated in _load(name, data, read_levels, _LEVELS)],
        [_load(name, data, read_gaze, _GAZE) for name in gaze_names],
    )


def split_examples(examples: Examples, seed: int) -> tuple[Examples, Examples, Examples]:
    """Training, development and test parts. Pairs and levels in two parts share no sentence."""
    judged = [*examples.pairs, *([rated.text] for rated in examples.levels)]
    parts = _parts(judged, seed)
    pair_parts, level_parts = parts[: len(examples.pairs)], parts[len(examples.pairs) :]
    gaze_parts = [_parts([[s.text] for s in corpus], seed) for corpus in examples.gaze]

    def part(number: int) -> Examples:
        return Examples(
            _in_part(number, examples.pairs, pair_parts),
            _in_part(number, examples.levels, level_parts),
            [_in_part(number, *corpus) for corpus in zip(examples.gaze, gaze_parts, strict=True)],
        )

    return part(2), part(1), part(0)


def _parts(texts: Sequence[Sequence[str]], seed: int) -> list[int]:
    """0 for a tenth of the examples, 1 for another tenth, and 2 for the rest."""
    return [min(fold, 2) for fold in assign_folds(find_clusters(texts), seed)] if texts else []


def _in_part(number: int, items: Sequence[_Example], parts: Sequence[int]) -> list[_Example]:
    return [item for item, part in zip(items, parts, strict=True) if part == number]


def _load(
    name: str,
    data: Path,
    read: Callable[[Path], list[_Example]],
    public: Mapping[str, Callable[[Path], list[_Example]]],
) -> list[_Example]:
    if Path(name).exists() and not Path(name).is_dir():
        return read(Path(name))
    if name.lower() in public:
        return public[name.lower()](data)
    raise ReadlintError(f"{name} is neither a file nor one of these corpora: {', '.join(public)}")


def _onestop(data: Path) -> list[Pair]:
    """Without the articles that `evaluate` measures on."""
    return [
        pair
        for contrast in pairs.CONTRASTS
        for pair in pairs.onestop(data, contrast)
        if not pairs.is_held_out(pair.group) and not pairs.is_development(pair.group)
    ]


_PAIRS = {
    "onestop": _onestop,
    "wikipedia": pairs.wikipedia,
    "wikisplit": pairs.wikisplit,
    "legal": pairs.legal,
}
_LEVELS = {"cefr-sp": partial(levels.cefr_sp, split="train")}
_GAZE = {"zuco": gaze.zuco, "provo": gaze.provo}
