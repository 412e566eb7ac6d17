"""Checked sentences with all that the model knows of them, which a check does not keep."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from readlint.checking.findings import FileResult
from readlint.output.in_context import InContext, sentences_in_context
from readlint.reader.results import Cause

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment


@dataclass(frozen=True)
class CloseReading(InContext):
    assessment: "Assessment"

    @property
    def causes(self) -> tuple[Cause, ...]:
        """What raises its level, even if it is not hard, with spans in the source."""
        assessment = self.assessment
        return self.in_source(
            assessment.causes_if_hard if self.scored.is_hard else assessment.causes
        )


def read_closely(file: FileResult) -> list[CloseReading]:
    from readlint.reader.model import load_model

    texts = [scored.prose for scored in file.sentences]
    assessments = load_model(file.settings.model).assess(texts, file.settings.glossary)
    return [
        CloseReading(**vars(sentence), assessment=assessment)
        for sentence, assessment in zip(sentences_in_context(file), assessments, strict=True)
    ]
