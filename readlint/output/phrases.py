"""The wording that every output shares."""

from collections.abc import Sequence

from readlint.advice.rewrite import Rewrite
from readlint.checking.findings import Finding
from readlint.levels import Levelled, Target, measured
from readlint.reader.results import Cause


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def measured_fully(sentence: Levelled) -> str:
    return f"{sentence.cefr} (level {sentence.level:.1f}, grade {sentence.grade:.1f})"


def paragraph(finding: Finding, target: Target) -> str:
    """The whole finding as running text."""
    remarks = notes(finding.causes, finding.rewrites, target)
    return " ".join([f"{finding.message.removesuffix('.')}.", *remarks])


def notes(causes: Sequence[Cause], rewrites: Sequence[Rewrite], target: Target) -> list[str]:
    """What is hard and what to try, one remark each."""
    return [
        *(f"{cause.message} {cause.advice}".strip() for cause in causes),
        *rewrite_notes(rewrites, target),
    ]


def rewrite_notes(rewrites: Sequence[Rewrite], target: Target) -> list[str]:
    """Leaves out a rewrite that is only a part of an easier one."""
    return [
        rewrite_note(part, target)
        for index, part in enumerate(rewrites)
        if not (part.edits and any({*part.edits} < {*whole.edits} for whole in rewrites[:index]))
    ]


def rewrite_note(rewrite: Rewrite, target: Target) -> str:
    return f"{rewrite.title} to get {measured(rewrite, target)}."
