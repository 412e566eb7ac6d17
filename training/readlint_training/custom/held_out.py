"""Measure a new bundle against the shipped one, on examples that it never saw."""

from dataclasses import replace
from pathlib import Path

from readlint_training.custom.examples import Examples
from readlint_training.evaluation.measures import (
    Measure,
    measure_gaze,
    measure_levels,
    measure_pairs,
)
from readlint_training.evaluation.predictions import MODEL, SHIPPED


def measure_held_out(bundle: Path, test: Examples) -> list[Measure]:
    return [
        replace(new, values=new.values | {SHIPPED: shipped.values[MODEL]})
        for new, shipped in zip(_measures(bundle, test), _measures(None, test), strict=True)
    ]


def _measures(model: Path | None, test: Examples) -> list[Measure]:
    return [
        *(measure_pairs(model, "Pairs", test.pairs) if test.pairs else ()),
        *(measure_levels(model, "Levels", test.levels) if test.levels else ()),
        *(measure_gaze(model, "Gaze", test.gaze_sentences) if test.gaze_sentences else ()),
    ]
