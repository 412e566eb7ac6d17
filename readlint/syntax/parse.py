from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Parse:
    """One sentence's dependency tree, as parallel sequences with one entry per token."""

    forms: list[str]
    tags: list[str]
    heads: list[int]
    """The root is its own head."""
    labels: list[str]
    starts_word: list[bool]
    """False for punctuation, clitics and the later parts of a hyphenated word."""
