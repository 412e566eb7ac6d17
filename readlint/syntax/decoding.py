"""From arc scores to trees."""

import numpy as np

from readlint.tokens.batch import Floats, Ints


def best_heads(arcs: Floats) -> Ints:
    """One tree for each sentence, as the position of each token's head.

    `arcs` is [sentence, dependent, head], in log probabilities, and is overwritten. Its diagonal
    scores being the root, which is its own head in the result. Each token takes its best head,
    and then cycles are broken at the cheapest arc: nearly always the maximum spanning tree.
    """
    count, length, _ = arcs.shape
    positions = np.arange(length)
    roots = arcs[:, positions, positions].argmax(axis=1)
    arcs[:, positions, positions] = -np.inf
    heads: Ints = arcs.argmax(axis=2)
    heads[np.arange(count), roots] = roots
    unfinished = np.arange(count)
    while True:
        ends = _follow_to_the_end(heads[unfinished])
        is_rooted = ends == roots[unfinished, None]
        is_broken = ~is_rooted.all(axis=1)
        if not is_broken.any():
            return heads
        unfinished, ends, is_rooted = unfinished[is_broken], ends[is_broken], is_rooted[is_broken]
        each = np.arange(len(unfinished))
        scores = arcs[unfinished]
        outward = np.where(is_rooted[:, None, :], scores, -np.inf)
        is_on_cycle = np.zeros_like(is_rooted)
        is_on_cycle[each[:, None], ends] = True
        gains = outward.max(axis=2) - np.maximum(scores.max(axis=2), -1e9)
        moved = np.where(is_on_cycle & ~is_rooted, gains, -np.inf).argmax(axis=1)
        heads[unfinished, moved] = outward[each, moved].argmax(axis=1)


def _follow_to_the_end(heads: Ints) -> Ints:
    """Where each chain of heads ends up: at the root, or somewhere on a cycle."""
    count, length = heads.shape
    offsets = np.arange(0, count * length, length)[:, None]
    ends = (heads + offsets).ravel()
    for _ in range(length.bit_length()):
        ends = ends[ends]
    return ends.reshape(count, length) - offsets
