"""Fit the reader model to levels, pairs and gaze at once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor, nn
from tqdm import trange

from readlint.words.table import DIFFICULTY_KINDS
from readlint_training.optimizing import rate_share
from readlint_training.reader.encoding import Gaze, Units
from readlint_training.reader.examples import (
    EDITOR,
    HUMAN,
    LEARNER_LEVELS,
    NATIVE_GRADES,
    TAUGHT,
    Examples,
)
from readlint_training.reader.network import (
    FEATURES,
    TYPICAL_MS,
    AdditiveLevel,
    GazeNetwork,
    WordNetwork,
)
from readlint_training.reader.tasks import Tasks
from readlint_training.reader.word_inputs import WordInputs

_DRAWS = {
    HUMAN: (192, 1.6),
    TAUGHT: (384, 3.5),
    LEARNER_LEVELS: (96, 0.45),
    NATIVE_GRADES: (192, 0.9),
    EDITOR: (128, 0.2),
    "onestop": (96, 0.7),
    "aligned": (96, 0.7),
    "rewrites": (96, 0.6),
}
_WARM_UP = 0.03
_WORDS_PER_STEP = 384
_ORDINARY_SENTENCES = 512


@dataclass(frozen=True)
class Recipe:
    steps: int = 500
    learning_rate: float = 7e-3
    weight_decay: float = 0.5
    draws: dict[str, tuple[int, float]] = field(default_factory=_DRAWS.copy)
    """For each source, the examples in a step and the weight of their loss."""
    gaze_weight: float = 0.3
    rarity_weight: float = 0.6
    without: Collection[str] = ()
    """Features to leave out, for ablations."""
    seed: int = 0


@dataclass(frozen=True)
class TrainingSet:
    examples: Examples
    texts: Sequence[str]
    sentences: Units
    gaze: Gaze
    words: WordInputs


class ReaderNetwork(nn.Module):
    ordinary: Tensor
    """The features of an average sentence."""

    def __init__(self, training: TrainingSet, without: Collection[str]) -> None:
        super().__init__()
        self.words = WordNetwork(training.words)
        with torch.no_grad():
            drawn = torch.randint(len(training.texts), (_ORDINARY_SENTENCES,))
            typical = training.sentences.features(self.words, drawn).mean(dim=0)
        self.register_buffer("ordinary", typical)
        is_used = [name not in without for name in FEATURES]
        self.level = AdditiveLevel(typical.clamp(min=1), torch.tensor(is_used))
        self.gaze = GazeNetwork(training.gaze.words.measured)
        # Readers in each corpus had their own pace. The first corpus sets the shipped one.
        self.log_paces = nn.Parameter(torch.zeros(int(training.gaze.corpora.max()) + 1, 3))

    def added_levels(self, difficulties: Tensor, familiar: Tensor) -> Tensor:
        """What each word adds to an ordinary sentence, in the place of a familiar word."""
        change = nn.functional.pad(difficulties - familiar, (0, len(self.ordinary) - len(familiar)))
        levels: Tensor = self.level((self.ordinary + change).clamp(min=0))
        return levels - self.level.forward(self.ordinary)


def fit_reader(training: TrainingSet, recipe: Recipe) -> ReaderNetwork:
    torch.manual_seed(recipe.seed)
    network = ReaderNetwork(training, recipe.without)
    tasks = Tasks(training.examples, training.texts)
    decayed = [*network.words.hidden.parameters(), network.words.own.weight]
    decayed += [network.gaze.first.weight, network.gaze.second.weight]
    gains = network.level.gains
    rest = [p for p in (*network.parameters(), *tasks.parameters()) if p not in {*decayed, gains}]
    optimizer = torch.optim.AdamW(decayed, weight_decay=recipe.weight_decay, fused=True)
    optimizer.add_param_group({"params": [gains], "weight_decay": 0})
    optimizer.add_param_group({"params": rest, "weight_decay": 0})

    def score(chosen: Tensor) -> Tensor:
        features = training.sentences.features(network.words, chosen)
        network.ordinary.lerp_(features.detach().median(dim=0).values, 0.05)
        return network.level.forward(features)

    for step in trange(recipe.steps, desc="Reader", leave=False):
        elapsed = (step + 0.5) / recipe.steps
        for group, boost in zip(optimizer.param_groups, (1, 1, 3), strict=True):
            group["lr"] = boost * recipe.learning_rate * rate_share(elapsed, _WARM_UP)
        loss = tasks.loss(score, recipe.draws)
        loss = loss + recipe.rarity_weight * _rarity_loss(network, training.words.rarer_pairs)
        if recipe.gaze_weight:
            loss = loss + recipe.gaze_weight * _gaze_loss(network, training.gaze)
        optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        gains.data.clamp_(min=0)
    return network.eval()


def _rarity_loss(network: ReaderNetwork, rarer_pairs: Tensor) -> Tensor:
    """A much rarer word should be no easier in any kind of difficulty, whatever the sentence."""
    drawn = rarer_pairs[torch.randint(len(rarer_pairs), (_WORDS_PER_STEP // 2,))]
    difficulties, _ = network.words(drawn.flatten())
    common, rare = difficulties.view(-1, 2, DIFFICULTY_KINDS).unbind(dim=1)
    level = network.level
    slopes = (level.heights / (level.widths + network.ordinary))[:DIFFICULTY_KINDS]
    return torch.mean((common - rare).relu() @ slopes)


def _gaze_loss(network: ReaderNetwork, gaze: Gaze) -> Tensor:
    # Each corpus counts alike, or the model would learn the habits of the largest one's readers.
    chances = 1 / gaze.corpora.bincount()[gaze.corpora]
    drawn = torch.multinomial(chances, 2 * _WORDS_PER_STEP, replacement=True)
    paces = (network.log_paces - network.log_paces[0]).exp()[gaze.corpora[drawn]]
    predicted = network.gaze(gaze.words.features(network.words, drawn)) * paces
    measured = gaze.times[drawn]
    is_known = ~measured.isnan()
    return nn.functional.smooth_l1_loss(
        predicted[is_known] / TYPICAL_MS, measured[is_known] / TYPICAL_MS, beta=0.3
    )
