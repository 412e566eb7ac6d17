"""The rules, by name. A new rule is one file, and one entry here."""

from readlint.rules import (
    centre_embedding,
    distant_verb,
    hard_sentence,
    invalid_suppression,
    noun_stack,
    stacked_negatives,
    unused_suppression,
)
from readlint.rules.rule import Rule

RULES: dict[str, Rule] = {
    module.RULE.name: module.RULE
    for module in (
        hard_sentence,
        centre_embedding,
        distant_verb,
        noun_stack,
        stacked_negatives,
        invalid_suppression,
        unused_suppression,
    )
}
