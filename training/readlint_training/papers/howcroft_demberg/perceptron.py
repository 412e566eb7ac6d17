"""The averaged perceptron of section 5.3, for many folds and feature sets at once."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from readlint_training.papers.scorer import Floats, Layer, Scorer, spread

EPOCHS = 10


@dataclass(frozen=True)
class Perceptrons:
    weights: Floats
    """[run, feature set, feature], for features in their own units."""

    def scores(self, run: int, features: Floats) -> Floats:
        """[sentence, feature set]. The same weights score a difference or a single sentence."""
        return np.asarray(features @ self.weights[run].T)

    def scorer(self, run: int, feature_set: int) -> Scorer:
        weight = self.weights[run, feature_set]
        layer = Layer(weight[None], np.zeros(1, np.float32))
        return Scorer(np.zeros_like(weight), np.ones_like(weight), [layer])


def balance_signs(features: Floats, seed: int) -> tuple[Floats, Floats]:
    """Difference vectors from [pair, hard or easy, feature], half of them flipped, and labels.

    A label is 1 where the first term is the harder sentence, and -1 where it is the easier.
    """
    labels = np.resize(np.array([1, -1], np.float32), len(features))
    np.random.default_rng(seed).shuffle(labels)
    return (features[:, 0] - features[:, 1]) * labels[:, None], labels


def train_perceptrons(
    differences: Floats,
    labels: Floats,
    is_training: NDArray[np.bool_],
    feature_sets: NDArray[np.bool_],
    seed: int,
) -> Perceptrons:
    """One perceptron for each row of `is_training` [run, pair] and `feature_sets` [set, feature].

    Each sees just the updates that it would see if trained alone.
    """
    scales = np.stack([spread(differences[rows]) for rows in is_training])  # [run, feature]
    weights = np.zeros((len(is_training), *feature_sets.shape))
    # The mean of all the weights so far is `weights - late_updates / steps`, so no step need sum.
    late_updates = np.zeros_like(weights)
    steps = np.zeros((len(is_training), 1, 1))
    random = np.random.default_rng(seed)
    for _ in trange(EPOCHS, desc="Perceptrons", leave=False, disable=None):
        for pair in random.permutation(len(labels)):
            is_seen = is_training[:, pair, None, None]
            example = (labels[pair] * differences[pair] / scales)[:, None] * feature_sets
            is_wrong = np.vecdot(weights, example)[..., None] <= 0
            update = example * (is_wrong & is_seen)  # [run, set, feature]
            weights += update
            late_updates += steps * update
            steps += is_seen
    averaged = (weights - late_updates / steps) / scales[:, None]
    return Perceptrons(averaged.astype(np.float32))
