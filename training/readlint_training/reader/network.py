"""The reader model: learned word difficulties, feeding an additive level and a model of gaze."""

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from readlint.words.table import DIFFICULTY_KINDS, FAMILIAR
from readlint_training.reader.word_inputs import WordInputs

DIFFICULTY_FEATURES = tuple(f"word_difficulty_{kind + 1}" for kind in range(DIFFICULTY_KINDS))
_NAMES = "rare_name_count"

# Each of these can only grow as words are added, and the level can only grow with each. Means
# and ratios are left out, because an easy clause would lower them.
FEATURES_BY_CAUSE = {
    "uncommon-words": (
        *(f"total_{name}" for name in DIFFICULTY_FEATURES),
        *("excess_total_surprisal", "particle_count", _NAMES),
    ),
    "length": ("sentence_length", "excess_length"),
    "distance": ("total_structural_integration_cost", "excess_integration_cost"),
    "nesting": ("excess_clause_depth", "excess_embedding_depth"),
    "density": (
        *("predication_count", "modification_count", "connection_count"),
        *("excess_modification", "participle_count", "infinitive_count"),
    ),
    "surprise": ("excess_syntactic_surprisal",),
}
FEATURES = tuple(name for names in FEATURES_BY_CAUSE.values() for name in names)
MEASURED_FEATURES = FEATURES[DIFFICULTY_KINDS:]

# The rated corpora hold few long or tangled sentences, and would leave these almost no weight. So
# each of these curves has a least height, in levels, and a fixed width.
_PRIOR_CURVES = {
    "sentence_length": (0.06, 8.0),
    "excess_length": (1.5, 20.0),
    "excess_total_surprisal": (0.08, 8.0),
    "particle_count": (0.08, 1.0),
    _NAMES: (0.25, 3.0),
    "participle_count": (0.06, 1.0),
    "infinitive_count": (0.03, 1.0),
    "excess_integration_cost": (0.08, 3.0),
    "excess_clause_depth": (0.08, 2.0),
    "excess_embedding_depth": (0.02, 3.0),
    "total_structural_integration_cost": (0.01, 20.0),
    **dict.fromkeys(("predication_count", "modification_count", "connection_count"), (0.01, 5.0)),
    "excess_modification": (0.06, 3.0),
    "excess_syntactic_surprisal": (0.04, 5.0),
}

MEASURED_WORD_FEATURES = (
    *("letters", "age_of_acquisition", "is_content_word", "is_number"),
    *("is_first_word", "is_before_mark", "marks_after", "previous_letters", "next_letters"),
    *("syntactic_surprisal", "word_surprisal"),
)
WORD_FEATURES = (*DIFFICULTY_FEATURES, *MEASURED_WORD_FEATURES)
TYPICAL_MS = 150.0

_FREE_WORDS = 300  # Their vectors say little about them.
_USUAL_LEVEL = 3.3


