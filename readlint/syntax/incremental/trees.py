"""The likeliest derivation that the search found, as a treebank-style tree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from readlint.syntax.incremental.grammar import CONTINUES, FIRST_TAG, START, Grammar
from readlint.syntax.incremental.search import Reals, Step, search, sum_by
from readlint.tokens.batch import Ints, TokenBatch

ROOT = "ROOT"


@dataclass(frozen=True)
class Tree:
    """A constituent. A tag's one child is its token's index within the sentence."""

    label: str
    children: tuple["Tree | int", ...]

    def subtrees(self) -> Iterator["Tree"]:
        """This tree and all below it, parents first."""
        waiting = [self]
        while waiting:
            tree = waiting.pop()
            yield tree
            waiting.extend(child for child in reversed(tree.children) if isinstance(child, Tree))


class Decision(NamedTuple):
    """What a derivation did on reading a word."""

    closed: int
    phrase: int
    tag: int


def best_derivations(grammar: Grammar, batch: TokenBatch, beam: float) -> list[list[Decision]]:
    decisions = np.empty((len(batch), 3), np.intp)
    for steps in search(grammar, batch, beam):
        _trace_back(steps, decisions)
    flat = list(map(Decision._make, decisions.tolist()))
    return [flat[start:end] for start, end in pairwise(batch.offsets.tolist())]


def build_tree(grammar: Grammar, derivation: Iterable[Decision]) -> Tree:
    builder = _Builder(grammar)
    for position, decision in enumerate(derivation):
        builder.add(position, decision)
    return builder.finish()


def _trace_back(steps: Iterator[Step], decisions: Ints) -> None:
    """Viterbi over the lattice of merged analyses. Writes each token's decision."""
    lattice = []
    purity: Reals | None = None  # Each analysis's best derivation, relative to all of them.
    for step in steps:
        closings, beam = step.closings, step.beam
        # The appended 1 is for breakdowns (origin -1), which keep the best derivation so far.
        inherited = 1 if purity is None else np.append(purity, 1)[closings.origins]
        scores = closings.probabilities * inherited
        ways = _best_of_each(closings.sites, scores)[step.sites]
        purity = scores[ways] / step.site_probabilities[step.sites]
        purity /= sum_by(beam.rows, purity * beam.probabilities)[beam.rows]
        best = _best_of_each(beam.rows, purity * beam.probabilities * step.endings())
        choices = np.stack([closings.counts[ways], step.phrases, beam.symbols], axis=1)
        lattice.append((step.tokens, best, closings.origins[ways], choices.astype(np.int16)))

    chosen = np.empty(0, np.intp)
    for tokens, best, origins, choices in reversed(lattice):
        best[: len(chosen)] = np.where(chosen < 0, best[: len(chosen)], chosen)
        decisions[tokens] = choices[best]
        chosen = origins[best]


def _best_of_each(groups: Ints, scores: Reals) -> Ints:
    order = np.lexsort((-scores, groups))
    return order[np.flatnonzero(np.diff(groups[order], prepend=-1))]


class _Builder:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._slot_nestings, self._left_nestings = _nestings(grammar)
        self._fragments: list[Tree | int] = []
        self._open: list[tuple[int, list[Tree | int]]] = []
        # The last finished symbol, and its children.
        self._symbol = START
        self._children: list[Tree | int] = []

    def add(self, position: int, decision: Decision) -> None:
        if decision.phrase < FIRST_TAG:
            self._close_all()
            self._open.append((decision.phrase, self._fragments))
        else:
            for _ in range(decision.closed):
                self._close()
            nesting = self._left_nestings[decision.phrase, self._symbol]
            if nesting != CONTINUES:
                self._children = [self._finished(nesting)]
            self._open.append((decision.phrase, self._children))
        self._symbol, self._children = decision.tag, [position]

    def finish(self) -> Tree:
        self._close_all()
        return Tree(ROOT, tuple(self._fragments))

    def _close_all(self) -> None:
        while self._open:
            self._close()

    def _close(self) -> None:
        phrase, children = self._open.pop()
        children.append(self._finished(self._slot_nestings[phrase, self._symbol]))
        self._symbol, self._children = phrase, children

    def _finished(self, nesting: int) -> Tree:
        label, children = self._grammar.labels[self._symbol], self._children
        if label == ROOT:
            # Closing punctuation is parsed beside the sentence, but treebanks put it inside.
            sentence, *marks = children
            assert isinstance(sentence, Tree)
            if not isinstance(sentence.children[0], int):
                return Tree(sentence.label, (*sentence.children, *marks))
            label = "FRAG"
        tree = Tree(label, tuple(children))
        for label in reversed(self._grammar.nestings[nesting]):
            tree = Tree(label, (tree,))
        return tree


@lru_cache(maxsize=2)
def _nestings(grammar: Grammar) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    size, links, rules = len(grammar.labels), grammar.links, grammar.rules
    in_slots, on_the_left = np.zeros((2, size, size), np.uint8)
    in_slots[links["slot"], links["symbol"]] = links["nesting"]
    on_the_left[rules["phrase"], rules["left"]] = rules["nesting"]
    return in_slots, on_the_left
