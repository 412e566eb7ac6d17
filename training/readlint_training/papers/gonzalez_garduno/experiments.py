"""The experiments behind Tables 2 to 4 and Figure 1, on one corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from readlint.features.sets import FEATURE_SETS
from readlint_training.corpora.cleaning import sentence_key
from readlint_training.corpora.pairs import Pair
from readlint_training.feature_cache import FeatureCache
from readlint_training.papers.folds import FOLDS, assign_folds, find_clusters
from readlint_training.papers.gonzalez_garduno.gaze_task import GazeTask
from readlint_training.papers.gonzalez_garduno.networks import Architecture, Variant
from readlint_training.papers.gonzalez_garduno.training import (
    Run,
    accuracy,
    train_networks,
)
from readlint_training.papers.scorer import Floats

FEATURES = FEATURE_SETS["GONZALEZ_GARDUNO_SOGAARD"]
ARCHITECTURES: tuple[Architecture, ...] = ("logistic", "mlp")
GROUPS = ("SYNTACTIC", "LOW_LEVEL")
SAMPLE_SIZES = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000)
"""In sentences."""

_SINGLE_FEATURE_STEPS = 250
"""A curve in one dimension is soon learned, and there are 330 to learn on each corpus."""

Accuracies = NDArray[np.float64]
"""One percentage for each run."""


class Result(NamedTuple):
    development: Accuracies
    test: Accuracies


class CurvePoint(NamedTuple):
    sentences: int
    single_task: Accuracies
    multi_task: Accuracies
    shuffled: Accuracies
    """A gain that remains with shuffled times comes from the second task, and not from gaze."""


@dataclass(frozen=True)
class Findings:
    sentences: int
    models: dict[Architecture, dict[str | None, Result]]
    """By architecture, then by gaze measure, where None is the single task."""
    groups: dict[str, Accuracies]
    single_features: dict[str, Accuracies]
    best_gaze: str
    """The MLP's best measure on the development folds, which the learning curve follows."""
    curve: list[CurvePoint]


def run_experiments(
    pairs: Sequence[Pair], cache: FeatureCache, gaze: GazeTask, runs: int, seed: int
) -> Findings:
    pairs = _each_sentence_once(pairs)
    features = cache.pairs(pairs, FEATURES)
    study = _Study(features, assign_folds(find_clusters(pairs), seed), gaze, runs, seed)

    models = {name: study.tasks(name) for name in ARCHITECTURES}
    mlp = models["mlp"]
    best_gaze = max(gaze.times, key=lambda measure: mlp[measure].development.mean())
    available = 2 * min(len(run.train) for run in study.splits)
    curve = [study.curve_point(size, best_gaze) for size in SAMPLE_SIZES if size < available]
    shuffled = study.shuffled(best_gaze)
    return Findings(
        sentences=2 * len(pairs),
        models=models,
        groups=study.feature_sets({name: FEATURE_SETS[name] for name in GROUPS}),
        single_features=study.feature_sets({n: [n] for n in FEATURES}, _SINGLE_FEATURE_STEPS),
        best_gaze=best_gaze,
        curve=[*curve, CurvePoint(available, mlp[None].test, mlp[best_gaze].test, shuffled)],
    )


@dataclass(frozen=True)
class _Study:
    """Run `n` has its own random draws, is tested on fold `n`, and stops by the next fold."""

    features: Floats
    folds: NDArray[np.intp]
    gaze: GazeTask
    runs: int
    seed: int

    @cached_property
    def splits(self) -> list[Run]:
        random = np.random.default_rng(self.seed)
        offsets = [(self.folds - run) % FOLDS for run in range(self.runs)]
        return [
            Run(random.permutation(np.flatnonzero(offset > 1)), np.flatnonzero(offset == 1))
            for offset in offsets
        ]

    def tasks(self, architecture: Architecture) -> dict[str | None, Result]:
        measures = [None, *self.gaze.times]
        results = self._results(architecture, list(map(Variant, measures)), self.splits)
        return dict(zip(measures, results, strict=True))

    def feature_sets(
        self, sets: dict[str, Sequence[str]], steps: int | None = None
    ) -> dict[str, Accuracies]:
        variants = [Variant(features=np.isin(FEATURES, names)) for names in sets.values()]
        results = self._results("mlp", variants, self.splits, steps)
        return {name: result.test for name, result in zip(sets, results, strict=True)}

    def curve_point(self, sentences: int, measure: str) -> CurvePoint:
        splits = [run._replace(train=run.train[: sentences // 2]) for run in self.splits]
        variants = [Variant(), Variant(measure), Variant(measure, is_shuffled=True)]
        return CurvePoint(sentences, *(r.test for r in self._results("mlp", variants, splits)))

    def shuffled(self, measure: str) -> Accuracies:
        return self._results("mlp", [Variant(measure, is_shuffled=True)], self.splits)[0].test

    def _results(
        self,
        architecture: Architecture,
        variants: Sequence[Variant],
        splits: Sequence[Run],
        steps: int | None = None,
    ) -> list[Result]:
        features = self.features
        networks = train_networks(
            architecture, variants, features, splits, self.gaze, self.seed, steps
        )
        scores = [
            [
                accuracy(networks, run, features[rows])
                for rows in (split.development, self.folds == run)
            ]
            for run, split in enumerate(splits)
        ]
        return [Result(*variant) for variant in np.transpose(scores)]


def _each_sentence_once(pairs: Sequence[Pair]) -> list[Pair]:
    """Drop the pairs that repeat a sentence, so that no sentence has both labels."""
    seen: set[str] = set()
    kept = []
    for pair in pairs:
        keys = sentence_key(pair.hard), sentence_key(pair.easy)
        if seen.isdisjoint(keys):
            seen.update(keys)
            kept.append(pair)
    return kept
