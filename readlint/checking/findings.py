"""What checking returns. Spans are code points in the source.

Lines and columns start at 1, columns count code points, and ends are exclusive.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from readlint.advice.rewrite import Rewrite
from readlint.config.settings import Settings
from readlint.levels import Target
from readlint.reader.results import Cause
from readlint.rules import hard_sentence
from readlint.rules.rule import SEVERITIES, Severity
from readlint.spans import Span

if TYPE_CHECKING:
    from readlint.prose.document import Document


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of the source, and where it stands."""

    text: str
    """The exact source slice."""
    span: Span
    line: int
    column: int
    end_line: int
    end_column: int


class WordMap(NamedTuple):
    """What a report draws on a sentence. Offsets are in the sentence as it was read."""

    words: list[tuple[int, int, int]]
    """Each one's start, end and reading time in ms, or 0 if the model gives none."""
    causes: tuple[Cause, ...]
    """Those of a hard sentence, whether or not it is reported."""


@dataclass(frozen=True, slots=True)
class ScoredSentence(Passage):
    prose: str
    """The sentence as the model read it, without markup."""
    level: float
    cefr: str
    grade: float
    word_count: int
    is_hard: bool
    """Above the target, whether or not that is reported."""
    word_map: WordMap | None = None
    """Filled on request."""


@dataclass(frozen=True, slots=True)
class Finding(Passage):
    """One rule that fired on one sentence, or on one suppression comment."""

    rule: str
    severity: Severity
    message: str
    level: float | None
    """None for a comment, as are the band and the grade."""
    cefr: str | None
    grade: float | None
    causes: tuple[Cause, ...]
    """With spans and words of the source."""
    fingerprint: str
    """Unique within the file. It outlasts rewrapping, moving and renaming."""
    rewrites: tuple[Rewrite, ...] = ()
    """With edits in the source, and none where markup makes that unsafe. Filled on request."""


@dataclass(frozen=True, slots=True)
class FileResult:
    path: str
    """As shown to the user, with forward slashes."""
    source: str
    markup: str
    settings: Settings
    """With the page's front matter applied."""
    sentences: tuple[ScoredSentence, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Those to report, in the order of the source."""
    accepted: tuple[Finding, ...] = ()
    """Those that the baseline or the diff lets pass."""
    suppressed_count: int = 0
    """The findings that comments silence."""
    foreign_paragraphs: int = 0
    skip_reason: str | None = None
    """Set if the page asks not to be checked. A `Run` lists such a page under `skipped`."""
    document: "Document | None" = None
    """Only from `check_document`. Quotes that are not scored are in it, but not in `sentences`."""

    @property
    def target(self) -> Target:
        return self.settings.target

    @property
    def hard_count(self) -> int:
        return sum(sentence.is_hard for sentence in self.sentences)

    @property
    def hard_share(self) -> float:
        """The share of the sentences that are hard, old or new, and not silenced by a comment."""
        hard = sum(one.rule == hard_sentence.RULE.name for one in (*self.findings, *self.accepted))
        return hard / len(self.sentences) if hard else 0.0

    @property
    def is_within_budget(self) -> bool:
        budget = self.settings.max_hard_share
        return budget is not None and self.hard_share <= budget

    @property
    def fails(self) -> bool:
        failing = SEVERITIES[SEVERITIES.index(self.settings.fail_on) :]
        excused = hard_sentence.RULE.name if self.is_within_budget else None
        return any(found.severity in failing and found.rule != excused for found in self.findings)


@dataclass(frozen=True, slots=True)
class Skipped:
    path: str
    reason: str
    is_failure: bool = False
    """It should have been checked and could not be, which is exit 2."""


@dataclass(frozen=True, slots=True)
class Run:
    files: tuple[FileResult, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    notices: tuple[str, ...] = ()
    """Full sentences about the run itself, such as a baseline from another model."""
    diff_ref: str | None = None
    """If set, findings were accepted as older than this ref, as well as by the baseline."""
    unchanged_count: int = 0
    """The files that a diff passed over."""

    @property
    def sentence_count(self) -> int:
        return sum(len(file.sentences) for file in self.files)

    @property
    def finding_count(self) -> int:
        return sum(len(file.findings) for file in self.files)

    @property
    def accepted_count(self) -> int:
        return sum(len(file.accepted) for file in self.files)

    @property
    def suppressed_count(self) -> int:
        return sum(file.suppressed_count for file in self.files)

    @property
    def fails(self) -> bool:
        return any(file.fails for file in self.files)

    @property
    def is_incomplete(self) -> bool:
        return any(skipped.is_failure for skipped in self.skipped)
