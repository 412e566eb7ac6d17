"""Beam search over left-corner derivations, for many sentences in step.

An analysis is a stack of open phrases, and the latest word's tag. Nothing is decided about what
follows a word until the next word is seen. Then an analysis *closes* any number of phrases, makes
the last finished symbol the left part of a new phrase, and puts the word at the start of that
phrase's slot. Analyses that close down to the same stack are merged.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from readlint.syntax.incremental.grammar import DEPTH_UNIT, FIRST_TAG, GROUND, RESTART, Grammar
from readlint.syntax.incremental.moves import Moves, lay_out
from readlint.tokens.batch import Ints, TokenBatch

Reals = NDArray[np.float64]

WINDOW = 256
"""A longer sentence is parsed in pieces of this many tokens, side by side."""

# Cut-offs, as shares of the least probability that the beam keeps.
_FAINTEST_CLOSING = 0.02
_FAINTEST_OUTLOOK = 0.5
_FORCED_CLOSING = 1e-5  # A sentence may break off anywhere, and must still get a tree.
# A row, a stack's hash and an index share the 63 bits of a sort key.
_ROW_BITS, _HASH_BITS, _INDEX_BITS = 11, 30, 22
_ROWS_TIMES_BEAM = 250_000
_HASH_FACTOR = np.int64(-0x61C8864680B583EB)


class Beam(NamedTuple):
    """The analyses of several windows ("rows"), each row's probabilities summing to 1."""

    rows: Ints
    stacks: Ints
    symbols: Ints
    probabilities: Reals


class Closings(NamedTuple):
    """Each way to close phrases of an analysis. Ways that end alike share a *site*."""

    origins: Ints
    """The analysis in the previous beam, or -1 for a breakdown."""
    counts: Ints
    probabilities: Reals
    sites: Ints


class Step(NamedTuple):
    """What reading one more word did in each row."""

    tokens: Ints
    word_probabilities: Reals
    """P(word | prefix) in each row."""
    tag_probabilities: Reals
    """The same, without the step from tag to word."""
    closings: Closings
    site_probabilities: Reals
    beam: Beam
    # For each analysis of the beam:
    sites: Ints
    phrases: Ints
    depths: Reals
    endings: Callable[[], Reals]
    """Computes the probability that the sentence ends here."""


def search(grammar: Grammar, batch: TokenBatch, beam: float) -> Iterator[Iterator[Step]]:
    """The steps of each group of windows. Rows run from long to short, so the last end first."""
    if not batch.sentences:
        return
    entries = grammar.lexicon.look_up(batch)
    starts, lengths = batch.windows(WINDOW)
    order = np.argsort(-lengths, kind="stable")
    group_size = int(np.clip(_ROWS_TIMES_BEAM / beam, 1, 1 << _ROW_BITS))
    for first in range(0, len(order), group_size):
        group = order[first : first + group_size]
        openings = np.where(batch.positions[starts[group]] == 0, GROUND, RESTART)
        yield _Search(grammar, beam, len(group)).run(
            entries, starts[group], lengths[group], openings
        )


def sum_by(groups: Ints, values: Reals, count: int = 0) -> Reals:
    return np.bincount(groups, values, count).astype(np.float64, copy=False)


class _Stacks:
    """Stacks as linked lists that share their lower parts. Stack 0 is the ground."""

    def __init__(self, rows: int) -> None:
        self._table = np.zeros((4, 64 * rows), np.int64)
        self.below, self.phrases, self.depths, self.hashes = self._table
        self._count = 1

    def push(self, below: Ints, phrases: Ints, depths: NDArray[np.uint8]) -> Ints:
        start, end = self._count, self._count + len(below)
        if end > self._table.shape[1]:
            grown = np.empty((4, 2 * end), np.int64)
            grown[:, :start] = self._table[:, :start]
            self.below, self.phrases, self.depths, self.hashes = self._table = grown
        self.below[start:end] = below
        self.phrases[start:end] = phrases
        self.depths[start:end] = self.depths[below] + depths
        self.hashes[start:end] = _mix(self.hashes[below] + phrases)
        self._count = end
        return np.arange(start, end)


