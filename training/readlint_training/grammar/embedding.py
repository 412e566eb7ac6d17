"""Which phrases count as centre embeddings: those that interrupt something unfinished."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from readlint.syntax.incremental.grammar import FIRST_TAG
from readlint_training.grammar.binarization import Phrase
from readlint_training.grammar.left_corners import Matrix
from readlint_training.grammar.treebanks import ADVERBIAL

_LEAST_FILLING = 0.02
"""A slot awaits a label if that label fills it at least this often."""
_LEAST_FINISHING = 0.15
"""A phrase that ends a constituent less often than this still needs another child."""
_CHUNK_LABELS = ("NP", ADVERBIAL, "NML", "WHNP", "ADJP", "ADVP", "QP", "CONJP")
_MODIFIERS = ("PP", "S", "SBAR", "VP", "PRN", ",")


def find_embeddings(
    phrases: Sequence[Phrase | None], fillers: Matrix, finishing: Matrix
) -> NDArray[np.bool_]:
    """[slot, symbol]: whether the symbol, open in that slot, is a fragment of its own.

    It is not when the slot awaits its label and ends the slot's own phrase, as in right branching.
    `phrases` has None for the other symbols. `finishing` is how often each ends a constituent.
    """
    labels = np.array([phrase.label if phrase else "" for phrase in phrases])
    is_awaited = fillers @ (labels[:, None] == labels) >= _LEAST_FILLING
    embeds: NDArray[np.bool_] = ~is_awaited | (finishing < _LEAST_FINISHING)[:, None]
    # An opening phrase interrupts nothing, but a modifier parts a subject from its verb.
    embeds[:FIRST_TAG] = labels == "NP"
    embeds[:, [phrase is None or _is_chunk(phrase) for phrase in phrases]] = False
    return embeds


def _is_chunk(phrase: Phrase) -> bool:
    """A phrase with no clause or aside in it, which is held in mind like a single word."""
    is_modified = "," in phrase.progress or phrase.last in _MODIFIERS
    return phrase.label in _CHUNK_LABELS and not is_modified
