"""Trace OneStopEnglish's aligned sentences to their articles.

The aligned files name no article and lost every character outside ASCII: apostrophes, quotation
marks and the ligatures of "fi" and "fl". The full texts have them.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, takewhile
from pathlib import Path
from typing import NamedTuple

from readlint_training.corpora.cleaning import sentence_key
from readlint_training.corpora.levels import onestop_texts

_LIGATURE_LETTERS = str.maketrans("", "", "fil")
_SPACE_AFTER_LIGATURE = re.compile("(?<=[\ufb01-\ufb04]) ")


class Traced(NamedTuple):
    text: str
    article: str


class _Index(NamedTuple):
    """All the texts of one level, end to end."""

    words: list[str]
    articles: list[str]
    """The article of each word."""
    key: str
    key_ends: list[int]
    """Where each word ends in `key`."""


def find_in_articles(data: Path, level: str, sentences: Iterable[str]) -> list[Traced | None]:
    """Each sentence as its article has it, or None where no article has it."""
    index = _index(data, level)
    traced: list[Traced | None] = []
    position = 0
    for sentence in sentences:
        key = _key(sentence)
        # The aligned files run in article order, so the next sentence is usually close by.
        start = index.key.find(key, position)
        start = start if start >= 0 else index.key.find(key)
        if start < 0 or not key:
            traced.append(None)
            continue
        position = start
        words = sentence.split()
        first = bisect_right(index.key_ends, start)
        last = bisect_right(index.key_ends, start + len(key) - 1)
        found = index.words[first - _keyless(words) : last + 1 + _keyless(reversed(words))]
        # A sentence can start or end inside a "word", where the text lacks a space.
        text = " ".join(found if _key("".join(found)) == key else words)
        traced.append(Traced(unicodedata.normalize("NFKC", text), index.articles[first]))
    return traced


def _key(text: str) -> str:
    return sentence_key(text).translate(_LIGATURE_LETTERS)


def _keyless(words: Iterable[str]) -> int:
    """How many of the first words, such as "If I", leave no trace in a key."""
    return len(list(takewhile(lambda word: word[0].isalpha() and not _key(word), words)))


@cache
def _index(data: Path, level: str) -> _Index:
    words, articles = [], []
    for text in onestop_texts(data):
        if text.level == level:
            found = _SPACE_AFTER_LIGATURE.sub("", text.text).split()
            words += found
            articles += [text.article] * len(found)
    keys = list(map(_key, words))
    return _Index(words, articles, "".join(keys), list(accumulate(map(len, keys))))
