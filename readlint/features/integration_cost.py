"""Integration cost, from Dependency Locality Theory (Gibson 2000)."""

from dataclasses import dataclass

import numpy as np

from readlint.syntax.tagset import NOUNS, VERBS
from readlint.syntax.tree import Trees
from readlint.tokens.batch import Flags, Ints


@dataclass(frozen=True)
class Integration:
    """Token arrays."""

    is_referent: Flags
    """Whether the word brings in a new discourse referent: a thing or an event."""
    held: Ints
    """The referents between the word and its head, or 0 if it is only set beside that head."""
    structural_cost: Ints
    """The referents crossed by all the dependencies that the word completes."""

    @property
    def cost(self) -> Ints:
        return self.structural_cost + self.is_referent


def measure_integration(trees: Trees) -> Integration:
    is_part = trees.labelled("compound", "amod", "nmod", "aux", "auxpass")
    is_referent = trees.tagged(*NOUNS, *VERBS) & ~is_part
    indices, heads = trees.indices, trees.heads
    is_before_head = indices < heads

    # A phrase after its head is attached as soon as it begins, so its own words do not count.
    near_ends = np.where(is_before_head, indices, _left_edges(trees))
    starts, ends = np.minimum(near_ends, heads), np.maximum(near_ends, heads)
    seen = np.concatenate([[0], np.cumsum(is_referent)])
    crossed = np.maximum(seen[ends] - seen[starts + 1], 0)
    # An object before its verb ("who the senator attacked") is linked to a gap after that verb.
    crossed += is_before_head & trees.labelled("dobj", "dative", "pobj") & is_referent[heads]
    crossed[trees.labelled("ROOT", "punct", "cc")] = 0

    completed_at = np.maximum(indices, heads)
    structural_cost = np.bincount(completed_at, crossed, len(heads)).astype(np.intp)
    held = crossed * ~trees.labelled("ccomp", "conj", "parataxis", "mark", "dep", "appos")
    return Integration(is_referent, held, structural_cost)


def _left_edges(trees: Trees) -> Ints:
    """The first token of each token's phrase."""
    edges = trees.indices.copy()
    np.minimum.at(edges, trees.heads, trees.indices)
    while not np.array_equal(further := edges[edges], edges):
        edges = further
    return edges
