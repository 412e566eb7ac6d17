"""Smoothed rule probabilities from counts."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from readlint.syntax.incremental.grammar import CONTINUES, FIRST_TAG, RESTART, START
from readlint_training.grammar.binarization import SENTENCE, Child, Phrase, RuleCounts, Symbol
from readlint_training.grammar.embedding import find_embeddings
from readlint_training.grammar.left_corners import Matrix, Pcfg
from readlint_training.grammar.tags import penn_tag
from readlint_training.grammar.treebanks import penn_label

_LEAST_PHRASE = 6.0
_LEAST_TAG = 3.0
_BACKOFF = 3.0
"""Witten-Bell smoothing: the pseudo-count of the wider context, for each kind of child seen."""
_RAREST_RULE = 1e-3
"""Rarer left children go, to save time, unless their phrase has them ten times as often."""


def estimate_rules(counts: RuleCounts) -> tuple[Pcfg, list[str]]:
    """The grammar, and the refined tags in the order of their symbols."""
    totals: defaultdict[Symbol, float] = defaultdict(float)
    finished: defaultdict[Symbol, float] = defaultdict(float)
    for (_, child), weight in chain(counts.lefts.items(), counts.fillers.items()):
        totals[child.symbol] += weight
        finished[child.symbol] += 0 if child.nesting is None else weight
    tags = sorted(s for s, n in totals.items() if isinstance(s, str) and n >= _LEAST_TAG)
    phrases = sorted(s for s, n in totals.items() if isinstance(s, Phrase) and n >= _LEAST_PHRASE)
    symbols: list[Symbol] = [*tags, *phrases]
    ids = {symbol: index for index, symbol in enumerate(symbols, FIRST_TAG)} | {SENTENCE: START}
    frequencies = np.array([0.0] * FIRST_TAG + [totals[symbol] for symbol in symbols])
    finishing = np.array([1.0] * FIRST_TAG + [finished[s] / totals[s] for s in symbols])

    nestings: dict[tuple[str, ...] | None, int] = {None: CONTINUES}
    fillers, slot_nestings = _smooth(counts.fillers, ids, nestings, _slot_contexts)
    lefts, left_nestings = _smooth(counts.lefts, ids, nestings, _left_contexts)
    uses = lefts * frequencies[:, None]
    lefts[(uses < _RAREST_RULE * uses.sum(axis=0)) & (lefts < 10 * _RAREST_RULE)] = 0
    fillers[RESTART] = _fragments(fillers, frequencies, FIRST_TAG + len(tags))
    fillers = _normalize(fillers)

    pcfg = Pcfg(
        [*[""] * FIRST_TAG, *map(penn_tag, tags), *(penn_label(p.label) for p in phrases)],
        len(tags),
        _normalize(lefts),
        fillers,
        find_embeddings([*[None] * (FIRST_TAG + len(tags)), *phrases], fillers, finishing),
        [[*map(penn_label, labels or ())] for labels in nestings],
        left_nestings,
        slot_nestings,
    )
    return pcfg, tags


def _fragments(fillers: Matrix, frequencies: Matrix, tag_end: int) -> Matrix:
    """What may follow a breakdown: whatever fills any slot, any lone tag, or a whole sentence."""
    weights = frequencies @ fillers
    weights += fillers[START] * weights.sum() / 4
    weights[:tag_end] += 0.1 * frequencies[:tag_end]
    return weights


def _slot_contexts(phrase: Phrase, child: Child) -> Sequence[Hashable]:
    """Widest first. Noun phrases are much alike anywhere, and each step starves the rare kinds."""
    if phrase.last == "NP":
        return (phrase.last,)
    return phrase.last, (phrase.label, phrase.last), phrase._replace(previous="")


def _left_contexts(phrase: Phrase, child: Child) -> Sequence[Hashable]:
    """Only a first child backs off. Earlier children of the same phrase must match its name."""
    if child.nesting is None or (isinstance(child.symbol, str) and not child.nesting):
        return ()
    if phrase.previous.startswith("PRP"):
        return ()
    category = child.nesting[0] if child.nesting else child.symbol[0]
    form = phrase.progress.partition(" ")[0] if category == phrase.label == "VP" else ""
    return (category, form), (category, form, phrase.label)


def _smooth(
    counts: Mapping[tuple[Phrase, Child], float],
    ids: Mapping[Symbol, int],
    nestings: dict[tuple[str, ...] | None, int],
    contexts_of: Callable[[Phrase, Child], Sequence[Hashable]],
) -> tuple[Matrix, NDArray[np.uint8]]:
    """P(child symbol | phrase), and the likeliest nesting of each such child."""
    children: dict[Child, int] = {}
    events = [
        (
            ids[phrase],
            tuple(contexts_of(phrase, child)),
            children.setdefault(child, len(children)),
            n,
        )
        for (phrase, child), n in counts.items()
        if phrase in ids and child.symbol in ids
    ]
    seen: defaultdict[Hashable, Matrix] = defaultdict(lambda: np.zeros(len(children)))
    for phrase_id, contexts, child_id, weight in events:
        for context in (*contexts, (phrase_id, contexts)):
            seen[context][child_id] += weight

    size = max(ids.values()) + 1
    joint = np.zeros((size, len(children)))
    for phrase_id, contexts in dict.fromkeys(event[:2] for event in events):
        widest, *narrower = (seen[context] for context in (*contexts, (phrase_id, contexts)))
        estimate = widest / widest.sum()
        for observed in narrower:
            doubt = _BACKOFF * np.minimum(observed, 1).sum()
            estimate = (observed + doubt * estimate) / (observed.sum() + doubt)
        joint[phrase_id] += estimate * seen[phrase_id, contexts].sum()

    probabilities, largest = np.zeros((2, size, size))
    likeliest = np.zeros((size, size), np.uint8)
    for child, column in zip(children, joint.T, strict=True):
        symbol = ids[child.symbol]
        probabilities[:, symbol] += column
        if (is_better := column > largest[:, symbol]).any():
            largest[is_better, symbol] = column[is_better]
            likeliest[is_better, symbol] = nestings.setdefault(child.nesting, len(nestings))
    return _normalize(probabilities), likeliest


def _normalize(matrix: Matrix) -> Matrix:
    totals = matrix.sum(axis=1, keepdims=True)
    return matrix / np.where(totals > 0, totals, 1)
