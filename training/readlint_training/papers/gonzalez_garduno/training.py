"""The training loop for a grid of networks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import softplus
from tqdm import trange

from readlint_training.papers.gonzalez_garduno.gaze_task import GazeTask
from readlint_training.papers.gonzalez_garduno.networks import Architecture, Networks, Variant
from readlint_training.papers.scorer import Floats, spread

Rows = NDArray[np.intp]

# The paper gives none of these.
PAIRS_PER_BATCH = 64
GAZE_PER_BATCH = 32
EPOCHS = 10
FEWEST_STEPS = 600
CHECKPOINTS = 15
LEARNING_RATE = {"logistic": 0.05, "mlp": 0.005}
GAZE_WEIGHTS = (0.003, 0.03, 0.3)
"""Against 1 for readability. Each run chooses one on its development pairs."""

_SIGNS = torch.tensor([1.0, -1.0])


class Run(NamedTuple):
    """The pairs to learn from, and those that choose when to stop."""

    train: Rows
    development: Rows


def train_networks(
    architecture: Architecture,
    variants: Sequence[Variant],
    pairs: Floats,
    runs: Sequence[Run],
    gaze: GazeTask | None,
    seed: int,
    steps: int | None = None,
) -> Networks:
    """Learn to tell hard sentences from easy ones. `pairs` is [pair, hard or easy, feature].

    Each network ends with the weights that had its lowest loss on the development pairs.
    """
    seen = [sentences_of(pairs[run.train]) for run in runs]
    mean, scale = np.stack([s.mean(axis=0) for s in seen]), np.stack(list(map(spread, seen)))
    candidates = [
        _Candidate(number, weight)
        for number, variant in enumerate(variants)
        for weight in (GAZE_WEIGHTS if variant.gaze else [0.0])
    ]
    tried = [variants[candidate.variant] for candidate in candidates]
    gaze_weights = torch.tensor([candidate.gaze_weight for candidate in candidates])
    networks = Networks(architecture, tried, mean, scale, seed)
    optimizer = torch.optim.Adam(networks.parameters(), LEARNING_RATE[architecture], fused=True)
    steps = steps or max(FEWEST_STEPS, EPOCHS * len(runs[0].train) // PAIRS_PER_BATCH)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.1, steps)
    random = np.random.default_rng(seed)
    batches = _batches([run.train for run in runs], steps, PAIRS_PER_BATCH, random)
    gaze_loss = None
    if gaze and any(variant.gaze for variant in variants):
        gaze_loss = _GazeLoss(gaze, tried, len(runs), steps, random)
    best = _BestWeights(networks, [sentences_of(pairs[run.development]) for run in runs])

    for step in trange(steps, desc=f"Training ({architecture})", leave=False, disable=None):
        networks.train()
        logits, _ = networks(torch.from_numpy(pairs[batches[:, step]]).flatten(1, 2))
        loss = _cross_entropy(logits)  # [run, variant]
        if gaze_loss:
            loss = loss + gaze_weights * gaze_loss(networks, step)
        optimizer.zero_grad()
        torch.autograd.backward(loss.sum())
        optimizer.step()
        schedule.step()
        if (steps - 1 - step) % max(1, steps // CHECKPOINTS) == 0:
            best.consider()
    best.restore(torch.tensor([candidate.variant for candidate in candidates]))
    return networks


def sentences_of(pairs: Floats) -> Floats:
    """[sentence, feature], with hard and easy sentences in turn."""
    return pairs.reshape(-1, pairs.shape[-1])


def accuracy(networks: Networks, run: int, pairs: Floats) -> NDArray[np.float64]:
    """For each variant, the percentage of sentences put in the right class, one at a time."""
    is_right = _margins(networks.logits(run, sentences_of(pairs))) > 0
    return np.asarray(100 * is_right.numpy().mean(axis=-1))


class _Candidate(NamedTuple):
    variant: int
    gaze_weight: float


class _GazeLoss:
    """Squared error on a batch of gaze sentences, and 0 for single-task variants."""

    def __init__(
        self,
        gaze: GazeTask,
        variants: Sequence[Variant],
        runs: int,
        steps: int,
        random: np.random.Generator,
    ) -> None:
        unknown = np.full(len(gaze.features), np.nan, np.float32)
        times = [gaze.times[variant.gaze] if variant.gaze else unknown for variant in variants]
        self._times = torch.from_numpy(np.stack(times, axis=1))  # [sentence, variant]
        self._is_shuffled = torch.tensor([variant.is_shuffled for variant in variants])[:, None]
        self._features = torch.from_numpy(gaze.features)
        self._batches = _batches([np.arange(len(unknown))] * runs, steps, GAZE_PER_BATCH, random)

    def __call__(self, networks: Networks, step: int) -> Tensor:
        rows = torch.from_numpy(self._batches[:, step])
        times = self._times[rows].transpose(1, 2)  # [run, variant, sentence]
        times = torch.where(self._is_shuffled, times.roll(1, dims=-1), times)
        is_known = times.isfinite()
        errors: Tensor = (networks(self._features[rows])[1] - times.nan_to_num()) * is_known
        return errors.square().sum(dim=-1) / is_known.sum(dim=-1).clamp(min=1)


class _BestWeights:
    """Early stopping, for each network on its own."""

    def __init__(self, networks: Networks, development: Sequence[Floats]) -> None:
        self._networks = networks
        self._development = development
        self._lowest = torch.tensor(torch.inf)
        self._weights = [parameter.detach().clone() for parameter in networks.parameters()]

    @torch.no_grad()
    def consider(self) -> None:
        logits = (self._networks.logits(*run) for run in enumerate(self._development))
        losses = torch.stack(list(map(_cross_entropy, logits)))
        is_better = losses < self._lowest
        self._lowest = torch.minimum(losses, self._lowest)
        for kept, parameter in zip(self._weights, self._networks.parameters(), strict=True):
            kept[is_better] = parameter[is_better]

    @torch.no_grad()
    def restore(self, variants: Tensor) -> None:
        """Leave each variant's best candidate. `variants` says whose candidate each network is."""
        for kept, parameter in zip(self._weights, self._networks.parameters(), strict=True):
            parameter.copy_(kept)
        is_own = variants == torch.arange(int(variants.max()) + 1)[:, None]  # [variant, candidate]
        self._networks.keep(torch.where(is_own, self._lowest[:, None], torch.inf).argmin(dim=-1))


def _margins(logits: Tensor) -> Tensor:
    """Positive where the class is right, given hard and easy sentences in turn."""
    return logits * _SIGNS.repeat(logits.shape[-1] // 2)


def _cross_entropy(logits: Tensor) -> Tensor:
    return softplus(-_margins(logits)).mean(dim=-1)


def _batches(rows: Sequence[Rows], steps: int, size: int, random: np.random.Generator) -> Rows:
    """[run, step, row]: each run's rows, shuffled anew for each epoch."""

    def shuffled(own: Rows) -> Rows:
        epochs = np.tile(own, (steps * size // len(own) + 1, 1))
        return random.permuted(epochs, axis=1).ravel()[: steps * size].reshape(steps, size)

    return np.stack(list(map(shuffled, rows)))
