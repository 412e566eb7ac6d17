"""Run the engine off the event loop, so that the server always answers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

HUGE = 100_000
"""In characters. A thread cannot be interrupted, so longer documents queue apart from the rest."""


class Workers:
    def __init__(self) -> None:
        self._ordinary = ThreadPoolExecutor(1, "check")
        self._huge = ThreadPoolExecutor(1, "check-huge")

    async def run(self, job: Callable[[], T], size: int = 0) -> T:
        """Cancelling this drops the job if it has not begun."""
        return await asyncio.wrap_future(
            (self._huge if size > HUGE else self._ordinary).submit(job)
        )
