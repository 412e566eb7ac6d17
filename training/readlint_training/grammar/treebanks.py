"""Constituency treebanks, brought to one style and to the engine's token forms."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.syntax.tagset import TAG_IDS
from readlint.tokens.tokenizer import DASH, HYPHEN, QUOTE, tokenize

TREEBANKS = {
    "craft": "UCDenver-ccp/CRAFT/structural-annotation/treebank/penn/*.tree",
    "masc": "oanc/masc/1/ptb/*.mrg",
    "gum": "amir-zeldes/gum/const/*.ptb",
}
MCTB = "RingoS/multi-domain-parsing-analysis/data/MCTB_en/*.txt"
ADVERBIAL = "NP-ADV"
"""The one function tag that is kept: "last year" before a subject is not a second subject."""
SMALL_CLAUSE = "S-SMALL"
"""A clause with no verb, as in "make it short". As an S, it could stand for a sentence."""

_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "``": QUOTE,
}
_UNSPOKEN = {"-NONE-", "SU", "CODE"}
_WRAPPERS = {"", "ROOT", "TOP", "TITLE", "HEADING", "CAPTION"}
_NOT_PROSE = {"EDITED", "CIT", "X", "XX", "LST", "LS", "UH", "TITLE", "HEADING"}
_SYNONYMS = {"NX": "NML", "NAC": "NML", "RRC": "VP", "-LSB-": "-LRB-", "-RSB-": "-RRB-"}
_CLAUSE_HEADS = ("VP", "S", "SQ", "SINV", "SBARQ")
_RELATIVES = ("WDT", "WP", "WP$")
_CITATION = re.compile(r"\[[-\d,]+\]")


class Node(NamedTuple):
    """A phrase with children, or a tag with a word."""

    label: str
    children: tuple["Node", ...] = ()
    word: str = ""

    def nodes(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children[::-1]

    def leaves(self) -> list["Node"]:
        return [node for node in self.nodes() if node.word]


def parse_brackets(text: str) -> Iterator[Node]:
    """Penn-style trees, without traces and function tags. Surplus closing brackets are skipped."""
    open_nodes: list[tuple[str, list[Node]]] = []
    for tag, word, opening in re.findall(r"\(([^\s()]+)\s+([^\s()]+)\s*\)|(\([^\s()]*)|\)", text):
        if opening:
            open_nodes.append((_bare(opening[1:]), []))
        elif word:
            if open_nodes and tag not in _UNSPOKEN:
                open_nodes[-1][1].append(Node(_bare(tag), word=_ESCAPES.get(word, word)))
        elif open_nodes:
            label, children = open_nodes.pop()
            if children and open_nodes:
                open_nodes[-1][1].append(Node(label, tuple(children)))
            elif children:
                yield Node(label, tuple(children))


def find_files(data: Path, pattern: str) -> list[Path]:
    paths = sorted(data.glob(pattern))
    if not paths:
        raise ReadlintError(f"{data / pattern}: not found; run `readlint-train fetch`")
    return paths


def read_trees(path: Path) -> Iterator[Node]:
    return parse_brackets(path.read_text("utf-8", "replace"))


def training_trees(path: Path) -> Iterator[Node]:
    """The file's trees of ordinary written prose, with one token form at each leaf."""
    for tree in read_trees(path):
        if any(node.label in _NOT_PROSE or _is_run_together(node) for node in tree.nodes()):
            continue
        normal = _normalize(unwrap(tree), "")
        if normal and normal.label != SMALL_CLAUSE and _is_prose(normal.leaves()):
            yield normal


def unwrap(tree: Node) -> Node:
    while tree.label in _WRAPPERS and len(tree.children) == 1:
        tree = tree.children[0]
    return Node("FRAG", tree.children) if tree.label in _WRAPPERS else tree


def penn_label(label: str) -> str:
    return {ADVERBIAL: "NP", SMALL_CLAUSE: "S"}.get(label, label)


def _bare(label: str) -> str:
    if label.startswith(("NP-TMP", "NP-ADV", "NP-VOC")):
        return ADVERBIAL
    return label if label.startswith("-") else re.split("[-=]", label)[0]


def _normalize(node: Node, parent: str) -> Node | None:
    label = _SYNONYMS.get(node.label, node.label)
    if node.word:
        return _normalize_leaf(label, node.word, parent)
    if node.children[0].word == "[" and _CITATION.fullmatch("".join(n.word for n in node.leaves())):
        return None
    children = tuple(filter(None, (_normalize(child, label) for child in node.children)))
    if parent == "SBAR" and label == "NP" and children and children[0].label in _RELATIVES:
        label = "WHNP"  # GUM's parser often has a plain NP here.
    if label == "NP" and [child.label for child in children[:2]] == ["NP", "NP"]:
        # A name after its noun. As an NP, it would hide the relative clause in "the rat the cat".
        children = (children[0], children[1]._replace(label="NML"), *children[2:])
    if label == "S" and not any(child.label in _CLAUSE_HEADS for child in children):
        label = SMALL_CLAUSE
    if len(children) == 1 and children[0].label == label:
        return children[0]
    return Node(label, children) if children else None


def _normalize_leaf(tag: str, word: str, parent: str) -> Node | None:
    if tag in ("``", "''"):
        return Node(tag, word=QUOTE)
    if tag == "POS":
        return Node(tag, word="'" if len(word) == 1 else "'s")
    forms = tokenize(word)
    if not forms:
        return None
    # Where a treebank keeps "well-known" whole, its tag is that of the last part.
    form = next((form for form in reversed(forms) if form.isalnum()), forms[0])
    if tag == "TO" and parent in ("PP", "WHPP", "QP"):
        tag = "IN"
    elif form == ";":
        tag = ":"
    elif form == HYPHEN and tag == ":":
        form = DASH
    elif form == "/" and tag == "HYPH":
        tag = "SYM"
    return Node(tag, word=form)


def _is_run_together(node: Node) -> bool:
    """Noun phrases with no mark between them, as in a title with its subtitle."""
    labels = [child.label for child in node.children]
    if "VP" in labels or "." in labels:
        return ("NP", "NP") in pairwise(labels)
    return node.label in ("NP", "FRAG") and any(
        first.label == second.label == "NP" and second.leaves()[0].label == "DT"
        for first, second in pairwise(node.children)
    )


def _is_prose(leaves: list[Node]) -> bool:
    words = sum(leaf.word.isalpha() for leaf in leaves)
    return words >= max(2, 0.6 * len(leaves)) and all(leaf.label in TAG_IDS for leaf in leaves)
