"""Checked sentences with all that the model knows of them, which a check does not keep."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from readlint.checking.findings import FileResult, Finding, ScoredSentence
from readlint.checking.placing import place_cause
from readlint.prose.document import read_document
from readlint.prose.sentence import Sentence
from readlint.reader.results import Cause
from readlint.spans import Span
from readlint.tokens.tokenizer import CODE

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

LONGEST_CODE = 60


@dataclass(frozen=True, slots=True)
class CloseReading:
    file: FileResult
    scored: ScoredSentence
    sentence: Sentence
    assessment: "Assessment"
    findings: tuple[Finding, ...]
    """Those that are reported, and those that are accepted."""
    accepted: tuple[Finding, ...]

    @property
    def causes(self) -> tuple[Cause, ...]:
        """What raises its level, even if it is not hard, with spans in the source."""
        causes = self.assessment.causes_if_hard if self.scored.is_hard else self.assessment.causes
        return tuple(place_cause(cause, self.sentence, self.file.source) for cause in causes)

    def shown(self, span: Span) -> str:
        """A part of the sentence as a reader sees it: without markup, but with its code."""
        return "".join(
            self._code_at(offset) if character == CODE else character
            for offset, character in enumerate(self.sentence.text[slice(*span)], span.start)
        )

    def _code_at(self, offset: int) -> str:
        start, end = self.sentence.source_span(Span(offset, offset + 1))
        code = " ".join(self.file.source[start:end].split())
        if code.startswith("`"):
            code = code.strip("` ") or code
        return code if len(code) <= LONGEST_CODE else code[: LONGEST_CODE - 1] + "…"


def read_closely(files: Iterable[FileResult]) -> Iterator[CloseReading]:
    """Every scored sentence, in order. Keep few of them: each holds its batch in memory."""
    from readlint.reader.model import load_model

    for (folder, glossary), group in groupby(
        files, lambda file: (file.settings.model, file.settings.glossary)
    ):
        files = list(group)
        texts = [scored.prose for file in files for scored in file.sentences]
        assessments = load_model(folder).iter_assess(texts, glossary)
        for file in files:
            yield from _read_file(file, assessments)


def _read_file(file: FileResult, assessments: Iterator["Assessment"]) -> Iterator[CloseReading]:
    document = file.document or read_document(file.source, file.markup)
    sentences = {sentence.span: sentence for sentence in document.sentences}
    reported, accepted = _by_span(file.findings), _by_span(file.accepted)
    for scored in file.sentences:
        span = scored.span
        findings = reported[span] + accepted[span]
        yield CloseReading(
            file, scored, sentences[span], next(assessments), findings, accepted[span]
        )


def _by_span(findings: Iterable[Finding]) -> defaultdict[Span, tuple[Finding, ...]]:
    grouped: defaultdict[Span, tuple[Finding, ...]] = defaultdict(tuple)
    for finding in findings:
        grouped[finding.span] += (finding,)
    return grouped
