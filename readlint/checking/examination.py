"""What is asked about one document, and the answer in the form that the cache keeps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from readlint.checking.findings import Finding, ScoredSentence
from readlint.checking.verdicts import Criteria
from readlint.config.settings import Settings

Progress = Callable[[int, int], None]
"""Told how much is done, and how much there is."""


@dataclass(frozen=True, slots=True)
class Examination:
    """A document's findings, before the baseline and the diff have their say."""

    page_target: str | None = None
    skip_reason: str | None = None
    sentences: tuple[ScoredSentence, ...] = ()
    findings: tuple[Finding, ...] = ()
    suppressed_count: int = 0
    foreign_paragraphs: int = 0
    not_rewritten: dict[str, int] = field(default_factory=dict)
    """The hard sentences for which no rewrites were sought, and how often each occurs."""


@dataclass(frozen=True, slots=True, eq=False)
class Job:
    path: Path | None
    source: str
    markup: str
    settings: Settings
    criteria: Criteria
    with_rewrites: bool
    accepted: Mapping[str, int]
    """How often each sentence is sure to be accepted, and so needs no rewrites."""

    @property
    def cache_key(self) -> tuple[str, ...]:
        """Leaves out the rewrites, so that commands can share an entry: see `is_served_by`."""
        choices = repr((sorted(self.settings.rules.items()), self.settings.check_quotes))
        return "examination", self.criteria.digest, choices, self.markup, self.source

    @property
    def memo_key(self) -> tuple[str, ...]:
        """Where the cache keeps the verdicts on the last version of this file."""
        return "memo", self.criteria.digest, ascii(self.path and self.path.absolute())

    def wants_rewrites(self, text: str, count: int) -> bool:
        return self.with_rewrites and count > self.accepted.get(text, 0)

    def is_served_by(self, examination: Examination) -> bool:
        return not any(self.wants_rewrites(*entry) for entry in examination.not_rewritten.items())
