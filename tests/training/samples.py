"""Made-up training data, and files of it."""

import csv
from itertools import product

_SUBJECTS = [
    ("The aforementioned municipality", "The town"),
    ("Each prospective beneficiary", "Each person"),
    ("The supervisory authority", "The boss"),
    ("Any subordinate contractor", "Any worker"),
]
_VERBS = [
    ("shall expeditiously scrutinise", "will check"),
    ("must unequivocally relinquish", "must give up"),
    ("may subsequently disseminate", "can share"),
]
_OBJECTS = [
    ("the requisite documentation, notwithstanding prior stipulations", "the papers"),
    ("all residual remuneration accruing thereunder", "the money"),
    ("whatever correspondence the tribunal deems pertinent", "the letters"),
    ("the provisional itinerary", "the plan"),
    ("the contiguous premises, inclusive of ancillary structures", "the house"),
]

PAIRS = [
    tuple(" ".join(side) + "." for side in zip(*parts, strict=True))
    for parts in product(_SUBJECTS, _VERBS, _OBJECTS)
]


def gaze_rows(ms_per_letter):
    """Each word's total time is in proportion to its length."""
    sentences = enumerate(side.split() for pair in PAIRS for side in pair)
    return [(n, word, ms_per_letter * len(word)) for n, words in sentences for word in words]


def write_csv(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path