class _Search:
    def __init__(self, grammar: Grammar, beam: float, rows: int) -> None:
        self._lexicon = grammar.lexicon
        self._breakdown = grammar.breakdown
        self._moves: Moves = lay_out(grammar, beam)
        self._least = 1 / beam
        self._stacks = _Stacks(rows)

    def run(self, entries: Ints, starts: Ints, lengths: Ints, openings: Ints) -> Iterator[Step]:
        rows = np.arange(len(starts))
        beam = Beam(rows, np.zeros_like(rows), openings, np.ones(len(rows)))
        row_counts = np.searchsorted(-lengths, -np.arange(lengths[0]))
        for position, row_count in enumerate(row_counts.tolist()):
            tokens = starts[:row_count] + position
            closings, sites = self._close(beam, row_count)
            step = self._read(closings, sites, tokens, entries[tokens])
            beam = step.beam
            yield step

    def _close(self, beam: Beam, row_count: int) -> tuple[Closings, Beam]:
        moves, pool = self._moves, self._stacks
        origins = (beam.rows < row_count).nonzero()[0]
        stacks, symbols = beam.stacks[origins], beam.symbols[origins]
        mass = beam.probabilities[origins]
        levels: list[tuple[Ints, Ints, Ints, Reals]] = []
        while len(origins):
            levels.append((origins, stacks, symbols, mass))
            phrases = pool.phrases[stacks]
            mass = mass * moves.closing[phrases * moves.size + symbols]
            kept = (mass > self._least * _FAINTEST_CLOSING).nonzero()[0]
            origins, symbols, mass = origins[kept], phrases[kept], mass[kept]
            stacks = pool.below[stacks[kept]]
        # Each row may also break down: a way from no analysis (-1) straight to the ground.
        ground = np.zeros(row_count, np.intp)
        levels.append((ground - 1, ground, ground + RESTART, np.full(row_count, self._breakdown)))
        origins, stacks, symbols, mass = map(np.concatenate, zip(*levels, strict=True))
        counts = np.arange(len(levels)).repeat([len(level[0]) for level in levels])
        rows = beam.rows[origins]
        rows[-row_count:] = np.arange(row_count)

        sites, chosen = _group(rows, pool.hashes[stacks] + symbols)
        merged = Beam(rows[chosen], stacks[chosen], symbols[chosen], sum_by(sites, mass))
        return Closings(origins, counts, mass, sites), merged

    def _read(self, closings: Closings, sites: Beam, tokens: Ints, entries: Ints) -> Step:
        moves, pool, row_count = self._moves, self._stacks, len(tokens)
        slots = pool.phrases[sites.stacks] * moves.size
        paired, tags, emissions, untried = self._pair_with_tags(sites, slots, entries)
        rows, slots, symbols = sites.rows[paired], slots[paired], sites.symbols[paired]

        cells = tags * moves.size + symbols
        firsts = moves.offsets[cells]
        pairs, tried = _spread(firsts, moves.offsets[cells + 1] - firsts)
        phrases = moves.phrases[tried].astype(np.intp)
        links = slots[pairs] + phrases
        # The old symbol was a left corner of the slot. Now the new phrase is, in its place.
        scales = sites.probabilities[paired] / moves.reach[slots + symbols] * emissions
        weights = scales[pairs] * (moves.reach[links] * moves.weights[tried])
        by_pair = sum_by(pairs, weights, len(paired))
        word_probabilities = sum_by(rows, by_pair, row_count)
        tag_probabilities = sum_by(rows, by_pair / emissions, row_count) + untried

        kept = _is_strong(weights, rows[pairs], row_count, self._least).nonzero()[0]
        pairs, phrases, weights = pairs[kept], phrases[kept], weights[kept]
        rows, tags, paired = rows[pairs], tags[pairs], paired[pairs]
        stacks = pool.push(sites.stacks[paired], phrases, moves.depth[links[kept]])
        depths = pool.depths[stacks] + moves.depth[phrases * moves.size + tags]
        beam = Beam(rows, stacks, tags, weights / sum_by(rows, weights)[rows])
        return Step(
            tokens,
            word_probabilities,
            tag_probabilities,
            closings,
            sites.probabilities,
            beam,
            paired,
            phrases,
            1 + depths / DEPTH_UNIT,
            partial(self._endings, beam),
        )

    def _pair_with_tags(
        self, sites: Beam, slots: Ints, entries: Ints
    ) -> tuple[Ints, Ints, Reals, Reals]:
        """The promising pairs of a site and a tag of the next word, with P(word | tag).

        Last comes each row's estimate of the other pairs' probability. A tag can be likely though
        the word seldom has it, so syntactic surprisal would otherwise jump about with the beam.
        """
        moves, lexicon = self._moves, self._lexicon
        firsts = lexicon.offsets[entries]
        counts = lexicon.offsets[entries + 1] - firsts
        paired, readings = _spread(firsts[sites.rows], counts[sites.rows])
        rows, tags = sites.rows[paired], lexicon.tags[readings]
        emissions = lexicon.probabilities[readings]
        growing = sites.probabilities * (1 - moves.closing[slots + sites.symbols])
        outlook = growing[paired] * moves.outlook[tags * moves.size + sites.symbols[paired]]
        least = self._least * _FAINTEST_OUTLOOK
        # A restart is always tried, as it is the one move that never fails.
        is_kept = _is_strong(outlook * emissions, rows, len(entries), least)
        kept = (is_kept | (slots[paired] == GROUND)).nonzero()[0]
        outlook[kept] = 0
        return paired[kept], tags[kept], emissions[kept], sum_by(rows, outlook, len(entries))

    def _endings(self, beam: Beam) -> Reals:
        moves, pool = self._moves, self._stacks
        probabilities = np.ones(len(beam.rows))
        unfinished, stacks, symbols = np.arange(len(beam.rows)), beam.stacks, beam.symbols
        while len(unfinished):
            phrases = pool.phrases[stacks]
            closing = moves.closing[phrases * moves.size + symbols]
            probabilities[unfinished] *= np.maximum(closing, _FORCED_CLOSING)
            kept = (phrases >= FIRST_TAG).nonzero()[0]
            unfinished, stacks, symbols = unfinished[kept], pool.below[stacks[kept]], phrases[kept]
        return probabilities


