"""What a rewrite is. It is only ever offered: nothing here changes a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from readlint.spans import Span

RewriteKind = Literal["plainer-word", "split"]


@dataclass(frozen=True, slots=True)
class Edit:
    span: Span
    new_text: str


@dataclass(frozen=True, slots=True)
class Rewrite:
    """A change to one sentence that the model scores easier."""

    kind: RewriteKind
    title: str
    """What to do, without a full stop: `Replace "utilize" with "use"`."""
    edits: tuple[Edit, ...]
    """In order and disjoint, with spans in the text that was scored."""
    text: str
    """That text after the edits."""
    level: float
    """The new level. After a split it is that of the harder sentence, as are the band and grade."""
    cefr: str
    grade: float


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """`text` after edits that are in order and disjoint."""
    pieces = []
    position = 0
    for edit in edits:
        pieces += [text[position : edit.span.start], edit.new_text]
        position = edit.span.end
    return "".join([*pieces, text[position:]])
