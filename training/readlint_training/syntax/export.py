"""Write the student as 8-bit ONNX graphs whose results do not depend on the batch.

onnxruntime's 8-bit LSTM picks a scale from the range of each input, across the whole batch. So
every layer gets two extra units that always hold its largest and smallest value: the range, and
with it the rounding, is then the same whichever sentences run together.
"""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from readlint.syntax.dependencies import EMBEDDED_WORDS, EMBEDDINGS_FILE, LABELLER_FILE, PARSER_FILE
from readlint.syntax.tagset import LABEL_IDS
from readlint_training.onnx_graph import Graph, Operand, as_array, quantize_rows
from readlint_training.syntax.network import (
    FARTHEST_OFFSET,
    HIDDEN_WIDTH,
    ROLE_WIDTH,
    ParserNetwork,
)

_SATURATING = 30.0


@torch.no_grad()
def export_parser(network: ParserNetwork, folder: Path) -> None:
    network.eval()
    np.save(folder / EMBEDDINGS_FILE, _embeddings(network))
    (folder / PARSER_FILE).write_bytes(_parser_graph(network))
    (folder / LABELLER_FILE).write_bytes(_labeller_graph(network))


def _parser_graph(network: ParserNetwork) -> bytes:
    graph = Graph()
    states = words = graph.input("words")  # [token, sentence, width]
    for directions, layer in enumerate(network.layers, start=1):
        assert isinstance(layer, nn.LSTM)
        states = _lstm(graph, layer, states, input_blocks=directions)
    states = graph.op("Transpose", states, perm=[1, 0, 2])

    weights = _pad_blocks(as_array(network.readout.weight), blocks=2)
    readout = _quantized_linear(graph, states, weights, as_array(network.readout.bias))
    tags, as_dependent, as_head, roles = (
        _columns(graph, readout, *edges) for edges in pairwise(np.cumsum([0, *network.widths]))
    )
    arcs = graph.contrib(
        "FusedMatMul",
        graph.layer(graph.op("Relu", as_dependent), network.bilinear),
        graph.op("Relu", as_head),
        transB=1,
    )
    positions = _positions(graph, words, axis=0)
    offsets = graph.op("Sub", positions, graph.op("Unsqueeze", positions, np.array([1])))
    arcs = graph.op("Add", arcs, _by_offset(graph, network.arc_offsets.weight[:, 0], offsets))
    outputs = {
        "tags": graph.op("ArgMax", tags, axis=-1, keepdims=0),
        "arcs": graph.op("LogSoftmax", arcs, axis=-1),
        "roles": roles,
    }
    return graph.serialize(outputs, {"tags": np.int64})


def _labeller_graph(network: ParserNetwork) -> bytes:
    graph = Graph()
    roles, heads = graph.input("roles"), graph.input("heads", np.int64)
    own_roles, head_roles = (
        _columns(graph, roles, start, start + ROLE_WIDTH) for start in (0, ROLE_WIDTH)
    )
    indices = graph.op("Unsqueeze", heads, np.array([2]))
    joined = graph.op("Add", own_roles, graph.op("GatherND", head_roles, indices, batch_dims=1))
    offsets = graph.op("Sub", heads, _positions(graph, heads, axis=1))
    joined = graph.op("Add", joined, _by_offset(graph, network.role_offsets.weight, offsets))
    logits = graph.layer(graph.op("Relu", joined), network.to_label)
    # The tree decides which token is the root.
    never_root = np.where(np.arange(len(LABEL_IDS)) == LABEL_IDS["ROOT"], -1e4, 0.0)
    labels = graph.op("ArgMax", graph.op("Add", logits, never_root), axis=-1, keepdims=0)
    return graph.serialize({"labels": labels}, {"labels": np.int64})


def _embeddings(network: ParserNetwork) -> NDArray[Any]:
    """A table, not a part of the graph, so that each distinct word of a batch is summed once."""
    table = torch.cat([network.embed_words(torch.arange(EMBEDDED_WORDS)), network.spellings.weight])
    integers, scales = quantize_rows(_pad_blocks(as_array(table), blocks=1), limit=127)
    rows = np.empty(len(table), [("integers", np.int8, integers.shape[1:]), ("scale", np.float32)])
    rows["integers"], rows["scale"] = integers, scales
    return rows


def _lstm(graph: Graph, layer: nn.LSTM, states: str, input_blocks: int) -> str:
    def gates(name: str) -> NDArray[Any]:
        """[direction, gate, unit, input], in ONNX's gate order, with the two extra units."""
        both = np.stack([as_array(getattr(layer, name + end)) for end in ("", "_reverse")])
        ordered = both.reshape(2, 4, HIDDEN_WIDTH, -1)[:, [0, 3, 1, 2]]
        return np.pad(ordered, [(0, 0), (0, 0), (0, 2), (0, 0)])

    def quantized(name: str, blocks: int) -> tuple[NDArray[Any], NDArray[Any]]:
        weight = _pad_blocks(gates(name), blocks)
        integers, scales = quantize_rows(weight.reshape(2, -1, weight.shape[-1]))
        return np.ascontiguousarray(integers.transpose(0, 2, 1)), scales

    inward, inward_scales = quantized("weight_ih_l0", input_blocks)
    recurrent, recurrent_scales = quantized("weight_hh_l0", 1)
    bias = (gates("bias_ih_l0") + gates("bias_hh_l0"))[..., 0]
    # With every gate open, these cells hold +t and -t after t steps, which no other cell can pass.
    bias[:, :, -2:] = _SATURATING
    bias[:, 3, -1] = -_SATURATING
    biases = np.concatenate([bias.reshape(2, -1), np.zeros_like(bias).reshape(2, -1)], axis=1)
    zeros = np.zeros_like(inward_scales, np.int8)
    operands: list[Operand] = [states, inward, recurrent, biases, "", "", "", ""]
    operands += [inward_scales, zeros, recurrent_scales, zeros]
    output = graph.contrib(
        "DynamicQuantizeLSTM",
        *operands,
        direction="bidirectional",
        hidden_size=HIDDEN_WIDTH + 2,
    )
    side_by_side = graph.op("Transpose", output, perm=[0, 2, 1, 3])
    return graph.op("Reshape", side_by_side, np.array([0, 0, -1]))


def _pad_blocks(weight: NDArray[Any], blocks: int) -> NDArray[Any]:
    """Add zero weights for the two extra units that end each block of inputs."""
    split = weight.reshape(*weight.shape[:-1], blocks, -1)
    return np.pad(split, [(0, 0)] * weight.ndim + [(0, 2)]).reshape(*weight.shape[:-1], -1)


def _quantized_linear(graph: Graph, values: str, weight: NDArray[Any], bias: NDArray[Any]) -> str:
    integers, scales = quantize_rows(weight)
    return graph.contrib("DynamicQuantizeMatMul", values, integers.T, scales, "", bias)


def _columns(graph: Graph, values: str, start: int, end: int) -> str:
    return graph.op("Slice", values, *np.array([[start], [end], [2]]))


def _positions(graph: Graph, values: str, axis: int) -> str:
    length = graph.op("Gather", graph.op("Shape", values), np.array(axis))
    return graph.op("Range", np.array(0), length, np.array(1))


def _by_offset(graph: Graph, table: torch.Tensor, offsets: str) -> str:
    limit = np.array(FARTHEST_OFFSET)
    buckets = graph.op("Add", graph.op("Clip", offsets, -limit, limit), limit)
    return graph.op("Gather", as_array(table), buckets)
