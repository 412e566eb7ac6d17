"""Compile a PCFG into the tables of a left-corner parser."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from readlint.syntax.incremental.grammar import (
    DEPTH_UNIT,
    FIRST_TAG,
    GROUND,
    LINK,
    RESTART,
    RULE,
    START,
    Grammar,
)
from readlint.syntax.incremental.lexicon import Lexicon

Matrix = NDArray[np.float64]


@dataclass(frozen=True)
class Pcfg:
    """Matrices are [phrase, symbol]. The rows of tags are empty."""

    labels: Sequence[str]
    tag_count: int
    lefts: Matrix
    fillers: Matrix
    """Includes the slots of START and RESTART. The latter must be able to start with any tag."""
    embeds: NDArray[np.bool_]
    """Whether a phrase, open in a slot, adds to the embedding depth."""
    nestings: Sequence[Sequence[str]]
    left_nestings: NDArray[np.uint8]
    slot_nestings: NDArray[np.uint8]


def compile_grammar(
    pcfg: Pcfg,
    lexicon: Lexicon,
    *,
    breakdown: float = 5e-6,
    run_on: float = 0.1,
    faintest_link: float = 2.5e-5,
) -> Grammar:
    """A new fragment may start anywhere (`breakdown`), or after a whole one (`run_on`)."""
    size = len(pcfg.labels)
    # Summing over all chains of left children deals with left recursion once and for all.
    reach = pcfg.fillers @ np.linalg.inv(np.eye(size) - pcfg.lefts)
    frequencies = np.linalg.solve(np.eye(size) - reach.T, reach[START] + 1e-3 * reach[RESTART])
    is_faint = reach < faintest_link
    is_faint[RESTART, FIRST_TAG : FIRST_TAG + pcfg.tag_count] = False
    reach[is_faint] = 0
    closing = np.divide(pcfg.fillers, reach, out=np.zeros_like(reach), where=reach > 0)
    depths = _depths(pcfg, reach)

    lefts = pcfg.lefts.copy()
    lefts[START, GROUND] = 1
    lefts[RESTART, [START, RESTART]] = run_on
    reach[GROUND, :FIRST_TAG] = 1
    uses = lefts * frequencies[:, None]
    shares = uses / uses.sum(axis=0).clip(1e-30)
    shares[:FIRST_TAG] = lefts[:FIRST_TAG]

    linked = slots, symbols = reach.nonzero()
    links = np.zeros(len(slots), LINK)
    links["slot"], links["symbol"] = slots, symbols
    links["reach"], links["closing"] = reach[linked], closing[linked].clip(max=1)
    links["depth"] = np.round(depths[linked] * DEPTH_UNIT)
    links["nesting"] = pcfg.slot_nestings[linked]

    symbols, phrases = lefts.T.nonzero()
    rules = np.zeros(len(phrases), RULE)
    rules["phrase"], rules["left"] = phrases, symbols
    rules["probability"], rules["share"] = lefts[phrases, symbols], shares[phrases, symbols]
    rules["nesting"] = pcfg.left_nestings[phrases, symbols]
    return Grammar(
        pcfg.labels, pcfg.tag_count, pcfg.nestings, links, rules, lexicon, breakdown / run_on
    )


def _depths(pcfg: Pcfg, reach: Matrix) -> Matrix:
    """What each symbol adds in each slot. A tag adds what the phrase it starts is expected to."""
    depths = pcfg.embeds.astype(np.float64)
    tags = slice(FIRST_TAG, FIRST_TAG + pcfg.tag_count)
    depths[:, tags] = (reach * depths) @ pcfg.lefts[:, tags] / reach[:, tags].clip(1e-30)
    return depths.clip(0, 1)
