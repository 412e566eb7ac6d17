"""A trained model of either paper, free of torch and ready for a bundle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from readlint_training.onnx_graph import Graph

Floats = NDArray[np.float32]


class Layer(NamedTuple):
    weight: Floats
    """[output, input]"""
    bias: Floats
    activation: str | None = None
    """The name of an ONNX operator."""


@dataclass(frozen=True)
class Scorer:
    """Standardises the features, then runs its layers. A higher score is harder."""

    mean: Floats
    scale: Floats
    layers: Sequence[Layer]

    def to_onnx(self) -> bytes:
        graph = Graph()
        values = graph.op("Div", graph.op("Sub", graph.input("features"), self.mean), self.scale)
        for layer in self.layers:
            values = graph.linear(values, layer.weight, layer.bias)
            if layer.activation:
                values = graph.op(layer.activation, values)
        return graph.serialize({"score": graph.op("Squeeze", values, np.array([1]))})


def spread(values: Floats) -> Floats:
    """Each column's standard deviation, or 1 where it is constant."""
    deviation = values.std(axis=0)
    return np.where(deviation > 1e-6, deviation, 1).astype(np.float32)
