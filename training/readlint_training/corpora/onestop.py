"""Trace OneStopEnglish's aligned sentences to their articles.

The aligned files name no article and lost every character outside ASCII, apostrophes included.
The full texts have both.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from readlint_training.corpora.cleaning import sentence_key
from readlint_training.corpora.levels import onestop_texts


class Traced(NamedTuple):
    text: str
    article: str | None


class _Index(NamedTuple):
    """All the texts of one level, end to end."""

    words: list[str]
    articles: list[str]
    """The article of each word."""
    key: str
    key_ends: list[int]
    """Where each word ends in `key`."""


def find_in_articles(data: Path, level: str, sentences: Iterable[str]) -> list[Traced]:
    """Each sentence as its article has it, or as given if no article does."""
    index = _index(data, level)
    traced = []
    position = 0
    for sentence in sentences:
        key = sentence_key(sentence)
        # The aligned files run in article order, so the next sentence is usually close by.
        start = index.key.find(key, position)
        start = start if start >= 0 else index.key.find(key)
        if start < 0 or not key:
            traced.append(Traced(" ".join(sentence.split()), None))
            continue
        position = start
        first = bisect_right(index.key_ends, start)
        last = bisect_right(index.key_ends, start + len(key) - 1)
        text = " ".join(index.words[first : last + 1])
        # A sentence can start or end inside a "word", where the text lacks a space.
        whole = text if sentence_key(text) == key else " ".join(sentence.split())
        traced.append(Traced(whole, index.articles[first]))
    return traced


@cache
def _index(data: Path, level: str) -> _Index:
    words, articles = [], []
    for text in onestop_texts(data):
        if text.level == level:
            found = re.findall(r"\S+", text.text)
            words += found
            articles += [text.article] * len(found)
    keys = list(map(sentence_key, words))
    return _Index(words, articles, "".join(keys), list(accumulate(map(len, keys))))
