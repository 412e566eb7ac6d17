"""The tags that a word can have, and the word's probability under each."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from readlint.tokens.batch import Ints, TokenBatch

_LONGEST_SUFFIX = 4
_REMEMBERED_FORMS = 1 << 15
_NUMBER = re.compile(r"\d+(?:[.,:/]\d+)*")


@dataclass(frozen=True)
class Lexicon:
    """Entry `e` has the readings `offsets[e]:offsets[e + 1]`, each a tag and P(word | tag)."""

    entries: Sequence[str]
    """Spellings, commonest first, then the signatures that stand in for unknown words."""
    offsets: Ints
    tags: Ints
    probabilities: NDArray[np.float64]

    def look_up(self, batch: TokenBatch) -> Ints:
        """A token array of entries."""
        entries = batch.per_token(self._entry, np.intp)
        entries[batch.starts] = [self._opening_entry(forms[0]) for forms in batch.sentences]
        return entries

    @cached_property
    def _ids(self) -> dict[str, int]:
        return dict(zip(self.entries, range(len(self.entries)), strict=True))

    @cached_property
    def _entry(self) -> Callable[[str], int]:
        return lru_cache(_REMEMBERED_FORMS)(self._find_entry)

    def _find_entry(self, form: str) -> int:
        ids = self._ids
        for key in (spelling(form), form.lower(), form.capitalize()):
            if key in ids:
                return ids[key]
        return next(ids[key] for key in signatures(form) if key in ids)

    def _opening_entry(self, form: str) -> int:
        """A capital says nothing at the start of a sentence, so take the commoner spelling."""
        entry = self._entry(form.lower())
        return min(entry, self._ids.get(spelling(form), entry))


def spelling(form: str) -> str:
    """The form with only its first letter's case kept, or a number's shape."""
    if _NUMBER.fullmatch(form):
        return "0" * min(len(form), 5) if form.isdigit() else "0.0"
    return form[:1] + form[1:].lower()


def signatures(form: str) -> Iterator[str]:
    """Classes of unknown words, narrowest first. A leading space sets them apart from words."""
    if any(map(str.isdigit, form)):
        yield " number" if form[0].isdigit() else " name with digits"
    elif not any(map(str.isalpha, form)):
        yield " mark"
    else:
        case = "capital" if form[0].isupper() else "lower"
        for length in range(min(_LONGEST_SUFFIX, len(form) - 2), 0, -1):
            yield f" {case} -{form[-length:].lower()}"
        yield f" {case}"
    yield " "
