"""What the incremental parser offers: measures of each prefix, and each sentence's best tree."""

from dataclasses import dataclass

import numpy as np

from readlint.syntax.incremental.grammar import Grammar
from readlint.syntax.incremental.search import WINDOW, Reals, Step, search, sum_by
from readlint.syntax.incremental.trees import Tree, best_derivations, build_tree
from readlint.tokens.batch import Floats, TokenBatch

__all__ = ["BEAM", "TREE_BEAM", "PrefixMeasures", "Tree", "best_trees", "measure_prefixes"]

BEAM = 50
"""The beam keeps each analysis that holds at least 1 / BEAM of its prefix's probability."""
TREE_BEAM = 800

# Surprisals lie on this grid, so that their sums are exact, and the same in any batch.
_STEPS_PER_BIT = 2.0**16


@dataclass(frozen=True)
class PrefixMeasures:
    """Token arrays. Each value depends on its token and the earlier ones of its sentence alone."""

    prefix_log_probability: Floats
    """log2 of the probability that a sentence starts with these tokens."""
    total_surprisal: Floats
    """In bits, as are its two parts (Roark et al. 2009)."""
    syntactic_surprisal: Floats
    lexical_surprisal: Floats
    ambiguity: Floats
    """The entropy, in bits, of the derivations in the beam. NaN if it was not asked for."""
    embedding_depth: Floats
    """The number of unconnected tree fragments, averaged over the beam. At least 1."""
    embedding_difference: Floats
    """The absolute change in depth since the previous token, and 0 at the first."""


def measure_prefixes(
    grammar: Grammar, batch: TokenBatch, beam: float = BEAM, *, with_ambiguity: bool = True
) -> PrefixMeasures:
    word_probability, tag_probability, ambiguity, depth = np.full((4, len(batch)), np.nan)
    for steps in search(grammar, batch, beam):
        entropies = None
        for step in steps:
            rows, shares = step.beam.rows, step.beam.probabilities
            word_probability[step.tokens] = step.word_probabilities
            tag_probability[step.tokens] = step.tag_probabilities
            depth[step.tokens] = sum_by(rows, shares * step.depths)
            if with_ambiguity:
                entropies = _inner_entropies(step, entropies)
                ambiguity[step.tokens] = sum_by(rows, shares * (entropies - np.log2(shares)))

    total, syntactic = _surprisal(word_probability), _surprisal(tag_probability)
    running = total.cumsum()
    prefix = (running - total)[batch.starts][batch.sentence_ids] - running
    difference = np.abs(depth - batch.previous(depth, depth[batch.starts]))
    measures = prefix, total, syntactic, total - syntactic, ambiguity.clip(0), depth, difference
    return PrefixMeasures(*(values.astype(np.float32) for values in measures))


def best_trees(grammar: Grammar, batch: TokenBatch, beam: float = TREE_BEAM) -> list[Tree]:
    """Each sentence's likeliest tree, labelled ROOT. Fragments that fit no tree are siblings."""
    trees = {}
    # What outgrows a window is hardly a sentence, and does not repay a wide beam.
    is_long = batch.lengths > WINDOW
    for chosen, width in (~is_long, beam), (is_long, min(beam, BEAM)):
        indices = chosen.nonzero()[0].tolist()
        part = TokenBatch([batch.sentences[index] for index in indices])
        for index, derivation in zip(indices, best_derivations(grammar, part, width), strict=True):
            trees[index] = build_tree(grammar, derivation)
    return [trees[index] for index in range(len(trees))]


def _inner_entropies(step: Step, earlier: Reals | None) -> Reals:
    """For each analysis, the entropy of the derivations that were merged into it."""
    closings = step.closings
    shares = closings.probabilities / step.site_probabilities[closings.sites]
    # The appended 0 is for breakdowns, whose origin is -1.
    inherited = 0 if earlier is None else np.append(earlier, 0)[closings.origins]
    return sum_by(closings.sites, shares * (inherited - np.log2(shares)))[step.sites]


def _surprisal(probabilities: Reals) -> Reals:
    bits: Reals = np.round(-np.log2(probabilities).clip(max=0) * _STEPS_PER_BIT) / _STEPS_PER_BIT
    return bits