class WordNetwork(nn.Module):
    """From a word's profile and vector to its difficulties. It is exported as a table."""

    profiles: Tensor
    vectors: Tensor
    familiar_rows: Tensor
    ceilings: Tensor

    def __init__(self, inputs: WordInputs) -> None:
        super().__init__()
        profiles, vectors = inputs.profiles, inputs.vectors
        self.register_buffer("profiles", profiles)
        self.register_buffer("vectors", vectors)
        self.register_buffer("familiar_rows", torch.tensor(inputs.familiar_rows))
        self.register_buffer("ceilings", inputs.ceilings)
        self.direct = nn.Linear(profiles.shape[1], DIFFICULTY_KINDS)
        self.dropout = nn.Dropout(0.15)
        self.hidden = nn.Sequential(
            nn.Linear(profiles.shape[1] + vectors.shape[1], 96),
            nn.GELU(),
            nn.Linear(96, DIFFICULTY_KINDS),
        )
        self.own = nn.Embedding(_FREE_WORDS + 1, DIFFICULTY_KINDS, padding_idx=_FREE_WORDS)
        nn.init.zeros_(self.own.weight)
        # The kinds start apart, from nearly flat to steep in rarity.
        with torch.no_grad():
            self.direct.weight.zero_()
            self.direct.weight[:, 1] = -torch.linspace(0.1, 1.2, DIFFICULTY_KINDS)
            self.direct.bias.copy_(torch.linspace(0, 2, DIFFICULTY_KINDS))

    def forward(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """The difficulties of these rows [row, kind], and those of a familiar word [kind]."""
        distinct, places = torch.unique(torch.cat([rows, self.familiar_rows]), return_inverse=True)
        profiles = self.profiles[distinct]
        inputs = torch.cat([profiles, self.dropout(self.vectors[distinct])], dim=1)
        logits = self.direct(profiles) + self.hidden(inputs)
        logits = logits + self.own(distinct.clamp(max=_FREE_WORDS))
        # Exponential for easy words and linear for hard ones, so that no one word runs away.
        difficulties = softplus(logits).square().index_select(0, places)
        # Detached, or fitting would make these few words hard so that names could be hard too.
        familiar = difficulties[len(rows) :].mean(dim=0).detach()
        # A ceiling, and not a loss, which would drag down other words with like vectors.
        own = difficulties[: len(rows)].minimum(self.ceilings[rows, None] * familiar)
        return torch.where(rows[:, None] == FAMILIAR, familiar, own), familiar


class AdditiveLevel(nn.Module):
    """A base, plus one rising and flattening curve for each feature."""

    is_used: Tensor
    may_grow: Tensor
    least_heights: Tensor
    fixed_widths: Tensor

    def __init__(self, typical: Tensor, is_used: Tensor) -> None:
        super().__init__()
        self.register_buffer("is_used", is_used)
        # Raters mind names more than this, but a writer cannot change them.
        self.register_buffer("may_grow", torch.tensor([name != _NAMES for name in FEATURES]))
        heights, widths = torch.tensor([_PRIOR_CURVES.get(name, (0, 0)) for name in FEATURES]).T
        self.register_buffer("least_heights", heights)
        self.register_buffer("fixed_widths", widths)
        is_learned_sum = torch.arange(len(typical)) < DIFFICULTY_KINDS
        self.gains = nn.Parameter(0.4 * is_learned_sum)
        """Heights beyond the least. Fitting keeps them from going below zero."""
        self.log_widths = nn.Parameter(typical.log())
        self.base = nn.Parameter(_USUAL_LEVEL - self.terms(typical).sum().detach())

    @property
    def heights(self) -> Tensor:
        return (self.least_heights + self.gains * self.may_grow) * self.is_used

    @property
    def widths(self) -> Tensor:
        return torch.where(self.fixed_widths > 0, self.fixed_widths, self.log_widths.exp())

    def terms(self, features: Tensor) -> Tensor:
        return self.heights * torch.log1p(features / self.widths)

    def forward(self, features: Tensor) -> Tensor:
        return self.base + self.terms(features).sum(dim=-1)


class GazeNetwork(nn.Module):
    """A word's first-pass, go-past and total times. The last two include the first."""

    means: Tensor
    spreads: Tensor

    def __init__(self, measured: Tensor) -> None:
        super().__init__()
        logs = measured.log1p()
        spreads = logs.std(0).clamp(min=1e-2)
        self.register_buffer("means", torch.cat([torch.zeros(DIFFICULTY_KINDS), logs.mean(0)]))
        self.register_buffer("spreads", torch.cat([torch.ones(DIFFICULTY_KINDS), spreads]))
        self.direct = nn.Linear(len(WORD_FEATURES), 3)
        self.first = nn.Linear(len(WORD_FEATURES), 24)
        self.second = nn.Linear(24, 3)

    def forward(self, features: Tensor) -> Tensor:
        inputs = (features.log1p() - self.means) / self.spreads
        parts = softplus(self.direct(inputs) + self.second(self.first(inputs).tanh()))
        return parts @ ADD_FIRST_PASS


ADD_FIRST_PASS = TYPICAL_MS * torch.tensor([[1.0, 1.0, 1.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
