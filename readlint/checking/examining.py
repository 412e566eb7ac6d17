"""Examine many documents, with their sentences batched across them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import tee

from readlint.checking.examination import Examination, Job
from readlint.checking.page import Page
from readlint.checking.verdicts import Memo, Verdict
from readlint.checking.workers import judge_all
from readlint.errors import ReadlintError

Progress = Callable[[int, int], None]
"""Told how many code points are done, and how many there are."""

_SENTENCES_PER_REPORT = 250


def examine(
    jobs: Sequence[Job], *, memo_for: Callable[[Job], Memo], workers: int, progress: Progress | None
) -> Iterator[tuple[Examination, Page] | ReadlintError]:
    """One outcome for each job, in order. Only a few pages are open at a time."""
    pages, ahead = tee(_open(job, memo_for(job)) for job in jobs)
    questions = (asked for page in ahead if isinstance(page, Page) for asked in page.questions)
    total = sum(len(job.source) for job in jobs)
    done = 0
    with closing(judge_all(questions, workers)) as stream:
        for job, page in zip(jobs, pages, strict=True):
            if isinstance(page, Page):
                verdicts: list[Verdict] = []
                for number in range(len(page.questions)):
                    if progress and number % _SENTENCES_PER_REPORT == 0:
                        progress(done + len(job.source) * number // len(page.questions), total)
                    verdicts.append(next(stream))
                yield page.finish(verdicts), page
            else:
                yield page
            done += len(job.source)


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
