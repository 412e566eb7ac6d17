"""What the training loops share: the schedule of their learning rates, and checkpoints."""

import io
from pathlib import Path

import torch
from torch import nn

from readlint.files.writing import replace_file


def rate_share(elapsed: float, warm_up: float) -> float:
    """It rises for the first `warm_up` of a run, then falls to zero. Both are shares of the run."""
    return min(elapsed / warm_up, 1 - elapsed)


def save_checkpoint(
    path: Path, done: int, network: nn.Module, optimizer: torch.optim.Optimizer
) -> None:
    torch.save((done, network.state_dict(), optimizer.state_dict()), saved := io.BytesIO())
    replace_file(path, saved.getvalue())


def resume(path: Path, network: nn.Module, optimizer: torch.optim.Optimizer) -> int:
    """Load the checkpoint, if there is one, and say how much was done."""
    if not path.exists():
        return 0
    done, weights, moments = torch.load(path)
    network.load_state_dict(weights)
    optimizer.load_state_dict(moments)
    return int(done)
