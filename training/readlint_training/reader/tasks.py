"""The losses on levels and on pairs."""

from collections.abc import Callable, Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

from readlint_training.reader.examples import EDITOR, LEARNER_LEVELS, Examples

_MIDDLE = 3.5
_ODDS_PER_LEVEL = 4
_CLEAR_GAP = 1 / 15
_EDITORS_BAR = 4.2
"""A score a little below the one that the calibration puts at the edge of B2."""
_CHANCE_OF_FINDING = torch.tensor([0.0, 0.1, 0.85, 1.0])
"""What the model should give to each of an editor's ratings."""


class Tasks(nn.Module):
    """Draws examples from each source, and gives each the few parameters that are its own."""

    def __init__(self, examples: Examples, texts: Sequence[str]) -> None:
        super().__init__()
        ids = {text: index for index, text in enumerate(texts)}
        self.sentences = {
            name: torch.tensor([[ids[row.text]] for row in rows])
            for name, rows in examples.levels.items()
        } | {
            name: torch.tensor([[ids[hard], ids[easy]] for hard, easy in rows])
            for name, rows in examples.pairs.items()
        }
        self.levels = {
            name: torch.tensor([row.level for row in rows])
            for name, rows in examples.levels.items()
        }
        self.scales = nn.ParameterDict({name: torch.zeros(2) for name in self.levels})

    def loss(
        self, score: Callable[[Tensor], Tensor], draws: Mapping[str, tuple[int, float]]
    ) -> Tensor:
        """`draws` gives each source's number of examples and its weight."""
        rows = {
            name: torch.randint(len(self.sentences[name]), (count,))
            for name, (count, _) in draws.items()
        }
        drawn = [self.sentences[name][chosen].flatten() for name, chosen in rows.items()]
        scores = torch.split(score(torch.cat(drawn)), [len(sentences) for sentences in drawn])
        losses = [
            draws[name][1] * self._source_loss(name, chosen, part)
            for (name, chosen), part in zip(rows.items(), scores, strict=True)
        ]
        return torch.stack(losses).sum()

    def _source_loss(self, name: str, rows: Tensor, scores: Tensor) -> Tensor:
        if name not in self.levels:
            hard, easy = scores.view(-1, 2).T
            # A smooth count of errors. It gives up on the pairs whose easier side only adds words,
            # which a model that never falls with length cannot get right.
            return torch.sigmoid((easy - hard) / _CLEAR_GAP).mean()
        if name == EDITOR:
            odds = _ODDS_PER_LEVEL * (scores - _EDITORS_BAR)
            wanted = _CHANCE_OF_FINDING[self.levels[name][rows].long()]
            return binary_cross_entropy_with_logits(odds, wanted)
        # Raters use the scale differently. The model labels span all of it, so they fix it.
        if name == LEARNER_LEVELS:
            return smooth_l1_loss(scores, self.levels[name][rows])
        stretch, shift = self.scales[name]
        rescaled = (scores - _MIDDLE) * stretch.exp() + _MIDDLE + shift
        return smooth_l1_loss(rescaled, self.levels[name][rows])
