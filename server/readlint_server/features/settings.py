"""Keep up with the editor's settings, and with the project's files on disk."""

import asyncio
from contextlib import suppress

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from readlint.errors import ReadlintError
from readlint_server.analysis import Analysis
from readlint_server.buffer import Buffer
from readlint_server.options import SECTION, Options, read_options
from readlint_server.server import Server

POLL_S = 1.0
"""Editors watch no files outside the workspace, and some watch none, so the server looks itself."""

_PATIENCE_S = 2.0


def register(server: Server) -> None:
    told: set[str] = set()
    problems: dict[str, set[str]] = {}

    def initialize(params: types.InitializeParams) -> None:
        server.editor_settings = params.initialization_options
        server.spawn(poll())

    async def poll() -> None:
        while True:
            await asyncio.sleep(POLL_S)
            await follow_disk(server)

    def tell_problems(analysis: Analysis) -> None:
        """Once each, however many documents share it, and again if it comes back."""
        now = {analysis.configuration.problem or "", analysis.options.problem or ""} - {""}
        told.difference_update(problems.get(analysis.uri, set()) - now)
        problems[analysis.uri] = now
        for problem in sorted(now - told):
            server.tell(problem)
        told.update(now)

    def forget(uri: str) -> None:
        problems.pop(uri, None)

    server.on_initialize.append(initialize)
    server.on_checked.append(tell_problems)
    server.on_closed.append(forget)

    @server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def did_change_configuration(params: types.DidChangeConfigurationParams) -> None:
        if params.settings and not server.client_has("workspace.configuration"):
            server.editor_settings = params.settings
        _ask_again(server)

    @server.feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def did_change_folders(_params: types.DidChangeWorkspaceFoldersParams) -> None:
        _ask_again(server)

    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def did_change_files(_params: types.DidChangeWatchedFilesParams) -> None:
        _recheck(server, list(server.buffers.values()))


async def options_for(server: Server, buffer: Buffer) -> Options:
    """The editor's settings for a document. They can differ from folder to folder."""
    if buffer.options:
        return buffer.options
    # Should the settings change while we wait, this is reset, and the answer is not kept.
    buffer.options = waiting = Options()
    answers = []
    if server.client_has("workspace.configuration"):
        question = types.ConfigurationParams([types.ConfigurationItem(buffer.uri, SECTION)])
        with suppress(JsonRpcException, TimeoutError):
            answer = server.workspace_configuration_async(question)
            answers = list(await asyncio.wait_for(answer, _PATIENCE_S) or ())
    try:
        options = read_options([server.editor_settings, *answers])
    except ReadlintError as error:
        options = Options(problem=f"editor settings: {error} (using the default ones)")
    if buffer.options is waiting:
        buffer.options = options
    return options


async def follow_disk(server: Server) -> None:
    """Check again each document whose configuration, glossary or baseline has changed."""
    checked = [(one, one.previous.configuration) for one in server.buffers.values() if one.previous]
    stale = await server.workers.run(lambda: [one for one, known in checked if known.is_stale()])
    _recheck(server, [buffer for buffer in stale if server.buffers.get(buffer.uri) is buffer])


def _ask_again(server: Server) -> None:
    for buffer in server.buffers.values():
        buffer.options = None
    _recheck(server, list(server.buffers.values()))


def _recheck(server: Server, buffers: list[Buffer]) -> None:
    for buffer in buffers:
        buffer.recheck()
    for listener in server.on_settings_changed if buffers else ():
        listener()
