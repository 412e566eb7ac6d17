"""Many sentences as flat arrays, so that each later stage runs once per batch, not per word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Ints = NDArray[np.intp]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class TokenBatch:
    """Sentences laid end to end. A "token array" has one entry per token, in this order."""

    sentences: Sequence[Sequence[str]]
    """The forms of each sentence's tokens. No sentence is empty."""

    @cached_property
    def lengths(self) -> Ints:
        return np.fromiter(map(len, self.sentences), np.intp, len(self.sentences))

    @cached_property
    def offsets(self) -> Ints:
        """Sentence `s` holds the tokens `offsets[s]:offsets[s + 1]`."""
        return np.concatenate([[0], np.cumsum(self.lengths)]).astype(np.intp)

    @property
    def starts(self) -> Ints:
        return self.offsets[:-1]

    def __len__(self) -> int:
        """The number of tokens."""
        return int(self.offsets[-1])

    @cached_property
    def sentence_ids(self) -> Ints:
        return np.repeat(np.arange(len(self.sentences)), self.lengths)

    @cached_property
    def positions(self) -> Ints:
        """Each token's index within its sentence."""
        return np.arange(len(self)) - self.starts[self.sentence_ids]

    @cached_property
    def types(self) -> list[str]:
        """The distinct forms. Work done per type, then indexed by `type_ids`, is cheap."""
        return list(dict.fromkeys(chain.from_iterable(self.sentences)))

    @cached_property
    def type_ids(self) -> Ints:
        ids = {form: index for index, form in enumerate(self.types)}
        forms = chain.from_iterable(self.sentences)
        return np.fromiter(map(ids.__getitem__, forms), np.intp, len(self))

    def per_token(self, measure: Callable[[str], Any], dtype: DTypeLike) -> NDArray[Any]:
        """A token array of a measure that depends on the form alone."""
        return np.array([measure(form) for form in self.types], dtype)[self.type_ids]

    def sum(self, values: NDArray[Any]) -> NDArray[np.float64]:
        """The total of a token array in each sentence."""
        return np.add.reduceat(values, self.starts, dtype=np.float64)

    def max(self, values: NDArray[Any]) -> NDArray[Any]:
        return np.maximum.reduceat(values, self.starts)

    def previous(self, values: NDArray[Any], first: Any = 0) -> NDArray[Any]:
        """Each token's left neighbour's value, and `first` at the start of a sentence."""
        shifted = np.roll(values, 1, axis=0)
        shifted[self.starts] = first
        return shifted

    def following(self, values: NDArray[Any], last: Any = 0) -> NDArray[Any]:
        shifted = np.roll(values, -1, axis=0)
        shifted[self.offsets[1:] - 1] = last
        return shifted

    def windows(self, longest: int) -> tuple[Ints, Ints]:
        """The starts and lengths of the sentences, with longer ones cut every `longest` tokens."""
        starts = np.flatnonzero(self.positions % longest == 0)
        return starts, np.diff(starts, append=len(self))
