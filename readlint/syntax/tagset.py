"""The tags and dependency labels of spaCy's English pipelines."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

TAGS = (
    *("$", "''", ",", "-LRB-", "-RRB-", ".", ":", "ADD", "AFX", "CC", "CD", "DT", "EX", "FW"),
    *("HYPH", "IN", "JJ", "JJR", "JJS", "LS", "MD", "NFP", "NN", "NNP", "NNPS", "NNS", "PDT"),
    *("POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "SYM", "TO", "UH", "VB", "VBD", "VBG"),
    *("VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB", "XX", "``"),
)
LABELS = (
    *("ROOT", "acl", "acomp", "advcl", "advmod", "agent", "amod", "appos", "attr", "aux"),
    *("auxpass", "case", "cc", "ccomp", "compound", "conj", "csubj", "csubjpass", "dative"),
    *("dep", "det", "dobj", "expl", "intj", "mark", "meta", "neg", "nmod", "npadvmod", "nsubj"),
    *("nsubjpass", "nummod", "oprd", "parataxis", "pcomp", "pobj", "poss", "preconj", "predet"),
    *("prep", "prt", "punct", "quantmod", "relcl", "xcomp"),
)
TAG_IDS = {tag: index for index, tag in enumerate(TAGS)}
LABEL_IDS = {label: index for index, label in enumerate(LABELS)}

NOUNS = ("NN", "NNS", "NNP", "NNPS")
VERBS = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")
ADJECTIVES = ("JJ", "JJR", "JJS")
ADVERBS = ("RB", "RBR", "RBS", "WRB")
PRONOUNS = ("PRP", "PRP$", "WP", "WP$")
DETERMINERS = ("DT", "PDT", "WDT")
CLAUSES = ("acl", "advcl", "ccomp", "csubj", "csubjpass", "parataxis", "pcomp", "relcl")


def has_tag(tags: NDArray[Any], *names: str) -> NDArray[np.bool_]:
    return _is_among(tags, names, TAG_IDS)


def has_label(labels: NDArray[Any], *names: str) -> NDArray[np.bool_]:
    return _is_among(labels, names, LABEL_IDS)


def _is_among(
    ids: NDArray[Any], names: tuple[str, ...], known: dict[str, int]
) -> NDArray[np.bool_]:
    wanted = np.zeros(len(known), np.bool_)
    wanted[[known[name] for name in names]] = True
    return np.asarray(wanted[ids])
