"""Cross-validate every feature set on one corpus."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from readlint.features.sets import FEATURE_SETS
from readlint_training.corpora.pairs import Pair
from readlint_training.papers.folds import FOLDS, assign_folds, find_clusters
from readlint_training.papers.howcroft_demberg.perceptron import balance_signs, train_perceptrons
from readlint_training.papers.scorer import Floats

THEORIES = ("SURPRISAL", "EMBEDDING", "INTEGRATIONCOST", "IDEADENSITY")
FIGURE_1 = (*THEORIES, "PSYCHOLINGUISTIC", "SURPRISAL+EMBED", "IDEA+INTEGRATION")
FIGURES_2_AND_3 = ("BASELINE", "BASE+SURPRISAL+EMBED", "BASE+IDEA+INTEGRATION", "FULLMODEL")
LONGER_IS_HARDER = "Longer is harder"
FEATURES = FEATURE_SETS["FULLMODEL"]


@dataclass(frozen=True)
class Outcome:
    pairs: Sequence[Pair]
    is_right: dict[str, NDArray[np.bool_]]
    """For each model, whether it ranked each pair rightly while that pair was held out."""

    def accuracy(self, model: str) -> float:
        return 100 * float(self.is_right[model].mean())

    def part(self, rows: slice) -> "Outcome":
        return Outcome(self.pairs[rows], {name: own[rows] for name, own in self.is_right.items()})


def cross_validate(pairs: Sequence[Pair], features: Floats, seed: int) -> Outcome:
    """`features` is [pair, hard or easy, feature], in the order of `FEATURES`."""
    models = FIGURE_1 + FIGURES_2_AND_3
    feature_sets = np.array([np.isin(FEATURES, FEATURE_SETS[model]) for model in models])
    is_test = assign_folds(find_clusters(pairs), seed) == np.arange(FOLDS)[:, None]
    differences, labels = balance_signs(features, seed)
    perceptrons = train_perceptrons(differences, labels, ~is_test, feature_sets, seed)

    scores = np.empty((len(pairs), len(models)), np.float32)
    for fold, rows in enumerate(is_test):
        scores[rows] = perceptrons.scores(fold, differences[rows])
    by_model = dict(zip(models, scores.T, strict=True))
    by_model[LONGER_IS_HARDER] = labels * np.array([len(p.hard) - len(p.easy) for p in pairs])
    # A tie picks the second term, which the balanced signs make right half of the time.
    return Outcome(pairs, {name: (s > 0) == (labels > 0) for name, s in by_model.items()})
