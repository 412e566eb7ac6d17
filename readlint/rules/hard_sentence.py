from typing import TYPE_CHECKING

from readlint.levels import FEWEST_HARD_WORDS, Target, measured
from readlint.rules.rule import Hit, Rule

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment


def is_hard(level: float, grade: float, word_count: int, target: Target) -> bool:
    return word_count >= FEWEST_HARD_WORDS and target.is_exceeded_by(level, grade)


def _check(sentence: "Assessment", target: Target) -> Hit | None:
    if not is_hard(sentence.level, sentence.grade, sentence.word_count, target):
        return None
    return Hit(f"{measured(sentence, target)}, above the target {target}", sentence.causes_if_hard)


RULE = Rule(
    name="hard-sentence",
    summary="The sentence is above the target reading level.",
    explanation="""\
The model gives each sentence a level from 1 (A1) to 6 (C2). This rule fires half a step above the
target: above level 4.5 for B2, and above grade 8.5 for `grade-8`. A sentence of under six words is
never hard.

Each finding names up to three causes, largest first. If your readers know a term that it calls
uncommon, add the term to the glossary.

Hard:

> Remuneration shall be disbursed contingent upon the satisfactory fulfilment of all stipulations.

Easier:

> We will pay you when you have met all the terms.
""",
    severity="warning",
    is_on_by_default=True,
    check=_check,
)
