"""A user's own pairs, levels and reading times, in the same form as the public corpora."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np

from readlint.errors import ReadlintError
from readlint.levels import BANDS
from readlint_training.corpora.fixations import MEASURES
from readlint_training.corpora.gaze import GazeSentence
from readlint_training.corpora.levels import Levelled
from readlint_training.corpora.pairs import Pair
from readlint_training.custom.sheet import Row, read_numbers, read_rows

_PAIR = {
    "hard": ["harder", "complex", "difficult", "original", "before", "source"],
    "easy": ["easier", "simple", "simplified", "plain", "rewrite", "after", "target"],
}
_GROUP = {"group": ["group id", "article", "article id", "document", "document id"]}
_LEVELLED = {"text": ["sentence"], "level": ["cefr", "cefr level", "rating", "label"]}
_GAZE = {"sentence": ["sentence id", "sentence num", "sentence number"], "word": ["token"]}
_GAZE_OPTIONAL = {
    "first_pass_ms": ["first pass", "first pass dur", "first pass duration", "gaze duration"],
    "go_past_ms": ["go past", "go past time", "regression path", "regression path duration"],
    "total_ms": ["total", "total fix dur", "total fixation duration", "total reading time"],
    "reader": ["participant", "subject"],
    "position": ["word id", "word num", "word number"],
}
_HIGHEST_LEVEL = 7


def read_pairs(path: Path) -> list[Pair]:
    """Repeated pairs, and pairs whose sides are the same, teach nothing and are left out."""
    pairs: dict[tuple[str, str], Pair] = {}
    for row in read_rows(path, _PAIR, _GROUP):
        hard, easy = row.text("hard"), row.text("easy")
        if hard != easy:
            pairs.setdefault((hard, easy), Pair(hard, easy, row.cells.get("group") or hard))
    if not pairs:
        raise ReadlintError(f"{path}: in every row, hard and easy are the same")
    return list(pairs.values())


def read_levels(path: Path) -> list[Levelled]:
    return [Levelled(row.text("text"), _level(row)) for row in read_rows(path, _LEVELLED, {})]


def read_gaze(path: Path) -> list[GazeSentence]:
    """A sentence that comes again, as it does for each reader, gets the mean of its times."""
    rows = read_rows(path, _GAZE, _GAZE_OPTIONAL)
    times = np.array([read_numbers(rows, measure) for measure in MEASURES], float)
    if np.isnan(times).all():
        raise ReadlintError(f"{path}: found no times: add a column {' or '.join(MEASURES)}")
    for index in np.flatnonzero((times < 0).any(axis=0)):
        raise rows[index].error("a reading time is negative")

    readings = defaultdict(list)
    first_seen: dict[str, tuple[int, tuple[str, ...]]] = {}
    for indices in _sentences(rows):
        start, words = rows[indices[0]], tuple(rows[i].text("word") for i in indices)
        line, usual = first_seen.setdefault(start.text("sentence"), (start.line, words))
        # Many eye trackers export no row for a skipped word, which would garble the sentence.
        if "reader" in start.cells and words != usual:
            raise start.error(
                f"this sentence has other words at line {line}: give each sentence its own id, "
                "and give every reader a row for every word, with 0 for a skip"
            )
        readings[words].append(times[:, indices])
    return [
        GazeSentence(words, *np.ma.masked_invalid(own).mean(axis=0).filled(np.nan))
        for words, own in readings.items()
    ]


def _level(row: Row) -> float:
    cell = row.text("level")
    if cell.upper() in BANDS:
        return BANDS.index(cell.upper()) + 1.0
    level = None if cell[0].isalpha() else read_numbers([row], "level", small=True)[0]
    if level is None or not 1 <= level <= _HIGHEST_LEVEL:
        raise row.error(f"level {cell!r} is neither A1 to C2 nor a number from 1 (A1) to 6 (C2)")
    return level


def _sentences(rows: Sequence[Row]) -> Iterator[list[int]]:
    """The rows of each reader's sentences, in the order of their words."""
    places = [(row.cells.get("reader", ""), row.text("sentence")) for row in rows]
    order = sorted(range(len(rows)), key=lambda index: places[index][0])
    if "position" in rows[0].cells:
        positions = read_numbers(rows, "position")
        if None in positions:
            raise rows[positions.index(None)].error("this word has no position")
        keys = [(*place, number or 0) for place, number in zip(places, positions, strict=True)]
        order.sort(key=keys.__getitem__)
        for earlier, later in pairwise(order):
            if keys[earlier] == keys[later]:
                raise rows[later].error(
                    f"line {rows[earlier].line} has the same sentence and position: "
                    "give each sentence its own id, or add a reader column"
                )
    return (list(indices) for _, indices in groupby(order, places.__getitem__))
