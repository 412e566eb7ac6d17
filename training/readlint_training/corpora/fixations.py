"""From one reader's fixations to the three reading times of each word."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

MEASURES = ("first_pass_ms", "go_past_ms", "total_ms")


def reading_times(fixations: Sequence[tuple[int, float]], word_count: int) -> NDArray[np.float64]:
    """The `MEASURES` as [measure, word], from (word index, duration) in the order of reading.

    First pass runs from first entering a word until leaving it. Go-past, or regression-path
    duration, runs on until the eyes land to the word's right. A word that is never fixated gets 0.
    """
    times = np.zeros((len(MEASURES), word_count))
    first_pass, go_past, total = times
    seen: set[int] = set()
    not_passed: list[int] = []
    in_first_pass = None
    for word, duration in fixations:
        not_passed = [earlier for earlier in not_passed if earlier >= word]
        if word not in seen:
            seen.add(word)
            not_passed.append(word)
            in_first_pass = word
        if word == in_first_pass:
            first_pass[word] += duration
        else:
            in_first_pass = None
        for unfinished in not_passed:
            go_past[unfinished] += duration
        total[word] += duration
    return times
