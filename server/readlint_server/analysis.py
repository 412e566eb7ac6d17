"""Check one version of a document. All of this runs on a worker."""

import logging
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from readlint.checking.check import check_document
from readlint.checking.findings import FileResult, Finding, ScoredSentence
from readlint.checking.verdicts import Verdict
from readlint.config.settings import Settings
from readlint.errors import ReadlintError
from readlint.prose.lines import Units
from readlint.prose.sentence import Sentence
from readlint.reader.results import Word
from readlint.spans import Span
from readlint_server.configuration import Configuration, Subject, configure
from readlint_server.conversion import failure_diagnostic, finding_diagnostic
from readlint_server.options import Options
from readlint_server.positions import Positions

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

_logger = logging.getLogger(__name__)

_SURROGATE = re.compile(r"[\ud800-\udfff]")


@dataclass(frozen=True)
class Snapshot:
    uri: str
    version: int
    text: str
    subject: Subject
    options: Options
    units: Units


class Analysis:
    def __init__(self, snapshot: Snapshot, previous: "Analysis | None") -> None:
        self.uri, self.version, self.options = snapshot.uri, snapshot.version, snapshot.options
        # Half an emoji cannot be encoded. Its stand-in has the same width in every encoding.
        self.text = _SURROGATE.sub("\ufffd", snapshot.text)
        self.positions = Positions(self.text, snapshot.units)
        self.configuration = _configuration(snapshot.subject, previous)
        self.result: FileResult | None = None
        self.failure: str | None = None
        """Why a document that should have been checked was not."""
        self._verdicts: dict[tuple[str, str], Verdict] = previous._verdicts if previous else {}
        is_same = previous and previous.configuration is self.configuration
        self._words: dict[str, Sequence[Word]] = previous._words if previous and is_same else {}
        if self.configuration.markup:
            self._check(self.configuration.markup)
        self.diagnostics = self._diagnostics()

    @property
    def settings(self) -> Settings:
        return (self.result or self.configuration).settings

    @property
    def sentences(self) -> Sequence[ScoredSentence]:
        return self.result.sentences if self.result else ()

    @property
    def findings(self) -> Sequence[Finding]:
        return self.result.findings if self.result else ()

    @property
    def skip_reason(self) -> str | None:
        if self.result:
            return self.result.skip_reason
        return self.failure or self.configuration.skip_reason or "it is not a kind of document"

    def sentences_at(self, span: Span) -> Sequence[ScoredSentence]:
        """Those that the span overlaps or touches."""
        first = bisect_left(self.sentences, span.start, key=lambda one: one.span.end)
        last = bisect_right(self.sentences, span.end, key=lambda one: one.span.start)
        return self.sentences[first:last]

    def findings_on(self, sentence: ScoredSentence) -> list[Finding]:
        return [finding for finding in self.findings if finding.span == sentence.span]

    def as_read(self, sentence: ScoredSentence) -> Sentence:
        """The same sentence, with the way from its words back to the source."""
        assert self.result is not None
        assert self.result.document is not None
        sentences = self.result.document.sentences
        return sentences[bisect_left(sentences, sentence.span, key=lambda one: one.span)]

    def assess(self, sentences: Sequence[ScoredSentence]) -> "list[Assessment]":
        """The details that a check does not keep, such as reading times."""
        from readlint.reader.model import load_model

        texts = [sentence.prose for sentence in sentences]
        return load_model(self.settings.model).assess(texts, self.settings.glossary)

    def timed_words(self, sentences: Sequence[ScoredSentence]) -> list[Sequence[Word]]:
        """Each sentence's words. The last answer is kept: a heat map asks after every edit."""
        known = self._words
        new = [sentence for sentence in sentences if sentence.prose not in known]
        known = known | {one.text: one.words for one in self.assess(new)}
        self._words = {sentence.prose: known[sentence.prose] for sentence in sentences}
        return [known[sentence.prose] for sentence in sentences]

    def _check(self, markup: str) -> None:
        memo = _Memo(self._verdicts)
        try:
            self.result = check_document(
                self.text,
                markup,
                self.configuration.settings,
                path=self.configuration.subject.path,
                memo=memo,
            )
        except ReadlintError as error:
            self.failure = str(error)
        except Exception as error:
            _logger.exception("Failed on %s", self.uri)
            self.failure = f"readlint failed on this document, which is a bug: {error!r}"
        else:
            self._verdicts = dict(memo)

    def _diagnostics(self) -> list[dict[str, Any]]:
        if self.failure:
            return [failure_diagnostic(self.failure, self.positions)]
        return [finding_diagnostic(one, self.uri, self.positions) for one in self.findings]


class _Memo(dict[tuple[str, str], Verdict]):
    """Takes over only the verdicts that are asked for again, so that edits leave nothing behind."""

    def __init__(self, earlier: dict[tuple[str, str], Verdict]) -> None:
        self._earlier = earlier

    def get(self, key: tuple[str, str], default: Any = None, /) -> Any:
        if key in self._earlier:
            self[key] = self._earlier[key]
        return super().get(key, default)


def _configuration(subject: Subject, previous: Analysis | None) -> Configuration:
    known = previous.configuration if previous else None
    return (
        known if known and known.subject == subject and not known.is_stale() else configure(subject)
    )
