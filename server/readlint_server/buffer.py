"""An open document, and the loop that keeps its analysis up to date."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from lsprotocol import types

from readlint_server.analysis import Analysis
from readlint_server.options import Options


class Buffer:
    """It runs one check at a time, and reports a result only if nothing has changed since."""

    def __init__(
        self,
        item: types.TextDocumentItem,
        analyse: Callable[["Buffer"], Awaitable[Analysis]],
        report: Callable[[Analysis], None],
    ) -> None:
        self.uri = item.uri
        self.language = item.language_id
        self.text = item.text
        self.version = item.version
        self.edit_count = 0
        self.options: Options | None = None
        """None until the editor has been asked."""
        self.previous: Analysis | None = None
        """The last analysis, even if it is stale. The next one builds on it."""
        self._analyse = analyse
        self._report = report
        self._due = 0.0
        self._is_stale = True
        self._task = asyncio.create_task(self._catch_up())

    def edit(self, text: str, version: int) -> None:
        self.text, self.version = text, version
        self.edit_count += 1
        self._due = time.monotonic() + (self.options or Options()).debounce_ms / 1000
        self.recheck()

    def recheck(self) -> None:
        self._is_stale = True
        if self._task.done():
            self._task = asyncio.create_task(self._catch_up())

    def close(self) -> None:
        self._task.cancel()
        self.previous = None

    async def latest(self) -> Analysis | None:
        """Wait for the analysis of the present text. None if the document is closed first."""
        while not self._task.done():
            await asyncio.wait([self._task])
        return self.previous

    async def _catch_up(self) -> None:
        while True:
            while (wait := self._due - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._is_stale = False
            self.previous = await self._analyse(self)
            if not self._is_stale:
                return self._report(self.previous)
