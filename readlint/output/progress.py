"""A progress bar for long runs."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from readlint.checking.examination import Progress
from readlint.output.terminal import is_interactive

QUIET_SECONDS = 1.0
"""A run shorter than this shows no bar, and never loads the library that draws it."""
REDRAW_SECONDS = 0.1


@contextmanager
def show_progress(label: str = "Reading", *, quiet: bool = False) -> Iterator[Progress]:
    """The bar shows on a terminal only, and leaves no trace."""
    if quiet or not is_interactive(sys.stderr):
        yield lambda done, total: None
        return

    next_drawing = time.monotonic() + QUIET_SECONDS
    bar = None

    def report(done: int, total: int) -> None:
        nonlocal bar, next_drawing
        if time.monotonic() < next_drawing:
            return
        next_drawing = time.monotonic() + REDRAW_SECONDS
        if bar is None:
            from rich import console, progress

            # With no thread of its own, it is safe beside worker processes that are forked.
            bar = progress.Progress(
                console=console.Console(stderr=True), auto_refresh=False, transient=True
            )
            bar.add_task(label, completed=done, total=total)
            bar.start()
        bar.update(bar.task_ids[0], completed=done, total=total, refresh=True)

    try:
        yield report
    finally:
        if bar is not None:
            bar.stop()
