"""Cross-validation folds that keep related pairs together."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from readlint.errors import ReadlintError
from readlint_training.corpora.cleaning import sentence_key

FOLDS = 10


def find_clusters(examples: Sequence[Sequence[str]]) -> NDArray[np.intp]:
    """One number for all the examples that share a sentence or group, directly or by a chain."""
    nodes: dict[str, int] = {}
    links = [
        (row, len(examples) + nodes.setdefault(sentence_key(text), len(nodes)))
        for row, texts in enumerate(examples)
        for text in texts
    ]
    size = len(examples) + len(nodes)
    graph = coo_array((np.ones(len(links)), np.reshape(links, (-1, 2)).T), shape=(size, size))
    labels = connected_components(graph, directed=False)[1]
    return np.asarray(labels[: len(examples)], np.intp)


def assign_folds(clusters: NDArray[np.intp], seed: int) -> NDArray[np.intp]:
    """The fold of each example. Clusters go, in random order, to the fold that is smallest."""
    sizes = np.bincount(clusters)
    if len(sizes) < FOLDS:
        raise ReadlintError(
            f"too little data: need {FOLDS} examples that share no sentence or group, "
            f"and found {len(sizes)}"
        )
    filled = np.zeros(FOLDS, np.intp)
    folds = np.empty(len(sizes), np.intp)
    for cluster in np.random.default_rng(seed).permutation(len(sizes)):
        folds[cluster] = filled.argmin()
        filled[folds[cluster]] += sizes[cluster]
    return folds[clusters]
