"""What a cause is drawn from, and what it says."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from readlint.features.analysis import Analysis
from readlint.spans import Span
from readlint.syntax.parse import Parse
from readlint.tokens.tokenizer import CLITICS, CODE

MOST_WORDS = 5


@dataclass(frozen=True)
class Evidence:
    """One sentence of an analysed batch. Token indices count from the start of the sentence."""

    analysis: Analysis
    tokens: slice
    parse: Parse
    text: str
    spans: Sequence[Span]

    def span(self, first: int, last: int | None = None) -> Span:
        last = first if last is None else last
        # The "'s" of "it's" means nothing to a writer by itself.
        if self.parse.forms[first].lower() in CLITICS and not self.parse.starts_word[first]:
            first -= 1
        return Span(self.spans[first].start, self.spans[last].end)

    def quote(self, index: int) -> str:
        start, end = self.span(index)
        return "the code" if self.parse.forms[index] == CODE else f'"{self.text[start:end]}"'

    def quote_all(self, indices: Iterable[int]) -> str:
        return ", ".join(map(self.quote, indices))

    @property
    def word_count(self) -> int:
        return sum(self.parse.starts_word)


class Note(NamedTuple):
    message: str
    advice: str
    spans: Iterable[Span]
    most_weight: float = np.inf
    """What the words named can answer for, if that is less than their kind adds."""