def _is_strong(weights: Reals, rows: Ints, row_count: int, share: float) -> NDArray[np.bool_]:
    """Whether each weight is at least `share` of its row's total, or else the row's largest."""
    largest = np.zeros(row_count)
    np.maximum.at(largest, rows, weights)
    return weights >= np.minimum(sum_by(rows, weights, row_count) * share, largest)[rows]


def _spread(firsts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Ranges laid end to end: for each member, which range it is from, and its value."""
    owners = np.arange(len(counts)).repeat(counts)
    return owners, np.arange(len(owners)) + (firsts - counts.cumsum() + counts)[owners]


def _group(rows: Ints, hashes: NDArray[np.int64]) -> tuple[Ints, Ints]:
    """Number the distinct pairs of row and hash: each one's number, and one place of each number.

    Sorting plain integers that end in their own index is several times as fast as an argsort.
    """
    keys = rows << _HASH_BITS | hashes & (1 << _HASH_BITS) - 1
    keys = keys << _INDEX_BITS | np.arange(len(keys))
    keys.sort()
    order = keys & (1 << _INDEX_BITS) - 1
    keys >>= _INDEX_BITS
    is_new = np.ones(len(keys), np.bool_)
    np.not_equal(keys[1:], keys[:-1], out=is_new[1:])
    groups = np.empty_like(order)
    groups[order] = is_new.cumsum() - 1
    return groups, order[is_new.nonzero()[0]]


def _mix(values: NDArray[np.int64]) -> NDArray[np.int64]:
    mixed = values * _HASH_FACTOR
    return mixed ^ (mixed >> 29)
