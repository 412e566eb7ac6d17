"""Propositions (Kintsch 1972) in the three kinds of Turner & Greene (1977)."""

from dataclasses import dataclass

from readlint.syntax.tagset import VERBS
from readlint.syntax.tree import Trees
from readlint.tokens.batch import Flags


@dataclass(frozen=True)
class Ideas:
    """Token arrays that mark the word that carries each proposition."""

    predications: Flags
    """Something does or is something: a verb with its auxiliaries, or an apposition."""
    modifications: Flags
    """A quality, quantity, owner or negation narrows another idea."""
    connections: Flags
    """A conjunction, or the preposition of a circumstance, relates two ideas."""


def find_ideas(trees: Trees) -> Ideas:
    is_verb = trees.tagged(*VERBS) & ~trees.labelled("aux", "auxpass", "amod", "prep")
    is_preposition = trees.labelled("prep")
    is_circumstance = is_preposition & is_verb[trees.heads]
    is_modifier = trees.labelled(
        *("amod", "advmod", "npadvmod", "nummod", "quantmod", "predet"),
        *("compound", "nmod", "poss", "neg"),
    )
    # "That" before a complement relates nothing: the clause is an argument of its verb.
    opens_adverbial_clause = trees.labelled("mark") & trees.labelled("advcl")[trees.heads]
    return Ideas(
        predications=is_verb | trees.labelled("appos"),
        modifications=(is_modifier & ~is_verb) | (is_preposition & ~is_circumstance),
        connections=trees.labelled("cc") | opens_adverbial_clause | is_circumstance,
    )
