"""Find more sentence pairs in OneStopEnglish's articles than its aligned files hold."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from readlint_training.corpora.levels import onestop_texts
from readlint_training.corpora.pairs import Pair
from readlint_training.reader.pool import is_training_article, paragraph_sentences

_HARDEST_FIRST = ("ADV", "INT", "ELE")
_LEAST_OVERLAP = 0.45


def aligned_sentences(data: Path) -> Iterator[Pair]:
    """Each sentence of a training article with the one most like it at an easier level."""
    articles: dict[str, dict[str, dict[str, set[str]]]] = defaultdict(dict)
    for article, level, text in onestop_texts(data):
        if is_training_article(article):
            articles[article][level] = {s: _words(s) for s in paragraph_sentences(text)}
    for article, versions in articles.items():
        present = [versions[level] for level in _HARDEST_FIRST if versions.get(level)]
        for harder, easier in combinations(present, 2):
            for hard, words in harder.items():
                overlap, easy = max((_overlap(words, own), s) for s, own in easier.items())
                if _LEAST_OVERLAP <= overlap < 1:
                    yield Pair(hard, easy, article)


def _words(sentence: str) -> set[str]:
    return set(re.findall(r"\w+", sentence.lower()))


def _overlap(first: set[str], second: set[str]) -> float:
    return len(first & second) / max(len(first | second), 1)
