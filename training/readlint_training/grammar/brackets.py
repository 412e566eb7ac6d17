"""Labelled brackets, counted without punctuation, tags and the root."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, count

from readlint.syntax.incremental.grammar import Grammar
from readlint.syntax.incremental.parser import Tree, best_trees
from readlint.tokens.batch import TokenBatch
from readlint.tokens.tokenizer import CLITICS, tokenize
from readlint_training.grammar.treebanks import Node, penn_label, unwrap

Brackets = Counter[tuple[str, int, int]]

_PUNCTUATION = (",", ":", ".", "``", "''")
# The original Penn style has no NML, and by custom a particle counts as an adverb.
_SCORED_AS = {"PRT": "ADVP", "NML": None, "NX": None, "ROOT": None}


def count_brackets(grammar: Grammar, gold: Sequence[Node]) -> tuple[int, int, int]:
    """The right, found and gold brackets. The parser gets its own tokens, and no tags."""
    pieces = [[_forms(leaf.word) for leaf in tree.leaves()] for tree in gold]
    batch = TokenBatch([[form for forms in sentence for form in forms] for sentence in pieces])
    right = found_count = gold_count = 0
    for tree, sentence, guess in zip(gold, pieces, best_trees(grammar, batch), strict=True):
        is_word = [leaf.label not in _PUNCTUATION for leaf in tree.leaves()]
        words_before = [0, *accumulate(is_word)]
        leaf_of_token = [leaf for leaf, forms in enumerate(sentence) for _ in forms]
        expected, found = Brackets(), Brackets()
        _collect(_as_tree(unwrap(tree), count()), range(len(sentence)), words_before, expected)
        _collect(guess, leaf_of_token, words_before, found)
        right += (expected & found).total()
        found_count += found.total()
        gold_count += expected.total()
    return right, found_count, gold_count


def _forms(word: str) -> list[str]:
    return [word] if word in CLITICS else tokenize(word) or [word]


def _as_tree(node: Node, leaves: Iterator[int]) -> Tree:
    if node.word:
        return Tree(node.label, (next(leaves),))
    children = tuple(_as_tree(child, leaves) for child in node.children)
    return Tree(penn_label(node.label), children)


def _collect(
    tree: Tree | int, leaf_of_token: Sequence[int], words_before: Sequence[int], found: Brackets
) -> tuple[int, int]:
    """Add the tree's brackets to `found`, and return its span, in words."""
    if isinstance(tree, int):
        return words_before[leaf_of_token[tree]], words_before[leaf_of_token[tree] + 1]
    spans = [_collect(child, leaf_of_token, words_before, found) for child in tree.children]
    start, end = spans[0][0], spans[-1][1]
    label = _SCORED_AS.get(tree.label, tree.label)
    if label and start < end and isinstance(tree.children[0], Tree):
        found[label, start, end] += 1
    return start, end
