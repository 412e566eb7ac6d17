"""Predict each word's reading times at the pace of a user's own readers."""

from collections.abc import Sequence

import numpy as np

from readlint.errors import ReadlintError
from readlint.reader.model import Model
from readlint_training.corpora.fixations import MEASURES
from readlint_training.corpora.gaze import GazeSentence
from readlint_training.export import GazeGraph
from readlint_training.onnx_graph import Graph
from readlint_training.papers.scorer import spread

_RIDGE = 10.0


def fit_word_times(shipped: Model, sentences: Sequence[GazeSentence]) -> GazeGraph:
    """A ridge regression on the word features that the shipped model uses."""
    names = shipped.manifest.word_features
    features = shipped.featurizers.word_matrix([sentence.words for sentence in sentences], names)
    times = np.stack([np.concatenate([getattr(s, m) for s in sentences]) for m in MEASURES], axis=1)
    is_known = np.isfinite(times)
    if shipped.reader.gaze is None or not is_known.any():
        raise ReadlintError("too few reading times to learn from")

    # A bundle gives all three times, so a measure that nobody recorded is the shipped estimate.
    estimates = shipped.reader.gaze(features=features)[0]
    pace = times[is_known].sum() / estimates[is_known].sum()
    times = np.where(is_known.any(axis=0), times, pace * estimates)

    mean, scale = features.mean(axis=0), spread(features)
    design = np.column_stack([(features - mean) / scale, np.ones(len(features))])
    penalty = np.diag([_RIDGE] * len(names) + [0])
    fitted = []
    for own in times.T:
        rows = np.isfinite(own)
        fitted.append(
            np.linalg.solve(design[rows].T @ design[rows] + penalty, own[rows] @ design[rows])
        )
    weights = np.array(fitted)

    graph = Graph()
    standard = graph.op("Div", graph.op("Sub", graph.input("features"), mean), scale)
    predicted = graph.op("Relu", graph.linear(standard, weights[:, :-1], weights[:, -1]))
    return GazeGraph(graph.serialize({"times": predicted}), names)
