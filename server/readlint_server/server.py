"""What the features share: the open documents, the workers and what the client can do."""

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types
from pygls.exceptions import FeatureRequestError, JsonRpcContentModified, JsonRpcParseError
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from readlint.output.escaping import printable
from readlint.prose.lines import Units
from readlint_server.analysis import Analysis
from readlint_server.buffer import Buffer
from readlint_server.protocol import StrictProtocol
from readlint_server.workers import Workers

T = TypeVar("T")

_logger = logging.getLogger(__name__)


class Server(LanguageServer):
    protocol: StrictProtocol

    def __init__(self) -> None:
        full = types.TextDocumentSyncKind.Full
        super().__init__("readlint", version("readlint"), full, protocol_cls=StrictProtocol)
        self.workers = Workers()
        self.buffers: dict[str, Buffer] = {}
        self.editor_settings: object = None
        """What the client sent unasked. Its answers to `workspace/configuration` go on top."""
        self.on_initialize: list[Callable[[types.InitializeParams], None]] = []
        """Called before the server states its capabilities."""
        self.on_checked: list[Callable[[Analysis], None]] = []
        self.on_closed: list[Callable[[str], None]] = []
        self.on_settings_changed: list[Callable[[], None]] = []
        """Called when results may differ although no text does."""
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def units(self) -> Units:
        return types.PositionEncodingKind(self.workspace.position_encoding).value

    @property
    def folders(self) -> list[Path]:
        named = [to_fs_path(folder.uri) for folder in self.workspace.folders.values()]
        return [Path(path) for path in named or [self.workspace.root_path] if path]

    def client_has(self, capability: str) -> Any:
        """The value at a dotted path such as `workspace.configuration`, or None."""
        value: Any = self.client_capabilities
        for name in capability.split("."):
            value = value and getattr(value, name)
        return value

    async def answer(self, uri: str, job: Callable[[Analysis], T]) -> T | None:
        """Run `job` on the text that a request's positions refer to. None if it is not open."""
        buffer = self.buffers.get(uri)
        if buffer is None:
            return None
        edit_count = buffer.edit_count
        analysis = await buffer.latest()
        result = None
        if analysis and buffer.edit_count == edit_count:
            result = await self.workers.run(lambda: job(analysis), len(analysis.text))
        if buffer.edit_count != edit_count:
            raise JsonRpcContentModified
        return result

    def tell(self, problem: str) -> None:
        # VS Code would turn `[text](command:...)`, quoted from a file, into a live link.
        message = f"readlint: {printable(problem)}".replace("](", "] (")
        self.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))

    def spawn(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def report_server_error(self, error: Exception, source: Any) -> None:
        """Log it. pygls would show a pop-up, and would not answer a message that is not JSON."""
        if isinstance(error, json.JSONDecodeError | UnicodeDecodeError | RecursionError):
            self.protocol.refuse(None, JsonRpcParseError())
        elif source is not FeatureRequestError:  # That one is in the response.
            _logger.warning("%s", error)
