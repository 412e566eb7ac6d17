"""Treebank trees as counts of binary, left-branching rules.

A phrase's name tells only of what has been read: its label, its progress, and its last children.
So the parser never splits its beam over words that are still to come.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from readlint.syntax.incremental.trees import ROOT
from readlint.syntax.tagset import VERBS
from readlint_training.grammar.tags import penn_tag
from readlint_training.grammar.treebanks import Node

_LEAST_WITH_PREVIOUS = 100
_LEAST_WITH_PROGRESS = 15
_CLAUSES = ("S", "SINV", "SQ", "SBARQ", "FRAG")
_VERB_FORMS = {**dict.fromkeys(("VBD", "VBP", "VBZ", "MD"), "finite"), "TO": "to"} | {
    tag: tag for tag in ("VB", "VBG", "VBN")
}


class Phrase(NamedTuple):
    label: str
    progress: str
    previous: str
    last: str


Symbol = Phrase | str
"""A phrase or a refined tag."""
SENTENCE = Phrase("", "", "", ROOT)
"""The phrase whose slot takes a whole sentence."""


class Child(NamedTuple):
    symbol: Symbol
    nesting: tuple[str, ...] | None
    """The labels of the only-child nodes above it; None for a phrase's own earlier children."""


@dataclass
class RuleCounts:
    lefts: dict[tuple[Phrase, Child], float] = field(default_factory=lambda: defaultdict(float))
    fillers: dict[tuple[Phrase, Child], float] = field(default_factory=lambda: defaultdict(float))


def count_rules(trees: Iterable[tuple[Node, float]]) -> RuleCounts:
    """Count weighted trees whose leaves have refined tags. Rare phrases lose their detail."""
    detailed = RuleCounts()
    for tree, weight in trees:
        top = _count(_lift_final_marks(tree), weight, detailed)
        detailed.fillers[SENTENCE, top] += weight

    simplify = _simplifier(detailed)
    counts = RuleCounts()
    for source, target in (detailed.lefts, counts.lefts), (detailed.fillers, counts.fillers):
        for (phrase, (symbol, nesting)), weight in source.items():
            simple = symbol if isinstance(symbol, str) else simplify(symbol)
            target[simplify(phrase), Child(simple, nesting)] += weight
    return counts


def _simplifier(counts: RuleCounts) -> Callable[[Phrase], Phrase]:
    totals: dict[Phrase, float] = {}
    for (phrase, _), weight in counts.fillers.items():
        totals[phrase] = totals.get(phrase, 0) + weight
    names = {phrase: phrase for phrase in totals}
    for part, least in ("previous", _LEAST_WITH_PREVIOUS), ("progress", _LEAST_WITH_PROGRESS):
        pooled: dict[Phrase, float] = {}
        for phrase, name in names.items():
            pooled[name] = pooled.get(name, 0) + totals[phrase]
        names = {
            phrase: name if pooled[name] >= least else name._replace(**{part: ""})
            for phrase, name in names.items()
        }
    return names.__getitem__


def _lift_final_marks(tree: Node) -> Node:
    """Left inside, the full stop would make every verb phrase a centre embedding."""
    end = len(tree.children)
    while end > 1 and penn_tag(tree.children[end - 1].label) in (".", ":", "''"):
        end -= 1
    if end == len(tree.children):
        return tree
    return Node(ROOT, (Node(tree.label, tree.children[:end]), *tree.children[end:]))


def _count(node: Node, weight: float, counts: RuleCounts, has_gap: bool = False) -> Child:
    if node.word:
        return Child(node.label, ())
    first, *rest = (
        _count(child, weight, counts, _passes_gap(node, child, has_gap)) for child in node.children
    )
    if not rest:
        return Child(first.symbol, (node.label, *(first.nesting or ())))
    left = first
    for phrase, child in zip(_phrases(node, has_gap), rest, strict=True):
        counts.lefts[phrase, left] += weight
        counts.fillers[phrase, child] += weight
        left = Child(phrase, None)
    return Child(left.symbol, ())


def _passes_gap(parent: Node, child: Node, parent_has_gap: bool) -> bool:
    """Whether the child is a relative clause, which lacks a noun phrase, or the body of one."""
    if child.label == "SBAR":
        is_bare = parent.label == "NP" and child.children[0].label == "S"
        return is_bare or child.children[0].label == "WHNP"
    return parent_has_gap and (parent.label, child.label) == ("SBAR", "S")


def _phrases(node: Node, has_gap: bool) -> Iterator[Phrase]:
    for index in range(1, len(node.children)):
        previous, last = node.children[index - 1 : index + 1]
        progress = _progress(node.label, node.children[: index + 1])
        if has_gap and progress == "subject":
            progress = "subject, gap"
        # Only a first child is its left symbol, so only there is a pronoun known for one.
        described = "NP" if index > 1 and _is_pronoun(previous) else _describe(previous)
        yield Phrase(node.label, progress, described, _category(last))


def _is_pronoun(node: Node) -> bool:
    return node.label == "NP" and [penn_tag(child.label) for child in node.children] == ["PRP"]


def _category(node: Node) -> str:
    tag = penn_tag(node.label)
    if node.word and tag in VERBS:
        return _VERB_FORMS[tag]
    if tag in ("NN", "NNS"):
        return node.label
    return {"NNPS": "NNP", "JJR": "JJ", "JJS": "JJ"}.get(tag, tag)


def _describe(node: Node) -> str:
    """A finished child, in the detail that predicts its next sibling."""
    if _is_pronoun(node):
        return node.children[0].label
    if penn_tag(node.label) in VERBS:
        split = node.label.partition(" ")[2]
        return split if split in ("be", "have", "do", "clause", "infinitive") else "verb"
    return node.label


def _progress(label: str, children: Sequence[Node]) -> str:
    """What the phrase has so far that still matters after any number of further children."""
    earlier = [_category(child) for child in children[:-1]]
    marks = []
    if label == "VP":
        marks.append(_verb_form(children if children[-1].word else children[:-1]))
        if earlier[0] == "VP":
            marks.append("conjoined")
        elif all(name in ("RB", "ADVP", *_VERB_FORMS.values()) for name in earlier):
            auxiliaries = [name for name in map(_describe, children[:-1]) if name in ("be", "have")]
            marks.append("bare " + "".join(auxiliaries[:1]))
    elif label in _CLAUSES:
        if "VP" in earlier:
            marks.append("predicate")
        elif "NP" in earlier and not (earlier[0] == "NP" and earlier[1:2] == [","]):
            marks.append("subject")
        elif earlier[0] in _CLAUSES and _has_subject(children[0]):
            marks.append("clause")
    elif label == earlier[0] == "NP" and children[0].children[-1].label != "POS":
        marks += ["modified", *(name for name in (",", "CC") if name in earlier)]
    for opening, closing in ("-LRB-", "-RRB-"), ("``", "''"):
        if earlier.count(opening) > earlier.count(closing):
            marks.append(opening)
    return " ".join(marks)


def _verb_form(children: Sequence[Node]) -> str:
    for child in children:
        if form := _VERB_FORMS.get(penn_tag(child.label)):
            return form
        if child.label == "VP":
            return _verb_form(child.children)
    return ""


def _has_subject(clause: Node) -> bool:
    return any(child.label in ("NP", "S") for child in clause.children)
