"""From treebanks and teacher-tagged text to a grammar."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from readlint.syntax.incremental.grammar import Grammar
from readlint_training.grammar.binarization import count_rules
from readlint_training.grammar.left_corners import compile_grammar
from readlint_training.grammar.rules import estimate_rules
from readlint_training.grammar.tags import classify_verbs, refine
from readlint_training.grammar.treebanks import TREEBANKS, Node, find_files, training_trees
from readlint_training.grammar.word_model import Tagged, learn_lexicon
from readlint_training.syntax.silver import SilverSentence

# CRAFT is four fifths of the tokens, is all biomedical, and never tells anyone to do anything.
_WEIGHTS = {"craft": 0.15, "masc": 1.0, "gum": 1.0}
_IMPERATIVE_WEIGHT = 4.0
_GENERAL_WORDS = 30_000


def learn_grammar(
    trees: Sequence[tuple[Node, float]],
    silver: Sequence[SilverSentence],
    frequencies: Mapping[str, float],
) -> Grammar:
    """Rules come from the weighted trees; words from them, `silver` and general `frequencies`."""
    refine_tag = partial(refine, verb_classes=classify_verbs(silver))
    counts = count_rules((_refined(tree, refine_tag), weight) for tree, weight in trees)
    pcfg, tags = estimate_rules(counts)
    tagged: list[Tagged] = [(sentence.forms, sentence.tags, 1.0) for sentence in silver]
    for tree, weight in trees:
        leaves = tree.leaves()
        tagged.append(([n.word for n in leaves], [n.label for n in leaves], min(weight, 1) ** 2))
    return compile_grammar(pcfg, learn_lexicon(tagged, frequencies, tags, refine_tag))


def weighted_trees(data: Path) -> Iterator[tuple[Node, float]]:
    for name, pattern in TREEBANKS.items():
        for path in find_files(data, pattern):
            for tree in training_trees(path):
                yield tree, _WEIGHTS[name] * (_IMPERATIVE_WEIGHT if _is_imperative(tree) else 1)


def general_frequencies() -> dict[str, float]:
    import wordfreq

    known = wordfreq.get_frequency_dict("en")
    words = wordfreq.top_n_list("en", _GENERAL_WORDS)
    return {word: known[word] for word in words if word.isascii() and word.isalpha()}


def _is_imperative(tree: Node) -> bool:
    main = next((child for child in tree.children if child.label in ("NP", "VP")), None)
    return tree.label == "S" and main is not None and main.leaves()[0].label == "VB"


def _refined(node: Node, refine_tag: Callable[[str, str], str]) -> Node:
    if node.word:
        return Node(refine_tag(node.label, node.word), word=node.word)
    return Node(node.label, tuple(_refined(child, refine_tag) for child in node.children))
