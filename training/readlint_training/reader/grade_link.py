"""Check the link from levels to US school grades, on passages with a Lexile band."""

from pathlib import Path

import numpy as np

from readlint.bundle.manifest import read_manifest
from readlint_training.corpora.levels import clear
from readlint_training.evaluation.predictions import MODEL, scores_by_text
from readlint_training.tables import Table

# The middle of each of the Common Core's Lexile ranges, and the middle of its grades.
_LEXILES = (620, 875, 1055, 1192, 1285)
_GRADES = (2.5, 4.5, 7.0, 9.5, 12.0)
_BANDS = (500, 700, 900, 1100, 1300)
"""Those of CLEAR that lie within the Common Core's ranges."""


def measure_grade_link(data: Path, model: Path | None) -> Table:
    passages = [p for p in clear(data) if not p.is_test and p.lexile in _BANDS]
    lexiles = np.array([passage.lexile for passage in passages])
    grades = np.interp(lexiles, _LEXILES, _GRADES)
    by_sentence = scores_by_text(model, [passage.text for passage in passages])[MODEL]
    levels = np.array([own.mean() for own in by_sentence])
    link = read_manifest(model).grades
    rows = []
    for band in _BANDS:
        chosen = lexiles == band
        level = levels[chosen].mean()
        figures = grades[chosen].mean(), level, link.slope * level + link.intercept
        rows.append([str(band), str(chosen.sum()), *(f"{figure:.1f}" for figure in figures)])
    slope, intercept = np.polyfit(levels, grades, 1)
    return Table(
        "Grades on CLEAR's development passages",
        ["Lexile", "Passages", "Common Core grade", "Mean level", "Model's grade"],
        rows,
        f"Best link: grade = {slope:.2f} x level {intercept:+.2f}, "
        f"with r = {np.corrcoef(levels, grades)[0, 1]:.2f}.",
    )
