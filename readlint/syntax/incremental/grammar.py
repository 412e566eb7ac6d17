"""The grammar's tables, and their files.

The grammar is a binary PCFG. A *symbol* is a tag or a *phrase*: a constituent's children up to
some point. Each phrase rewrites as a left symbol (what came before its last child) and a *slot*
(the last child), and has a slot of its own, so one number names both.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from readlint.syntax.incremental.lexicon import Lexicon

_NAMES = "grammar.json"
_LINKS = "grammar-links.npy"
_RULES = "grammar-rules.npy"
_READINGS = "grammar-readings.npy"
GRAMMAR_FILES = (_NAMES, _LINKS, _RULES, _READINGS)

# Phrases that come before any word. GROUND lies under every stack. The slot of START takes a
# sentence, and the slot of RESTART takes any fragment, once the analysis has broken down.
GROUND, START, RESTART = range(3)
FIRST_TAG = 3

LINK = np.dtype(
    [
        ("slot", "<u2"),
        ("symbol", "<u2"),
        ("reach", "<f4"),  # How often the symbol is a left corner of the slot, or fills it.
        ("closing", "<f2"),  # The share of those times that it fills the slot.
        ("depth", "u1"),  # The embedding that it adds there, in 1/DEPTH_UNIT.
        ("nesting", "u1"),  # The nodes between it and the slot: see `Grammar.nestings`.
    ]
)
RULE = np.dtype(
    [
        ("phrase", "<u2"),
        ("left", "<u2"),
        ("probability", "<f4"),  # P(left | phrase)
        ("share", "<f4"),  # P(phrase | left) over all slots, which only guides the search.
        ("nesting", "u1"),
    ]
)
DEPTH_UNIT = 255
CONTINUES = 0
"""The nesting of a left symbol that is no child of the phrase, but its earlier children."""

_READING = np.dtype([("is_first", "?"), ("tag", "u1"), ("probability", "<f4")])


@dataclass(frozen=True, eq=False)
class Grammar:
    labels: Sequence[str]
    """Each symbol's treebank label. Tags come before phrases, from FIRST_TAG on."""
    tag_count: int
    nestings: Sequence[Sequence[str]]
    """Chains of nodes with one child, top first. Parsing skips them, and trees put them back."""
    links: NDArray[np.void]
    rules: NDArray[np.void]
    """In order of their left symbols."""
    lexicon: Lexicon
    breakdown: float
    """The weight, before each word, of giving up the analysis and starting a fragment."""


def load_grammar(folder: Path) -> Grammar:
    names = msgspec.json.decode((folder / _NAMES).read_bytes(), type=_Names)
    readings = np.load(folder / _READINGS)
    lexicon = Lexicon(
        names.entries,
        np.append(np.flatnonzero(readings["is_first"]), len(readings)),
        readings["tag"].astype(np.intp),
        readings["probability"].astype(np.float64),
    )
    links, rules = np.load(folder / _LINKS), np.load(folder / _RULES)
    return Grammar(
        names.labels, names.tag_count, names.nestings, links, rules, lexicon, names.breakdown
    )


def save_grammar(grammar: Grammar, folder: Path) -> None:
    lexicon = grammar.lexicon
    readings = np.zeros(len(lexicon.tags), _READING)
    readings["is_first"][lexicon.offsets[:-1]] = True
    readings["tag"], readings["probability"] = lexicon.tags, lexicon.probabilities
    names = _Names(
        list(grammar.labels),
        grammar.tag_count,
        [list(chain) for chain in grammar.nestings],
        grammar.breakdown,
        list(lexicon.entries),
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _NAMES).write_bytes(msgspec.json.encode(names))
    np.save(folder / _LINKS, grammar.links)
    np.save(folder / _RULES, grammar.rules)
    np.save(folder / _READINGS, readings)


class _Names(msgspec.Struct):
    labels: list[str]
    tag_count: int
    nestings: list[list[str]]
    breakdown: float
    entries: list[str]
