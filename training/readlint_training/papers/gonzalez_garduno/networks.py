"""The models of section 2, as a grid of [run, variant] networks that train side by side."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from readlint_training.papers.scorer import Floats, Layer, Scorer

Architecture = Literal["logistic", "mlp"]

INPUT_LAYER = 33
"""The paper gives this sigmoid layer no width. This is one unit for each of its features."""
HIDDEN_LAYER = 100
DROPOUT = 0.5


class Variant(NamedTuple):
    gaze: str | None = None
    """The reading time that the second task predicts, or None for a single task."""
    features: NDArray[np.bool_] | None = None
    """Which features the network sees. None means all."""
    is_shuffled: bool = False
    """A control, which the paper lacks: each gaze sentence gets the time of another."""


class Networks(nn.Module):
    """The variants of a run share starting weights and dropout, so that results pair up.

    The MLP has an output for each task on shared layers. Logistic regression has one output for
    both, which is what ties it to linear regression.
    """

    def __init__(
        self,
        architecture: Architecture,
        variants: Sequence[Variant],
        mean: Floats,
        scale: Floats,
        seed: int,
    ) -> None:
        """`mean` and `scale` are [run, feature]."""
        super().__init__()
        runs, width = mean.shape
        is_mlp = architecture == "mlp"
        widths = [width, INPUT_LAYER, HIDDEN_LAYER, 2] if is_mlp else [width, 1]
        self.activations = ["Sigmoid", "Relu", None] if is_mlp else [None]
        self.mean, self.scale = torch.from_numpy(mean), torch.from_numpy(scale)
        self.random = torch.Generator().manual_seed(seed)
        seen = [np.ones(width) if v.features is None else v.features for v in variants]
        self.is_seen = torch.tensor(np.array(seen), dtype=torch.float32)[..., None]
        self.weights, self.biases = nn.ParameterList(), nn.ParameterList()
        for inputs, outputs in pairwise(widths):
            noise = 2 * torch.rand(runs, 1, inputs, outputs, generator=self.random) - 1
            # Glorot's bound. A single layer has no symmetry to break, so it starts from zero.
            start = noise * ((6 / (inputs + outputs)) ** 0.5 if is_mlp else 0)
            self.weights.append(start.repeat(1, len(variants), 1, 1))
            self.biases.append(torch.zeros(runs, len(variants), 1, outputs))

    def forward(self, features: Tensor, runs: slice = slice(None)) -> tuple[Tensor, Tensor]:
        """From [run, sentence, feature] to the logit of "hard" and the standardised gaze time.

        Both are [run, variant, sentence].
        """
        values = ((features - self.mean[runs, None]) / self.scale[runs, None])[:, None]
        for weight, bias, activation in self._layers():
            values = values @ weight[runs] + bias[runs]
            if activation == "Sigmoid":
                values = values.sigmoid_()
            elif activation == "Relu":
                values = self._drop_out(values.relu_())
        return values[..., 0], values[..., -1]

    @torch.no_grad()
    def logits(self, run: int, features: Floats) -> Tensor:
        """[variant, sentence], without dropout."""
        self.eval()
        chunks = torch.split(torch.from_numpy(features), 256)
        return torch.cat([self(chunk[None], slice(run, run + 1))[0][0] for chunk in chunks], dim=1)

    def keep(self, chosen: Tensor) -> None:
        """Narrow the grid to `chosen` [run, variant]. A column's networks see the same features."""
        runs = torch.arange(len(chosen))[:, None]
        self.weights = nn.ParameterList(weight[runs, chosen].detach() for weight in self.weights)
        self.biases = nn.ParameterList(bias[runs, chosen].detach() for bias in self.biases)
        self.is_seen = self.is_seen[chosen[0]]

    def scorer(self, run: int, variant: int) -> Scorer:
        layers = [
            Layer(w[run, variant].detach().numpy().T, b[run, variant, 0].detach().numpy(), name)
            for w, b, name in self._layers()
        ]
        layers[-1] = Layer(layers[-1].weight[:1], layers[-1].bias[:1])
        return Scorer(self.mean[run].numpy(), self.scale[run].numpy(), layers)

    def _layers(self) -> list[tuple[Tensor, Tensor, str | None]]:
        first, *rest = self.weights
        return list(zip([first * self.is_seen, *rest], self.biases, self.activations, strict=True))

    def _drop_out(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        draws = torch.rand(len(values), 1, *values.shape[2:], generator=self.random)
        return values * ((draws >= DROPOUT) / (1 - DROPOUT))
