"""The grammar laid out for the search, so that each decision is a look-up in a flat array."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from readlint.syntax.incremental.grammar import FIRST_TAG, Grammar
from readlint.tokens.batch import Floats, Ints

_RAREST_MOVE = 0.25
"""Of the ways from a symbol to a tag, those with a share under this / beam are never tried."""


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
    phrases: Ints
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
    openings = reach.reshape(size, size)[:, :tag_end].T.take(phrases, axis=1)  # [tag, rule]
    chances = openings * rules["share"]
    growing, firsts = np.unique(lefts, return_index=True)
    outlook = np.zeros((tag_end, size), np.float32)
    outlook[:, growing] = np.add.reduceat(chances, firsts, axis=1)
    kept = np.flatnonzero(chances > (outlook * (_RAREST_MOVE / beam)).take(lefts, axis=1))
    tags, kept_rules = np.divmod(kept, len(rules))
    counts = np.bincount(tags * size + lefts[kept_rules], minlength=outlook.size)
    return Moves(
        size,
        reach,
        closing,
        depth,
        outlook.ravel(),
        np.concatenate([[0], counts.cumsum()]),
        phrases[kept_rules],
        openings.ravel()[kept] * rules["probability"][kept_rules],
    )
