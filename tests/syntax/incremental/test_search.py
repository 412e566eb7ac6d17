"""A wide beam against brute-force enumeration of leftmost derivations, on toy grammars."""

from collections import defaultdict
from math import log2
from typing import NamedTuple

import numpy as np
import pytest

from readlint.syntax.incremental.grammar import FIRST_TAG, RESTART, START
from readlint.syntax.incremental.lexicon import Lexicon
from readlint.syntax.incremental.parser import Tree, best_trees, measure_prefixes
from readlint.tokens.batch import TokenBatch
from readlint_training.grammar.left_corners import Pcfg, compile_grammar

WIDE = 1e7
WORDS = {
    "D": {"the": 0.7, "that": 0.3},
    "N": {"dogs": 0.4, "saw": 0.1, "duck": 0.3, "parks": 0.2},
    "V": {"saw": 0.5, "duck": 0.3, "parks": 0.2},
    "P": {"in": 1.0},
    "C": {"that": 1.0},
}
RIGHT_RECURSIVE = {
    "S": {"NP VP": 1.0},
    "NP": {"D N": 0.5, "N": 0.3, "N NP": 0.2},
    "VP": {"V NP": 0.5, "V": 0.2, "V CP": 0.2, "V S": 0.1},
    "CP": {"C S": 1.0},
}
LEFT_RECURSIVE = {
    "S": {"NP VP": 1.0},
    "NP": {"D N": 0.45, "N": 0.3, "NP PP": 0.25},
    "VP": {"V NP": 0.5, "V": 0.3, "VP PP": 0.2},
    "PP": {"P NP": 1.0},
}
CENTRE_EMBEDDING = {
    "S": {"NP VP": 1.0},
    "NP": {"D N": 0.5, "N": 0.3, "NP S": 0.2},
    "VP": {"V NP": 0.4, "V": 0.6},
}
CASES = [
    (RIGHT_RECURSIVE, "dogs saw that duck parks"),
    (RIGHT_RECURSIVE, "the saw parks that dogs duck"),
    (LEFT_RECURSIVE, "dogs saw the duck in parks in parks"),
    (LEFT_RECURSIVE, "the dogs in parks duck in parks"),
    (CENTRE_EMBEDDING, "dogs the duck saw parks"),
]


class Derivation(NamedTuple):
    probability: float
    pending: tuple = (("S", None, 0),)
    """Symbols to expand: each with its rule if it is a right child, and its depth."""
    read: int = 0
    decisions: tuple = ()
    """The tags, and the rules whose right child has begun: all that a left-corner parser fixes."""
    last_emission: float = 1.0
    depth: int = 0


def derivations(rules, words, floor=1e-11):
    """Every leftmost derivation that ends by producing the last word, down to a tiny floor."""
    waiting = [Derivation(1.0)]
    while waiting:
        now = waiting.pop()
        if now.read == len(words):
            yield now
            continue
        if not now.pending or now.probability < floor:
            continue
        (symbol, parent, depth), *rest = now.pending
        decisions = (*now.decisions, parent) if isinstance(parent, tuple) else now.decisions
        if symbol in WORDS:
            if emission := WORDS[symbol].get(words[now.read]):
                fragments = 1 + depth + (parent == "left")
                step = tuple(rest), now.read + 1, (*decisions, symbol), emission, fragments
                waiting.append(Derivation(now.probability * emission, *step))
            continue
        for body, chance in rules[symbol].items():
            left, *right = body.split()
            children = [(left, "left" if right or parent == "left" else None, depth)]
            children += [(child, (symbol, body, now.read), depth + 1) for child in right]
            pending = (*children, *rest)
            waiting.append(Derivation(now.probability * chance, pending, now.read, decisions))


