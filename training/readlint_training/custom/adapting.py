"""Adapt the shipped model by weighing its causes anew, which keeps its explanations."""

import numpy as np
import onnx
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from readlint_training.onnx_graph import Graph
from readlint_training.papers.scorer import Floats

_SHARPNESS = 4.0
"""Log-odds per level that people rank a pair as the model does."""
_PRIOR_SPREAD = 0.3
"""Of a weight around 1, so that a few examples move the model only a little."""


def fit_cause_weights(differences: Floats) -> Floats:
    """Ranks best, given [pair, cause]: the levels that each cause adds to hard, minus to easy."""
    margins = _SHARPNESS * differences.astype(np.float64)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        drift = (weights - 1) / _PRIOR_SPREAD
        logits = margins @ weights
        gradient = drift / _PRIOR_SPREAD - expit(-logits) @ margins
        return np.logaddexp(0, -logits).sum() + drift @ drift / 2, gradient

    # A negative weight would make a rarer word, or one more clause, lower the level.
    start = np.ones(margins.shape[1])
    fitted = minimize(loss, start, jac=True, bounds=[(0, None)] * len(start))
    return np.asarray(fitted.x, np.float32)


def with_cause_weights(reader: bytes, weights: Floats) -> bytes:
    """The reader graph with each cause multiplied by its weight, and the score to match."""
    graph = Graph()
    score, causes = graph.input("old_score"), graph.input("old_causes")
    new_score = graph.op("Add", score, graph.op("MatMul", causes, weights - 1))
    outputs = {"score": new_score, "causes": graph.op("Mul", causes, weights)}
    tail = onnx.load_from_string(graph.serialize(outputs)).graph

    model = onnx.load_from_string(reader)
    head = onnx.compose.add_prefix_graph(model.graph, "shipped_", rename_inputs=False)
    joins = [(head.output[0].name, score), (head.output[-1].name, causes)]
    model.graph.CopyFrom(onnx.compose.merge_graphs(head, tail, joins))
    return bytes(model.SerializeToString())
