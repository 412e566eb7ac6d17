"""Examine many documents, with their sentences batched across them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

from readlint.checking.examination import Examination, Job, Progress
from readlint.checking.page import Page
from readlint.checking.verdicts import Memo, Question, Verdict
from readlint.checking.workers import judge_all
from readlint.errors import ReadlintError

_SENTENCES_PER_REPORT = 250


def examine(
    jobs: Sequence[Job],
    deliver: Callable[[Job, tuple[Examination, Page] | ReadlintError], None],
    *,
    memo_for: Callable[[Job], Memo],
    workers: int,
    progress: Progress | None,
) -> None:
    """Deliver each outcome as soon as it is known, so that few pages are open at a time."""
    waiting: deque[tuple[Job, Page]] = deque()
    total = sum(len(job.source) for job in jobs)
    done = 0

    def report(extra: int = 0) -> None:
        if progress:
            progress(done + extra, total)

    def finish(job: Job, page: Page | ReadlintError, verdicts: list[Verdict]) -> None:
        nonlocal done
        deliver(job, (page.finish(verdicts), page) if isinstance(page, Page) else page)
        done += len(job.source)
        report()

    def questions() -> Iterator[Question]:
        for job in jobs:
            page = _open(job, memo_for(job))
            if isinstance(page, Page) and page.questions:
                waiting.append((job, page))
                yield from page.questions
            else:
                finish(job, page, [])

    verdicts: list[Verdict] = []
    with closing(judge_all(questions(), workers, total)) as stream:
        for verdict in stream:
            verdicts.append(verdict)
            job, page = waiting[0]
            if len(verdicts) == len(page.questions):
                finish(*waiting.popleft(), verdicts)
                verdicts = []
            elif len(verdicts) % _SENTENCES_PER_REPORT == 0:
                report(len(job.source) * len(verdicts) // len(page.questions))


def _open(job: Job, memo: Memo) -> Page | ReadlintError:
    try:
        return Page(job, memo)
    except ReadlintError as error:
        return error
    except Exception as error:
        # A parser's fault on one file must not cost the user the results of the others.
        failure = ReadlintError(f"readlint failed on this document, which is a bug: {error!r}")
        failure.__cause__ = error
        return failure