def compiled(rules):
    """Each binary rule becomes a phrase, and every open phrase counts as an embedding."""
    phrases = [(label, body) for label in rules for body in rules[label] if " " in body]
    symbols = [*[None] * FIRST_TAG, *WORDS, *phrases]
    size = len(symbols)

    def expansions(label):
        row = np.zeros(size)
        for body, chance in rules.get(label, {label: 1.0}).items():
            row[symbols.index((label, body) if " " in body else body)] = chance
        return row

    lefts, fillers = np.zeros((2, size, size))
    for index, (_, body) in enumerate(phrases, size - len(phrases)):
        lefts[index], fillers[index] = map(expansions, body.split())
    fillers[START] = expansions("S")
    fillers[RESTART, FIRST_TAG : FIRST_TAG + len(WORDS)] = 1 / len(WORDS)
    embeds = np.zeros((size, size), bool)
    embeds[1:, -len(phrases) :] = True
    labels = [*[""] * FIRST_TAG, *WORDS, *(label for label, _ in phrases)]
    children = np.ones((size, size), np.uint8)
    pcfg = Pcfg(labels, len(WORDS), lefts, fillers, embeds, [(), ()], children, children)

    readings = defaultdict(list)
    for tag, words in WORDS.items():
        for word, chance in words.items():
            readings[word].append((symbols.index(tag), chance))
    tags, chances = zip(*(pair for pairs in readings.values() for pair in pairs), strict=True)
    offsets = np.cumsum([0, *map(len, readings.values())])
    lexicon = Lexicon(list(readings), offsets, np.array(tags), np.array(chances))
    return compile_grammar(pcfg, lexicon, breakdown=1e-12, run_on=1e-6)


@pytest.mark.parametrize(("rules", "sentence"), CASES)
def test_every_measure_matches_enumeration(rules, sentence):
    words = sentence.split()
    measures = measure_prefixes(compiled(rules), TokenBatch([words]), WIDE)

    earlier, earlier_depth = 1.0, None
    for index in range(len(words)):
        found = list(derivations(rules, words[: index + 1]))
        prefix = sum(d.probability for d in found)
        without_word = sum(d.probability / d.last_emission for d in found)
        depth = sum(d.probability * d.depth for d in found) / prefix
        shares = defaultdict(float)
        for derivation in found:
            shares[derivation.decisions] += derivation.probability / prefix
        expected = {
            "prefix_log_probability": log2(prefix),
            "total_surprisal": log2(earlier / prefix),
            "syntactic_surprisal": log2(earlier / without_word),
            "lexical_surprisal": log2(without_word / prefix),
            "ambiguity": -sum(share * log2(share) for share in shares.values()),
            "embedding_depth": depth,
            "embedding_difference": abs(depth - (earlier_depth or depth)),
        }
        actual = {name: getattr(measures, name)[index] for name in expected}
        assert actual == pytest.approx(expected, abs=5e-3), words[index]
        earlier, earlier_depth = prefix, depth


def decisions_of(tree, start=0):
    """The tree's tags and rules, in the order in which `derivations` lists them."""
    if isinstance(tree.children[0], int):
        return [tree.label]
    left, right = tree.children
    before = decisions_of(left, start)
    middle = start + (len(before) + 1) // 2
    return [*before, (tree.label, start), *decisions_of(right, middle)]


@pytest.mark.parametrize(("rules", "sentence"), CASES)
def test_the_best_tree_is_the_likeliest_derivation(rules, sentence):
    words = sentence.split()
    [root] = best_trees(compiled(rules), TokenBatch([words]), WIDE)

    chances = {
        tuple(step if isinstance(step, str) else step[::2] for step in d.decisions): d.probability
        for d in derivations(rules, words)
        if not d.pending
    }
    [tree] = root.children
    assert chances[tuple(decisions_of(tree))] == pytest.approx(max(chances.values()))


def test_a_word_that_the_grammar_rules_out_starts_a_fragment():
    grammar, batch = compiled(LEFT_RECURSIVE), TokenBatch([["the", "the", "in"]])

    surprisal = measure_prefixes(grammar, batch).total_surprisal

    assert surprisal[1] == pytest.approx(-log2(1e-12 / len(WORDS) * 0.7), abs=0.01)
    assert best_trees(grammar, batch) == [
        Tree("ROOT", (Tree("D", (0,)), Tree("D", (1,)), Tree("P", (2,))))
    ]
