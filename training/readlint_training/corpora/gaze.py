"""Eye-tracking corpora, as each word's mean reading times. A skip counts as 0 ms."""

import csv
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import itemgetter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from readlint_training.corpora.cleaning import sentence_key
from readlint_training.corpora.fixations import MEASURES, reading_times
from readlint_training.corpora.folder import find, read_csv, read_lines

_PROVO = "martin-vasilev/Provo_corpus/data/Tim"
_NOT_A_WORD = re.compile(r"\s*|Unknown \d+")
_ENDS_SENTENCE = re.compile(r"(?<!\b[A-Z])(?<!\b(?:Mr|Dr|St|Jr))(?<!\bMrs)[.?!][\"')]*$")


@dataclass(frozen=True, eq=False)
class GazeSentence:
    """The words as readers saw them, split at spaces. A time is NaN where it is unknown."""

    words: tuple[str, ...]
    first_pass_ms: NDArray[np.float64]
    go_past_ms: NDArray[np.float64]
    total_ms: NDArray[np.float64]

    @property
    def text(self) -> str:
        return " ".join(self.words)


def zuco(data: Path) -> list[GazeSentence]:
    """ZuCo 1 and 2, each text once. Go-past times are known for the texts in CMCL 2021."""
    path = data / "samuki/reverse-engineering-the-reader/data/data_splits/original_data/zuco.csv"
    sentences = _each_text_once(_word_means(path))
    path = data / "SPOClab-ca/cmcl-shared-task/data/training_data/train_and_valid.csv"
    by_key = {sentence_key(sentence.text): sentence for sentence in sentences}
    for _, group in groupby(read_csv(path), itemgetter("sentence_id")):
        rows = list(group)
        sentence = by_key.get(sentence_key("".join(r["word"].removesuffix("<EOS>") for r in rows)))
        if sentence and len(sentence.words) == len(rows):
            # CMCL puts all its durations on one scale, which total time gives away.
            scale = sentence.total_ms.sum() / _column(rows, "TRT").sum()
            sentence.go_past_ms[:] = scale * _column(rows, "GPT")
    return sentences


def provo(data: Path) -> list[GazeSentence]:
    """The Provo corpus, from its readers' raw fixations."""
    sentences = []
    for passage in provo_passages(data):
        words = passage.words
        ends = [i for i in range(1, len(words)) if _is_boundary(words[i - 1], words[i])]
        for start, end in pairwise([0, *ends, len(words)]):
            times = (getattr(passage, measure)[start:end] for measure in MEASURES)
            sentences.append(GazeSentence(words[start:end], *times))
    return sentences


def provo_passages(data: Path) -> list[GazeSentence]:
    """The same, with each passage whole."""
    layouts: dict[str, list[list[str]]] = defaultdict(list)
    for row in csv.reader(read_lines(data / _PROVO / "PROVO4count.txt", "latin-1"), delimiter="\t"):
        layouts[row[0]].append(row)
    screens = {passage: _Screen(rows) for passage, rows in layouts.items()}
    trials = defaultdict(list)
    for path in find(data, f"{_PROVO}/Provo_da1/*.da1"):
        for fields in map(str.split, read_lines(path)):
            screen = screens[fields[2]]
            trials[screen].append(reading_times(screen.fixations(fields[8:]), len(screen.words)))
    return [GazeSentence(s.words, *np.mean(trials[s], axis=0)) for s in screens.values()]


def geco(data: Path) -> list[GazeSentence]:
    """Part of GECO's monolingual half, each text once. For evaluation only."""
    paths = find(data, "DS3Lab/multilingual-gaze/data/gaze/geco/dataset_randseed*/*_dataset.csv")
    return _each_text_once(sentence for path in paths for sentence in _word_means(path))


class _Screen:
    """Where the words of a Provo passage stood."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.words = tuple(row[2].strip() for row in rows)
        self._starts = [(int(row[4]) - 1, float(row[5])) for row in rows]
        self._ends = [(int(row[4]) - 1, float(row[6])) for row in rows]

    def fixations(self, fields: Sequence[str]) -> list[tuple[int, float]]:
        """Those that landed on a word. Each has five fields: x, line, start, end and blink."""
        landed = []
        for x, line, start, end in zip(*(fields[i::5] for i in range(4)), strict=False):
            place = (int(line), float(x))
            word = bisect_right(self._starts, place) - 1
            if word >= 0 and place < self._ends[word]:
                landed.append((word, float(end) - float(start)))
        return landed


def _is_boundary(word: str, next_word: str) -> bool:
    return _ENDS_SENTENCE.search(word) is not None and not next_word[0].islower()


def _word_means(path: Path) -> Iterator[GazeSentence]:
    for _, group in groupby(read_csv(path), itemgetter("sentence_num")):
        rows = [row for row in group if not _NOT_A_WORD.fullmatch(row["word"])]
        words = tuple(re.sub("\ufffd(?=s)", "'", row["word"].strip()) for row in rows)
        first_pass, total = _column(rows, "first_pass_dur"), _column(rows, "total_fix_dur")
        yield GazeSentence(words, first_pass, np.full(len(rows), np.nan), total)


def _column(rows: Iterable[dict[str, str]], name: str) -> NDArray[np.float64]:
    return np.array([float(row[name] or "nan") for row in rows])


def _each_text_once(sentences: Iterable[GazeSentence]) -> list[GazeSentence]:
    first: dict[str, GazeSentence] = {}
    for sentence in sentences:
        first.setdefault(sentence_key(sentence.text), sentence)
    return [sentence for key, sentence in first.items() if key]
