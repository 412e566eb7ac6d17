"""A progress bar for long runs."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from readlint.output.terminal import is_interactive

QUIET_SECONDS = 1.0
"""A run shorter than this shows no bar, and never loads the library that draws it."""


@contextmanager
def show_progress(*, quiet: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Yield `report(done, total)`. The bar shows on a terminal only, and leaves no trace."""
    if quiet or not is_interactive(sys.stderr):
        yield lambda done, total: None
        return

    started = time.monotonic()
    bar = None

    def report(done: int, total: int) -> None:
        nonlocal bar
        if bar is None:
            if time.monotonic() - started < QUIET_SECONDS:
                return
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            bar.add_task("Reading", completed=done, total=total)
            bar.start()
        bar.update(bar.task_ids[0], completed=done, total=total)

    try:
        yield report
    finally:
        if bar is not None:
            bar.stop()
