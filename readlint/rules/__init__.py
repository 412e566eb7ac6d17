"""The rules, by name. A new rule is one file, and one entry here."""

from readlint.rules import hard_sentence
from readlint.rules.rule import Rule

RULES: dict[str, Rule] = {rule.name: rule for rule in (hard_sentence.RULE,)}
