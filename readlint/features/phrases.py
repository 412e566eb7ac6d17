"""Counts from a sentence's best constituency tree."""

from collections import Counter
from dataclasses import dataclass

from readlint.syntax.incremental.parser import Tree


@dataclass(frozen=True)
class Phrases:
    height: int
    counts: Counter[str]
    """By label."""


def count_phrases(tree: Tree) -> Phrases:
    height, counts, layer = 0, Counter[str](), [tree]
    while layer:
        height += 1
        counts.update(node.label for node in layer)
        layer = [child for node in layer for child in node.children if isinstance(child, Tree)]
    return Phrases(height, counts)
