"""Run the transformer inside `en_core_web_trf` in 8-bit onnxruntime, about three times as fast."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from spacy.language import Language
from torch import nn

from readlint.bundle.runtime import start_network
from readlint_training.onnx_graph import Graph, quantize_rows

Statistics = dict[nn.Module, tuple[NDArray[np.float32], NDArray[np.float32]]]
"""For each linear layer, the mean and the spread of each of its inputs."""


def accelerate(teacher: Language, run_on_sample: Callable[[], object]) -> None:
    """Swap the teacher's layers for quantised ones, calibrated on one run over a sample."""
    transformer: Any = teacher.get_pipe("transformer")
    [shim] = [shim for node in transformer.model.walk() for shim in node.shims]
    encoder = shim._model.curated_encoder
    statistics = _observe_inputs(encoder, run_on_sample)
    encoder.layers = nn.ModuleList([_QuantizedLayers(_graph(encoder.layers, statistics))])


class _QuantizedLayers(nn.Module):
    def __init__(self, graph: bytes) -> None:
        super().__init__()
        self._network = start_network(graph)

    def forward(self, states: torch.Tensor, mask: Any) -> torch.Tensor:
        lengths = mask.bool_mask.sum(dim=1)
        output = torch.zeros_like(states)
        # Sentences of one length run together, so no time goes on padding.
        for length in lengths.unique().tolist():
            rows = lengths == length
            [result] = self._network(states=states[rows, :length].numpy())
            output[rows, :length] = torch.from_numpy(result)
        return output


def _observe_inputs(encoder: nn.Module, run: Callable[[], object]) -> Statistics:
    statistics: Statistics = {}

    def observe(layer: nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        values = inputs[0].flatten(0, 1).numpy()
        mean = values.mean(axis=0)
        statistics[layer] = mean, np.abs(values - mean).max(axis=0) + 1e-2

    linears = [layer for layer in encoder.modules() if isinstance(layer, nn.Linear)]
    hooks = [layer.register_forward_pre_hook(observe) for layer in linears]
    run()
    for hook in hooks:
        hook.remove()
    return statistics


def _graph(layers: Any, statistics: Statistics) -> bytes:
    graph = Graph()

    def linear(values: str, layer: nn.Linear) -> str:
        # RoBERTa has a few huge channels. Centre them, move part of their range into the
        # weights (SmoothQuant, Xiao et al. 2023), and give each token its own scale.
        weight, bias = layer.weight.detach().numpy(), layer.bias.detach().numpy()
        mean, spread = statistics[layer]
        smoothing = np.sqrt(spread / np.abs(weight).max(axis=0))
        integers, scales = quantize_rows(weight * smoothing)
        values = graph.op("Mul", graph.op("Sub", values, mean), 1 / smoothing)
        peaks = graph.op("ReduceMax", graph.op("Abs", values), axes=[-1])
        zero = np.array(128, np.uint8)
        quantized = graph.op("QuantizeLinear", graph.op("Div", values, peaks), 1 / 127, zero)
        product = graph.contrib(
            "MatMulIntegerToFloat", quantized, integers.T, 1 / 127, scales, zero
        )
        return graph.op("Add", graph.op("Mul", product, peaks), bias + weight @ mean)

    def add_and_normalize(first: str, second: str, norm: nn.LayerNorm) -> str:
        gain, bias = norm.weight.detach().numpy(), norm.bias.detach().numpy()
        return graph.contrib("SkipLayerNormalization", first, second, gain, bias, epsilon=norm.eps)

    states = graph.input("states")
    for layer in layers:
        width = layer.mha.output.in_features
        projected = linear(states, layer.mha.input)
        query, key, value = (
            graph.op("Slice", projected, *np.array([[start], [start + width], [2]]))
            for start in range(0, 3 * width, width)
        )
        mixed = graph.contrib(
            "MultiHeadAttention", query, key, value, num_heads=layer.mha.num_heads
        )
        attended = linear(mixed, layer.mha.output)
        states = add_and_normalize(states, attended, layer.attn_output_layernorm)
        hidden = graph.contrib("Gelu", linear(states, layer.ffn.intermediate))
        fed = linear(hidden, layer.ffn.output)
        states = add_and_normalize(states, fed, layer.ffn_output_layernorm)
    return graph.serialize({"output": states})
