"""The public corpora that every bundle is measured on."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from readlint_training.corpora import gaze, levels, pairs
from readlint_training.evaluation.measures import (
    Measure,
    measure_gaze,
    measure_levels,
    measure_pairs,
    measure_passages,
)


def measure_public(
    model: Path | None, data: Path, split: Literal["dev", "test"]
) -> Iterator[Measure]:
    """CLEAR and GECO come with no split, so each is halved. ReadMe++ is the same in both."""
    is_test = split == "test"
    yield from measure_levels(model, f"CEFR-SP Wiki-Auto {split}", levels.cefr_sp(data, split))
    yield from measure_levels(model, "ReadMe++ train", levels.readme(data))

    is_wanted = pairs.is_held_out if is_test else pairs.is_development
    for contrast in pairs.CONTRASTS:
        wanted = [pair for pair in pairs.onestop(data, contrast) if is_wanted(pair.group)]
        yield from measure_pairs(model, f"OneStopEnglish {contrast} {split}", wanted)

    passages = [passage for passage in levels.clear(data) if passage.is_test == is_test]
    yield from measure_passages(model, f"CLEAR {split}", passages)
    sentences = [s for s in gaze.geco(data) if zlib.crc32(s.text.encode()) % 2 == is_test]
    yield from measure_gaze(model, f"GECO {split}", sentences)
