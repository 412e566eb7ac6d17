"""Each checked sentence together with its place in the document, and its findings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from readlint.checking.findings import FileResult, Finding, ScoredSentence
from readlint.checking.placing import place_cause
from readlint.prose.document import read_document
from readlint.prose.sentence import Sentence
from readlint.reader.results import Cause
from readlint.spans import Span
from readlint.tokens.tokenizer import CODE

LONGEST_CODE = 60


@dataclass(frozen=True)
class InContext:
    file: FileResult
    scored: ScoredSentence
    sentence: Sentence
    findings: tuple[Finding, ...]
    """Those that are reported, and those that are accepted."""
    accepted: tuple[Finding, ...]

    def in_source(self, causes: Iterable[Cause]) -> tuple[Cause, ...]:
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


def sentences_in_context(file: FileResult) -> Iterator[InContext]:
    document = file.document or read_document(file.source, file.markup)
    sentences = {sentence.span: sentence for sentence in document.sentences}
    reported, accepted = _by_span(file.findings), _by_span(file.accepted)
    for scored in file.sentences:
        span = scored.span
        findings = reported[span] + accepted[span]
        yield InContext(file, scored, sentences[span], findings, accepted[span])


def _by_span(findings: Iterable[Finding]) -> defaultdict[Span, tuple[Finding, ...]]:
    grouped: defaultdict[Span, tuple[Finding, ...]] = defaultdict(tuple)
    for finding in findings:
        grouped[finding.span] += (finding,)
    return grouped
