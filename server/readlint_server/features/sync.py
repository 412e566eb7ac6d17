"""The life of the server, and of each open document."""

from contextlib import suppress
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from readlint.errors import ReadlintError
from readlint_server.analysis import Analysis, Snapshot
from readlint_server.buffer import Buffer
from readlint_server.configuration import Subject
from readlint_server.features.settings import options_for
from readlint_server.garbage import collect_garbage
from readlint_server.options import Options
from readlint_server.server import Server


def register(server: Server) -> None:
    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        for listener in server.on_initialize:
            listener(params)

    @server.feature(types.INITIALIZED)
    async def initialized(_params: types.InitializedParams) -> None:
        await server.workers.run(_load_model)
        server.spawn(collect_garbage())

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        if twin := server.buffers.get(params.text_document.uri):
            twin.close()
        server.buffers[params.text_document.uri] = Buffer(params.text_document, analyse, report)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        buffer = server.buffers[params.text_document.uri]
        text = params.content_changes[-1].text if params.content_changes else buffer.text
        buffer.edit(text, params.text_document.version)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        if buffer := server.buffers.pop(params.text_document.uri, None):
            buffer.close()
            for listener in server.on_closed:
                listener(buffer.uri)

    @server.feature(types.SHUTDOWN)
    def shutdown(_params: None) -> None:
        while server.buffers:
            server.buffers.popitem()[1].close()

    async def analyse(buffer: Buffer) -> Analysis:
        options = await options_for(server, buffer)
        subject = _subject(buffer, options, server.folders)
        snapshot = Snapshot(buffer.uri, buffer.version, buffer.text, subject, options, server.units)
        previous = buffer.previous
        return await server.workers.run(lambda: Analysis(snapshot, previous), len(snapshot.text))

    def report(analysis: Analysis) -> None:
        for listener in server.on_checked:
            listener(analysis)


def _subject(buffer: Buffer, options: Options, folders: list[Path]) -> Subject:
    # Neovim calls a buffer without a name `file://`.
    path = Path(to_fs_path(buffer.uri) or "")
    if not path.name:
        return Subject(None, next(iter(folders), None), buffer.language, options.target)
    around = [folder for folder in folders if path.is_relative_to(folder)]
    return Subject(path, max(around, default=path.parent), buffer.language, options.target)


def _load_model() -> None:
    """Start early. A fault is reported by the first check, which meets it again."""
    from readlint.reader.model import load_model

    with suppress(ReadlintError):
        load_model()
