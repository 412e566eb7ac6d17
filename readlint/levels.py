"""The level scale, and targets on it."""

import math
import re
from dataclasses import dataclass
from typing import Protocol

from readlint.errors import ReadlintError

BANDS = ("A1", "A2", "B1", "B2", "C1", "C2")
LOWEST_LEVEL = 1.0
HIGHEST_GRADE = 18
FEWEST_HARD_WORDS = 6
"""A sentence with fewer words is never hard."""


def cefr_band(level: float) -> str:
    """The nearest band. A tie goes down, so the band is above a target just when it fails it."""
    return BANDS[min(max(math.ceil(level - 0.5), 1), len(BANDS)) - 1]


@dataclass(frozen=True, slots=True)
class Target:
    """A CEFR band or a US school grade that sentences should not pass."""

    step: int
    is_grade: bool = False

    @classmethod
    def parse(cls, name: str) -> "Target":
        cleaned = name.strip().upper()
        if cleaned in BANDS:
            return cls(BANDS.index(cleaned) + 1)
        grade = re.fullmatch(r"GRADE[-_ ]?([0-9]{1,2})", cleaned)
        if grade and 1 <= int(grade[1]) <= HIGHEST_GRADE:
            return cls(int(grade[1]), is_grade=True)
        raise ReadlintError(
            f"unknown target {name!r}: use {', '.join(BANDS)}, or grade-1 to grade-{HIGHEST_GRADE}"
        )

    def __str__(self) -> str:
        return f"grade-{self.step}" if self.is_grade else BANDS[self.step - 1]

    def is_exceeded_by(self, level: float, grade: float) -> bool:
        return (grade if self.is_grade else level) > self.step + 0.5


DEFAULT_TARGET = Target.parse("B2")


class Levelled(Protocol):
    @property
    def level(self) -> float: ...
    @property
    def cefr(self) -> str: ...
    @property
    def grade(self) -> float: ...


def measured(sentence: Levelled, target: Target) -> str:
    """How hard the sentence is, in the target's own unit."""
    if target.is_grade:
        return f"grade {sentence.grade:.1f}"
    return f"{sentence.cefr} (level {sentence.level:.1f})"
