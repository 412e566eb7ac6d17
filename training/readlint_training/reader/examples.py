"""What the reader model learns from: levels and pairs, from `ship` sets only."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from readlint_training.corpora import levels, pairs
from readlint_training.corpora.cleaning import sentence_key
from readlint_training.corpora.levels import Levelled
from readlint_training.corpora.running_text import Text
from readlint_training.reader.alignment import aligned_sentences
from readlint_training.reader.pool import POOL_SOURCES, is_training_article, pool_sentences

HUMAN, LEARNER_LEVELS, NATIVE_GRADES = "cefr-sp", "learner-levels", "native-grades"
TAUGHT = "taught"
EDITOR = "editor-ratings"
"""From 0 to 3: how much an editor who aims at the default target would want a finding."""

_GRADES_PER_LEVEL = 3  # Only a start: each source's scale is learned.
_WRITTEN_REPEATS = 2  # They are few, and fill the corpora's gaps: law, medicine and stories.
_OWN_DATA = files("readlint_training.reader") / "data"
_EDIT = re.compile(r"\[([^][|]*)\|([^][|]*)\]")


@dataclass(frozen=True)
class Examples:
    """Each source is a task of its own, with its own scale."""

    levels: dict[str, list[Levelled]]
    pairs: dict[str, list[tuple[str, str]]]
    """Single sentences, the harder one first."""

    def texts(self) -> list[str]:
        levelled = (row.text for rows in self.levels.values() for row in rows)
        paired = (text for rows in self.pairs.values() for pair in rows for text in pair)
        return list(dict.fromkeys([*levelled, *paired]))


def training_examples(data: Path, taught: list[Levelled]) -> Examples:
    human = levels.cefr_sp(data, "train")
    pooled = (sentence for source in POOL_SOURCES for sentence in pool_sentences(data, source))
    by_key = {label_key(text): text for text in [*pooled, *(row.text for row in human)][::-1]}
    for_learners = [*_model_labelled("learner_levels.tsv", by_key), *_written("learners")]
    for_natives = [
        Levelled(text, 1 + grade / _GRADES_PER_LEVEL)
        for text, grade in (*_model_labelled("native_grades.tsv", by_key), *_written("natives"))
    ]
    for_editors = list(_model_labelled("editor_ratings.tsv", by_key))
    every_onestop = [pair for contrast in pairs.CONTRASTS for pair in pairs.onestop(data, contrast)]
    sources = {
        "onestop": [pair for pair in every_onestop if is_training_article(pair.group)],
        "aligned": list(aligned_sentences(data)),
        "rewrites": list(_rewrites()),
    }
    return Examples(
        {
            HUMAN: human,
            TAUGHT: taught,
            LEARNER_LEVELS: for_learners,
            NATIVE_GRADES: for_natives,
            EDITOR: for_editors,
        },
        {name: list(_sentence_pairs(rows)) for name, rows in sources.items()},
    )


def label_key(sentence: str) -> str:
    """Labels are stored under this, so that they travel without the corpora's text."""
    return hashlib.sha256(sentence_key(sentence).encode()).hexdigest()[:12]


def _model_labelled(name: str, by_key: dict[str, str]) -> Iterator[Levelled]:
    return (Levelled(by_key[key], float(label)) for key, label in _rows(name) if key in by_key)


def _written(readers: str) -> list[Levelled]:
    rows = _rows(f"written_for_{readers}.tsv")
    return [Levelled(text, float(label)) for label, text in rows] * _WRITTEN_REPEATS


def _rewrites() -> Iterator[pairs.Pair]:
    for line in (_OWN_DATA / "rewrites.txt").read_text("utf-8").splitlines():
        hard, easy = (" ".join(_EDIT.sub(side, line).split()) for side in (r"\1", r"\2"))
        yield pairs.Pair(hard, easy, line)


def word_ratings() -> list[dict[str, float]]:
    """Model-labelled words: the level at which learners know each, and the grade for natives."""
    rows = _rows("word_ratings.tsv")
    return [{row[0]: float(row[column]) for row in rows} for column in (1, 2)]


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (_OWN_DATA / name).read_text("utf-8").splitlines()[1:]]


def _sentence_pairs(rows: list[pairs.Pair]) -> Iterator[tuple[str, str]]:
    """A rewrite into several sentences is easier in each of them, so the longest stands for it."""
    for pair in rows:
        hard, easy = (Text("", side).sentences() for side in pair[:2])
        if len(hard) == 1 and easy:
            yield hard[0], max(easy, key=len)
