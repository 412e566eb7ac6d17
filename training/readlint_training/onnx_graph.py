"""A small builder for ONNX graphs, so that a graph reads like the maths that it runs."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

type_of = helper.np_dtype_to_tensor_dtype

Operand = str | NDArray[Any] | float
"""The name of a value in the graph, or a constant. Floats become float32."""

_CONTRIB = "com.microsoft"
_WEIGHT_LIMIT = 63  # Seven bits: with eight, processors without VNNI saturate and disagree.


class Graph:
    def __init__(self) -> None:
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, dtype: type[np.generic] = np.float32) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, type_of(np.dtype(dtype)), None))
        return name

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        """Add a node with one output, and return that output's name."""
        output = f"{kind}_{len(self._nodes)}"
        inputs = [self._name(operand) for operand in operands]
        self._nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def contrib(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        """Add one of onnxruntime's own operators."""
        return self.op(kind, *operands, domain=_CONTRIB, **attributes)

    def linear(self, values: str, weight: NDArray[Any], bias: NDArray[Any]) -> str:
        """`values @ weight.T + bias`, with the weight laid out as torch lays it out."""
        return self.op("Add", self.op("MatMul", values, weight.T), bias)

    def layer(self, values: str, layer: Any) -> str:
        """Apply one of torch's linear layers."""
        return self.linear(values, as_array(layer.weight), as_array(layer.bias))

    def serialize(
        self, outputs: Mapping[str, str], dtypes: Mapping[str, type[np.generic]] | None = None
    ) -> bytes:
        """The finished graph. `outputs` maps public names to values, float32 unless stated."""
        renames = [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        infos = [
            helper.make_tensor_value_info(
                name, type_of(np.dtype((dtypes or {}).get(name, np.float32))), None
            )
            for name in outputs
        ]
        graph = helper.make_graph(
            self._nodes + renames, "readlint", self._inputs, infos, self._constants
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        return bytes(model.SerializeToString())

    def _name(self, operand: Operand) -> str:
        if isinstance(operand, str):
            return operand
        array = np.asarray(operand)
        if array.dtype == np.float64:
            array = array.astype(np.float32)
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name


def as_array(tensor: Any) -> NDArray[np.float32]:
    """A torch tensor's values."""
    return np.asarray(tensor.detach().float().numpy())


def quantize_rows(
    weight: NDArray[Any], limit: int = _WEIGHT_LIMIT
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Integer weights, and the scale of each row (the last axis runs along a row)."""
    scales = np.maximum(np.abs(weight).max(axis=-1), 1e-8) / limit
    return np.round(weight / scales[..., None]).astype(np.int8), scales.astype(np.float32)
