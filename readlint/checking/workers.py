"""Answer a stream of questions in batches, in this process or in several."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from itertools import chain, islice

from readlint.checking.verdicts import Question, Verdict, judge
from readlint.errors import ReadlintError

BATCH_CHARACTERS = 140_000
"""About 1,400 sentences. The batches are the same for any number of workers."""

BATCHES_PER_WORKER = 2
"""A worker with less to do than this costs more than it saves."""

_QUICKEST_START = "fork" if sys.platform == "linux" else "spawn"
_MOST_DEFAULT_JOBS = 8
"""This process reads the documents, and cannot keep more workers busy."""


def default_jobs() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_DEFAULT_JOBS)


def judge_all(
    questions: Iterable[Question], jobs: int, most_characters: int
) -> Generator[Verdict, None, None]:
    """The verdicts in order. Questions are drawn only a few batches ahead."""
    batches = _batches(questions)
    first = list(islice(batches, 1))
    workers = min(jobs, most_characters // (BATCH_CHARACTERS * BATCHES_PER_WORKER))
    batches = chain(first, batches)
    # The cache may have answered nearly everything, and then even the first batch is not full.
    if workers > 1 and sum(len(one.text) for one in chain(*first)) >= _first_batch_size():
        yield from _judge_in_workers(batches, workers, first[0][0])
    for batch in batches:
        yield from judge(batch)


def _batches(questions: Iterable[Question]) -> Iterator[list[Question]]:
    batch: list[Question] = []
    size, limit = 0, _first_batch_size()
    for question in questions:
        batch.append(question)
        size += len(question.text)
        if size >= limit:
            yield batch
            batch, size, limit = [], 0, BATCH_CHARACTERS
    # A large last batch would leave one worker busy, and the others idle.
    middle = len(batch) // 2 if size > BATCH_CHARACTERS // 2 else 0
    yield from filter(None, (batch[:middle], batch[middle:]))


def _first_batch_size() -> int:
    """It is small, so that workers can start while most documents are still to be read."""
    return BATCH_CHARACTERS // 14


def _judge_in_workers(
    batches: Iterator[list[Question]], workers: int, sample: Question
) -> Iterator[Verdict]:
    """Leaves the batches untouched where the system has no worker processes."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    method = multiprocessing.get_start_method(allow_none=True) or _QUICKEST_START
    # A fork could copy a lock that another thread holds, such as that of the progress bar.
    if method == "fork" and threading.active_count() > 1:
        method = "spawn"
    if method == "fork":
        # Forked workers share a model that is already loaded.
        judge([sample])
    try:
        pool = ProcessPoolExecutor(
            workers, multiprocessing.get_context(method), initializer=_start_worker
        )
    except (OSError, NotImplementedError):
        return
    running: deque[Future[list[Verdict]]] = deque()
    try:
        for batch in batches:
            running.append(pool.submit(judge, batch))
            if len(running) > 2 * workers:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    except BrokenExecutor as error:
        raise ReadlintError("a worker process died, perhaps for memory: try --jobs 1") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    import multiprocessing

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # Ctrl-C is for the parent, which stops the pool. A killed parent cannot, so it is watched.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
