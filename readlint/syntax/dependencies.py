"""The tagger and dependency parser: a small BiLSTM with arc scores (Dozat & Manning 2017)."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readlint.bundle.runtime import start_network
from readlint.syntax.decoding import best_heads
from readlint.syntax.tagset import LABEL_IDS
from readlint.syntax.tree import Trees
from readlint.tokens.batch import Ints, TokenBatch

PARSER_FILE = "parser.onnx"
LABELLER_FILE = "labeller.onnx"
EMBEDDINGS_FILE = "embeddings.npy"

EMBEDDED_WORDS = 36_000
AFFIX_BUCKETS = 2_048
LONGEST_WINDOW = 128
"""Arc scores are quadratic, so longer sentences are parsed in windows."""

_TOKENS_PER_RUN = 1_024  # Keeps the network's states in the processor's cache.


class DependencyParser:
    def __init__(self, folder: Path) -> None:
        self._embeddings = np.asarray(np.load(folder / EMBEDDINGS_FILE, mmap_mode="r"))
        self._parser = start_network((folder / PARSER_FILE).read_bytes())
        self._labeller = start_network((folder / LABELLER_FILE).read_bytes())

    def parse(self, batch: TokenBatch, inputs: Ints) -> Trees:
        """Parse each sentence into one tree. `inputs` has the `parser_inputs` of the types."""
        rows = self._embeddings[inputs.T]
        embedded = np.tanh((rows["integers"] * rows["scale"][..., None]).sum(axis=0))
        embedded[:, -2:] = 1, -1  # These fix the range that the 8-bit layers round to.
        tags, heads, labels = np.empty((3, len(batch)), np.intp)
        starts, lengths = batch.windows(LONGEST_WINDOW)
        for tokens in equal_lengths(starts, lengths, _TOKENS_PER_RUN):
            window_tags, arcs, roles = self._parser(words=embedded[batch.type_ids[tokens.T]])
            window_heads = best_heads(arcs)
            tags[tokens] = window_tags
            heads[tokens] = tokens[:, :1] + window_heads
            [labels[tokens]] = self._labeller(roles=roles, heads=window_heads)
        _join_windows(batch, heads, labels)
        return Trees(tags, heads, labels)


def parser_inputs(spellings: NDArray[Any], rows: Ints) -> Ints:
    """For each word, its four rows in the embedding table: word, prefix, suffix and shape."""
    columns = [
        np.where(rows < EMBEDDED_WORDS, rows, 0),
        EMBEDDED_WORDS + spellings["prefix"] % AFFIX_BUCKETS,
        EMBEDDED_WORDS + AFFIX_BUCKETS + spellings["suffix"] % AFFIX_BUCKETS,
        EMBEDDED_WORDS + 2 * AFFIX_BUCKETS + spellings["shape"].astype(np.intp),
    ]
    return np.stack(columns, axis=-1).astype(np.intp)


def equal_lengths(starts: Ints, lengths: Ints, most_tokens: int) -> Iterator[Ints]:
    """Token indices as [sentence, position] blocks. With no padding, no mask is needed."""
    for length in set(lengths.tolist()):
        alike = starts[lengths == length]
        runs = -(-len(alike) * length // most_tokens)
        for run in np.array_split(alike, min(runs, len(alike))):
            yield run[:, None] + np.arange(length)


def _join_windows(batch: TokenBatch, heads: Ints, labels: Ints) -> None:
    """Label the roots, and hang each later window from the one before it."""
    roots = np.flatnonzero(heads == np.arange(len(heads)))
    labels[roots] = LABEL_IDS["ROOT"]
    later = np.flatnonzero(batch.positions[roots] >= LONGEST_WINDOW)
    heads[roots[later]] = roots[later - 1]
    labels[roots[later]] = LABEL_IDS["conj"]
