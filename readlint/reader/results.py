"""The plain parts of an assessment. Offsets are code points in the sentence that was scored."""

from dataclasses import dataclass

from readlint.spans import Span

WORD_CAUSES = ("uncommon-words", "density")
"""The kinds of cause that name hard words."""


@dataclass(frozen=True, slots=True)
class Cause:
    """One reason that a sentence is hard."""

    kind: str
    """`length`, `uncommon-words`, `distance`, `nesting`, `density`, `surprise`, or a rule's own."""
    message: str
    """What is hard, as a full sentence."""
    advice: str
    """The next step, as a full sentence."""
    spans: tuple[Span, ...] = ()
    """The words responsible."""
    words: tuple[str, ...] = ()
    """The text of each span."""
    weight: float = 0.0
    """The levels that it adds to the sentence. Zero for a rule that the model does not score."""


@dataclass(frozen=True, slots=True)
class Word:
    """A word with its predicted reading times, which are None if the model has none."""

    text: str
    start: int
    end: int
    first_pass_ms: float | None
    go_past_ms: float | None
    total_ms: float | None
