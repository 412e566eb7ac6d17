"""The dependency trees of a batch, as token arrays."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readlint.syntax.tagset import has_label, has_tag
from readlint.tokens.batch import Flags, Ints


@dataclass(frozen=True)
class Trees:
    tags: Ints
    """Indices into `TAGS`."""
    heads: Ints
    """Indices into the batch. A root is its own head."""
    labels: Ints
    """Indices into `LABELS`."""

    def tagged(self, *names: str) -> Flags:
        return has_tag(self.tags, *names)

    def labelled(self, *names: str) -> Flags:
        return has_label(self.labels, *names)

    @cached_property
    def indices(self) -> Ints:
        return np.arange(len(self.heads))

    def sum_to_root(self, values: NDArray[Any]) -> Ints:
        """For each token, the total of its own value and its ancestors', bar the root's."""
        totals = np.where(self.heads == self.indices, 0, values).astype(np.intp)
        above = self.heads
        while not np.array_equal(further := above[above], above):
            totals += totals[above]
            above = further
        return totals
