"""From examples to a bundle: fit a reader, put it on the level scale, and write it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from readlint.bundle.manifest import GAZE_FILE, READER_FILE, Calibration, bundle_folder
from readlint.bundle.runtime import start_network
from readlint.errors import ReadlintError
from readlint.features.sets import FEATURE_SETS
from readlint.reader.model import Model, load_model
from readlint_training.corpora.pairs import Pair, both_sides
from readlint_training.custom.adapting import fit_cause_weights, with_cause_weights
from readlint_training.custom.examples import Examples
from readlint_training.custom.straightening import straightened
from readlint_training.custom.word_times import fit_word_times
from readlint_training.evaluation.predictions import sentences_in
from readlint_training.export import GazeGraph, write_bundle
from readlint_training.feature_cache import FeatureCache
from readlint_training.papers.howcroft_demberg.perceptron import balance_signs, train_perceptrons
from readlint_training.papers.scorer import Floats

Method = Literal["adapt", "perceptron", "logistic", "mlp"]

_FEWEST_LEVELS = 8


class _Reader(NamedTuple):
    graph: bytes
    features: Sequence[str]
    causes: Sequence[str] = ()


@dataclass(frozen=True)
class Recipe:
    method: Method
    feature_set: str | None
    """None means the features of the method's own paper."""
    measure: str | None
    """The reading time that a multi-task model predicts. None means the last one given."""
    seed: int
    work: Path

    def train(self, training: Examples, development: Examples, out: Path, name: str) -> None:
        rankings = self._hardest_sentences(training.rankings(self.seed))
        stopping = self._hardest_sentences(development.rankings(self.seed))
        if not rankings and (training.levels or self.method != "adapt"):
            raise ReadlintError(
                "nothing to rank: give --pairs, or --levels with sentences of different levels"
            )
        if self.method == "adapt":
            reader = self._adapt(rankings + stopping)
        elif self.method == "perceptron":
            reader = self._perceptron(rankings + stopping)
        else:
            reader = self._network(self.method, rankings, stopping, training)

        seen = Examples(rankings + stopping, training.levels + development.levels)
        write_bundle(
            out,
            name=name,
            reader=reader.graph,
            features=reader.features,
            causes=reader.causes,
            calibration=self._calibrate(reader, seen),
            gaze=self._word_times(training, development),
        )

    @cached_property
    def _shipped(self) -> Model:
        return load_model()

    @cached_property
    def _cache(self) -> FeatureCache:
        return FeatureCache(self._shipped.featurizers, self.work)

    def _adapt(self, pairs: Sequence[Pair]) -> _Reader:
        manifest = self._shipped.manifest
        graph = (bundle_folder(None) / READER_FILE).read_bytes()
        if pairs:
            causes = self._ask_shipped(both_sides(pairs))[1]
            graph = with_cause_weights(graph, fit_cause_weights(causes[0::2] - causes[1::2]))
        return _Reader(graph, manifest.features, manifest.causes)

    def _perceptron(self, pairs: Sequence[Pair]) -> _Reader:
        names = FEATURE_SETS[self.feature_set or "FULLMODEL"]
        differences, labels = balance_signs(self._cache.pairs(pairs, names), self.seed)
        every_pair, every_feature = np.ones((1, len(pairs)), bool), np.ones((1, len(names)), bool)
        trained = train_perceptrons(differences, labels, every_pair, every_feature, self.seed)
        return _Reader(trained.scorer(0, 0).to_onnx(), names)

    def _network(
        self,
        architecture: Literal["logistic", "mlp"],
        pairs: Sequence[Pair],
        stopping: Sequence[Pair],
        training: Examples,
    ) -> _Reader:
        # torch takes seconds to load, and the other methods have no need of it.
        from readlint_training.papers.gonzalez_garduno.gaze_task import gaze_task
        from readlint_training.papers.gonzalez_garduno.networks import Variant
        from readlint_training.papers.gonzalez_garduno.training import (
            Run,
            sentences_of,
            train_networks,
        )

        names = FEATURE_SETS[self.feature_set or "GONZALEZ_GARDUNO_SOGAARD"]
        gaze, measure = None, None
        if training.gaze:
            gaze = gaze_task(training.gaze, self._cache, names)
            measure = self.measure or list(gaze.times)[-1]
            if measure not in gaze.times:
                raise ReadlintError(f"the gaze data have no {measure}: choose another --measure")
        train, development = np.split(np.arange(len(pairs) + len(stopping)), [len(pairs)])
        run = Run(train, development if stopping else train)
        features = self._cache.pairs([*pairs, *stopping], names)
        trained = train_networks(architecture, [Variant(measure)], features, [run], gaze, self.seed)
        scorer = trained.scorer(0, 0)
        if architecture == "mlp":
            scores = trained.logits(0, sentences_of(features))[0].numpy()
            levels = self._ask_shipped(both_sides([*pairs, *stopping]))[0]
            scorer = straightened(scorer, scores, levels)
        return _Reader(scorer.to_onnx(), names)

    def _calibrate(self, reader: _Reader, seen: Examples) -> Calibration:
        """Give scores the mean and spread of the user's levels, or else of the shipped model's.

        A regression would pull every level toward the mean, and so flag too little.
        """
        if seen.levels:
            texts = [rated.text for rated in seen.levels]
            levels = np.array([rated.level for rated in seen.levels], np.float32)
            if len(levels) < _FEWEST_LEVELS or not np.ptp(levels):
                raise ReadlintError("too few levels: rate at least 10 sentences, not all alike")
        elif seen.pairs:
            texts = both_sides(seen.pairs)
            levels = self._ask_shipped(texts)[0]
        else:
            return self._shipped.manifest.calibration
        scores = start_network(reader.graph)(features=self._cache.matrix(texts, reader.features))[0]
        if not np.ptp(scores):
            raise ReadlintError("the model learned nothing: its features tell no sentences apart")
        slope = float(levels.std() / scores.std())
        return Calibration(slope, float(levels.mean() - slope * scores.mean()))

    def _word_times(self, training: Examples, development: Examples) -> GazeGraph | None:
        if sentences := training.gaze_sentences + development.gaze_sentences:
            return fit_word_times(self._shipped, sentences)
        if self.method == "adapt" and (names := self._shipped.manifest.word_features):
            return GazeGraph((bundle_folder(None) / GAZE_FILE).read_bytes(), names)
        return None

    def _hardest_sentences(self, pairs: Sequence[Pair]) -> list[Pair]:
        """A side of several sentences is stood for by its hardest, as in `readlint compare`."""
        sides = list(map(sentences_in, both_sides(pairs)))
        rivals = [sentence for side in sides if len(side) > 1 for sentence in side]
        levels = dict(zip(rivals, self._ask_shipped(rivals)[0], strict=True)) if rivals else {}
        hardest = [max(side, key=lambda sentence: levels.get(sentence, 0)) for side in sides]
        return list(map(Pair, hardest[0::2], hardest[1::2], (pair.group for pair in pairs)))

    def _ask_shipped(self, texts: Sequence[str]) -> tuple[Floats, Floats]:
        """The shipped model's levels, and what each cause adds to them."""
        manifest = self._shipped.manifest
        outputs = self._shipped.reader.score(features=self._cache.matrix(texts, manifest.features))
        slope, intercept = np.float32(manifest.calibration.slope), manifest.calibration.intercept
        return slope * outputs[0] + np.float32(intercept), slope * outputs[-1]
