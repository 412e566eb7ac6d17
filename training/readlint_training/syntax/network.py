"""The student tagger and parser, in torch."""

import torch
from torch import Tensor, nn

from readlint.syntax.dependencies import AFFIX_BUCKETS, EMBEDDED_WORDS
from readlint.syntax.tagset import LABELS, TAGS
from readlint.words.spelling import Shape

# Export adds two constant units to each of these, which brings them to multiples of 32.
EMBEDDING_WIDTH = 94
HIDDEN_WIDTH = 62

ARC_WIDTH = 64
ROLE_WIDTH = 48
FARTHEST_OFFSET = 24

_FREE_WORDS = 6_000  # Only common words are seen often enough to move away from their vectors.
_DROPOUT = 0.08


class ParserNetwork(nn.Module):
    vectors: Tensor

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.register_buffer("vectors", vectors[:EMBEDDED_WORDS], persistent=False)
        self.from_vector = nn.Sequential(
            nn.Linear(vectors.shape[1], 256), nn.GELU(), nn.Linear(256, EMBEDDING_WIDTH)
        )
        self.words = nn.Embedding(_FREE_WORDS + 1, EMBEDDING_WIDTH, padding_idx=_FREE_WORDS)
        self.spellings = nn.Embedding(2 * AFFIX_BUCKETS + len(Shape), EMBEDDING_WIDTH)
        nn.init.zeros_(self.words.weight)
        nn.init.normal_(self.spellings.weight, std=0.03)
        self.layers = nn.ModuleList(
            nn.LSTM(width, HIDDEN_WIDTH, bidirectional=True)
            for width in (EMBEDDING_WIDTH, 2 * HIDDEN_WIDTH)
        )
        self.widths = [len(TAGS), ARC_WIDTH, ARC_WIDTH, 2 * ROLE_WIDTH]
        self.readout = nn.Linear(2 * HIDDEN_WIDTH, sum(self.widths))
        self.early_tags = nn.Linear(2 * HIDDEN_WIDTH, len(TAGS))
        self.bilinear = nn.Linear(ARC_WIDTH, ARC_WIDTH)
        self.arc_offsets = nn.Embedding(2 * FARTHEST_OFFSET + 1, 1)
        self.role_offsets = nn.Embedding(2 * FARTHEST_OFFSET + 1, ROLE_WIDTH)
        nn.init.zeros_(self.arc_offsets.weight)
        nn.init.zeros_(self.role_offsets.weight)
        self.to_label = nn.Linear(ROLE_WIDTH, len(LABELS))
        self.dropout = nn.Dropout(_DROPOUT)

    def embed_words(self, rows: Tensor) -> Tensor:
        embedded: Tensor = self.from_vector(self.vectors[rows])
        return embedded + self.words.forward(rows.clamp(max=_FREE_WORDS))

    def forward(self, inputs: Tensor, heads: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Logits of tags, first-layer tags, arcs, and the labels of `heads`, sentence first."""
        rows, places = torch.unique(inputs[..., 0], return_inverse=True)  # [sentence, token, 4]
        embedded = self.embed_words(rows)[places]
        embedded = embedded + self.spellings(inputs[..., 1:] - EMBEDDED_WORDS).sum(dim=2)
        first, _ = self.layers[0](self.dropout(embedded.tanh()).transpose(0, 1))
        second, _ = self.layers[1](self.dropout(first))  # [token, sentence, 2 * hidden]
        outputs = self.readout(self.dropout(second)).transpose(0, 1)
        tags, as_dependent, as_head, roles = outputs.split(self.widths, dim=-1)

        positions = torch.arange(inputs.shape[1])
        arcs = self.bilinear(as_dependent.relu()) @ as_head.relu().transpose(1, 2)
        arcs = arcs + self.arc_offsets(_bucket(positions - positions[:, None])).squeeze(-1)

        own_roles, head_roles = roles.chunk(2, dim=-1)
        head_roles = head_roles.gather(1, heads[..., None].expand_as(head_roles))
        joined = own_roles + head_roles + self.role_offsets(_bucket(heads - positions))
        return tags, self.early_tags(first).transpose(0, 1), arcs, self.to_label(joined.relu())


def _bucket(offsets: Tensor) -> Tensor:
    return offsets.clamp(-FARTHEST_OFFSET, FARTHEST_OFFSET) + FARTHEST_OFFSET
