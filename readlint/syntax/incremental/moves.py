"""The grammar laid out for the search, so that each decision is a look-up in a flat array."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from readlint.syntax.incremental.grammar import FIRST_TAG, Grammar
from readlint.tokens.batch import Floats, Ints

_RAREST_MOVE = 0.25
"""Of the ways from a symbol to a tag, those with a share under this / beam are never tried."""
_RARE_TAG = 0.003
"""Where a tag is less likely than this, it gets fewer moves still."""


@dataclass(frozen=True)
class Moves:
    """A move makes a finished symbol the left part of a phrase whose slot starts with a tag."""

    size: int
    # Indexed by `slot * size + symbol`.
    reach: Floats
    closing: Floats
    depth: NDArray[np.uint8]
    # Indexed by `tag * size + symbol`.
    outlook: Floats
    """P(the next tag | the symbol grows), over all slots."""
    offsets: Ints
    # Indexed by move.
    phrases: NDArray[np.int16]
    weights: Floats


@lru_cache(maxsize=4)
def lay_out(grammar: Grammar, beam: float) -> Moves:
    size, tag_end = len(grammar.labels), FIRST_TAG + grammar.tag_count
    links, rules = grammar.links, grammar.rules
    cells = links["slot"].astype(np.intp) * size + links["symbol"]
    reach, closing = np.zeros((2, size * size), np.float32)
    depth = np.zeros(size * size, np.uint8)
    reach[cells], closing[cells], depth[cells] = links["reach"], links["closing"], links["depth"]

    lefts, phrases = rules["left"].astype(np.intp), rules["phrase"].astype(np.intp)
    shares, probabilities = rules["share"].copy(), rules["probability"].copy()
    openings = reach.reshape(size, size)[:, :tag_end].T.copy()
    outlook = np.zeros((tag_end, size), np.float32)
    offsets = np.zeros(outlook.size + 1, np.int32)
    counts = offsets[1:].reshape(outlook.shape)
    growing, firsts = np.unique(lefts, return_index=True)
    move_phrases, weights = [], []
    # Tag by tag, as fresh memory for all tags at once would cost more than the arithmetic.
    for tag in range(FIRST_TAG, tag_end):
        opening = openings[tag][phrases]
        chances = opening * shares
        outlook[tag, growing] = np.add.reduceat(chances, firsts)
        least = (outlook[tag] + _RARE_TAG) * (_RAREST_MOVE / beam)
        least[:FIRST_TAG] = 0
        kept = (chances > least[lefts]).nonzero()[0]
        counts[tag] = np.bincount(lefts[kept], minlength=size)
        move_phrases.append(phrases[kept].astype(np.int16))
        weights.append(opening[kept] * probabilities[kept])
    return Moves(
        size,
        reach,
        closing,
        depth,
        outlook.ravel(),
        offsets.cumsum(),
        np.concatenate(move_phrases),
        np.concatenate(weights),
    )
