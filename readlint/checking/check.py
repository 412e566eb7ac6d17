"""From documents to findings. The command line, the server and the Python API all come here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from readlint.checking.accepting import accept
from readlint.checking.baseline import load_baseline
from readlint.checking.cache import Cache
from readlint.checking.examination import Examination, Job, Progress
from readlint.checking.findings import FileResult
from readlint.checking.history import History
from readlint.checking.verdicts import Criteria, Memo, Question, Verdict, judge
from readlint.config.paths import absolute_path, shown_path
from readlint.config.settings import Settings
from readlint.errors import ReadlintError
from readlint.files.reading import read_source
from readlint.levels import Target
from readlint.prose.markups import markup_for

if TYPE_CHECKING:
    from readlint.checking.page import Page
    from readlint.prose.document import Document


def check_document(
    source: str,
    markup: str,
    settings: Settings,
    *,
    path: Path | None = None,
    memo: Memo | None = None,
    with_rewrites: bool = False,
) -> FileResult:
    """`Checker.check` for one document, which keeps its `document` and raises its error."""
    checker = Checker(memo=memo, with_rewrites=with_rewrites, keeps_documents=True)
    [outcome] = checker.check([Input(source, markup, settings, path)])
    if isinstance(outcome, ReadlintError):
        raise outcome
    return outcome


class Input(NamedTuple):
    source: str
    markup: str
    settings: Settings
    path: Path | None = None
    """Without one, neither the baseline nor a diff applies."""


@dataclass(frozen=True, kw_only=True)
class Checker:
    """How to go about checking. Only `with_rewrites` and `diff` change what is found."""

    with_rewrites: bool = False
    with_maps: bool = False
    hides_accepted: bool = False
    """The caller shows no accepted finding, so those need no rewrites."""
    diff: History | None = None
    """The sentences at the merge base, by paths with links resolved."""
    cache: Cache = field(default_factory=lambda: Cache(None))
    memo: Memo | None = None
    workers: int = 1
    progress: Progress | None = None
    keeps_documents: bool = False

    def check(self, inputs: Sequence[Input]) -> list[FileResult | ReadlintError]:
        """One outcome for each input. A fault that is not one document's own is raised."""
        histories = self._histories(inputs)
        outcomes = self._examine(list(self._jobs(inputs, histories)))
        for history, members in histories:
            results = {
                path: outcome
                for index, path in members.items()
                if isinstance(outcome := outcomes[index], FileResult) and not outcome.skip_reason
            }
            accepted = accept(results, history, self._texts_on_disk, self._levels)
            for index, path in members.items():
                outcomes[index] = accepted.get(path, outcomes[index])
        return outcomes

    def _histories(self, inputs: Sequence[Input]) -> list[tuple[History, dict[int, Path]]]:
        """Each history, with the path by which it knows each input that it applies to."""
        paths = {index: one.path for index, one in enumerate(inputs) if one.path}
        by_baseline: dict[Path | None, dict[int, Path]] = defaultdict(dict)
        for index, path in paths.items():
            by_baseline[inputs[index].settings.baseline][index] = absolute_path(path)
        histories = [
            (baseline.history, members)
            for file, members in by_baseline.items()
            if (baseline := load_baseline(file))
        ]
        if self.diff:
            histories.append((self.diff, {index: path.resolve() for index, path in paths.items()}))
        return histories

    def _jobs(
        self, inputs: Sequence[Input], histories: list[tuple[History, dict[int, Path]]]
    ) -> Iterator[Job]:
        criteria: dict[int, Criteria] = {}
        for index, (source, markup, settings, path) in enumerate(inputs):
            if id(settings) not in criteria:
                criteria[id(settings)] = Criteria.of(settings, self.with_maps)
            accepted: dict[str, int] = {}
            for history, members in histories:
                if self.with_rewrites and self.hides_accepted and index in members:
                    accepted |= history.excused_texts(members[index])
            yield Job(
                path, source, markup, settings, criteria[id(settings)], self.with_rewrites, accepted
            )

    def _examine(self, jobs: list[Job]) -> list[FileResult | ReadlintError]:
        outcomes: dict[Job, FileResult | ReadlintError] = {}

        def keep(job: Job, outcome: "tuple[Examination, Page] | ReadlintError") -> None:
            if isinstance(outcome, ReadlintError):
                outcomes[job] = outcome
                return
            found, page = outcome
            self.cache.put(job.cache_key, found)
            if self.memo is None:
                self.cache.put(job.memo_key, page.verdicts())
            outcomes[job] = _result(job, found, page.document if self.keeps_documents else None)

        for job in jobs:
            cached = self.cache.get(job.cache_key, Examination)
            if cached and job.is_served_by(cached):
                outcomes[job] = _result(job, cached, None)
        if missing := [job for job in jobs if job not in outcomes]:
            from readlint.checking.examining import examine

            examine(
                missing, keep, memo_for=self._memo_for, workers=self.workers, progress=self.progress
            )
        return [outcomes[job] for job in jobs]

    def _memo_for(self, job: Job) -> Memo:
        """In a file that was edited, only the changed sentences need the model."""
        if self.memo is not None:
            return self.memo
        return self.cache.get(job.memo_key, dict[tuple[str, str], Verdict]) or {}

    def _texts_on_disk(self, path: Path) -> Sequence[str]:
        with suppress(ReadlintError):
            return sentence_texts(read_source(path), markup_for(path) or "text", self.cache)
        return ()

    def _levels(self, texts: Sequence[str], settings: Settings) -> Sequence[float]:
        """Old sentences are scored afresh, as the model or the glossary may have changed."""
        if not texts:
            return ()
        criteria = Criteria.of(settings)
        key = ("levels", criteria.digest, *texts)
        levels = self.cache.get(key, list[float])
        if levels is None:
            levels = [verdict.level for verdict in judge([Question(criteria, t) for t in texts])]
            self.cache.put(key, levels)
        return levels


def sentence_texts(source: str, markup: str, cache: Cache) -> Sequence[str]:
    """A document's sentences as they are read, without scoring them."""
    key = ("texts", markup, source)
    texts = cache.get(key, tuple[str, ...])
    if texts is None:
        texts = _read_texts(source, markup)
        cache.put(key, texts)
    return texts


# The server has no cache, and would read the same other file at each keystroke.
@lru_cache(maxsize=8)
def _read_texts(source: str, markup: str) -> tuple[str, ...]:
    from readlint.prose.document import read_document

    return tuple(sentence.text for sentence in read_document(source, markup).sentences)


def _result(job: Job, found: Examination, document: "Document | None") -> FileResult:
    settings, findings = job.settings, found.findings
    if found.page_target:
        settings = replace(settings, target=Target.parse(found.page_target))
    if not job.with_rewrites:
        findings = tuple(replace(one, rewrites=()) if one.rewrites else one for one in findings)
    return FileResult(
        path=shown_path(job.path),
        source=job.source,
        markup=job.markup,
        settings=settings,
        sentences=found.sentences,
        findings=findings,
        suppressed_count=found.suppressed_count,
        foreign_paragraphs=found.foreign_paragraphs,
        skip_reason=found.skip_reason,
        document=document,
    )
