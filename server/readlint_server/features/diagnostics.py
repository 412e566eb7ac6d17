"""Send diagnostics, by pull or by push. A client gets one or the other, never both."""

from typing import Any

from lsprotocol import types

from readlint_server.analysis import Analysis
from readlint_server.conversion import SOURCE
from readlint_server.server import Server


def register(server: Server) -> None:
    def choose(_params: types.InitializeParams) -> None:
        can_refresh = server.client_has("workspace.diagnostics.refresh_support")
        can_be_pushed = server.client_has("text_document.publish_diagnostics")
        # A client that cannot be told to pull again would miss a change to the glossary.
        if server.client_has("text_document.diagnostic") and (can_refresh or not can_be_pushed):
            _serve_pulls(server)
            if can_refresh:
                server.on_settings_changed.append(refresh)
        else:
            _push(server)

    def refresh() -> None:
        server.workspace_diagnostic_refresh(None)

    server.on_initialize.append(choose)


def _serve_pulls(server: Server) -> None:
    options = types.DiagnosticOptions(
        identifier=SOURCE, inter_file_dependencies=False, workspace_diagnostics=False
    )

    @server.feature(types.TEXT_DOCUMENT_DIAGNOSTIC, options)
    async def pull(params: types.DocumentDiagnosticParams) -> dict[str, Any]:
        buffer = server.buffers.get(params.text_document.uri)
        analysis = await buffer.latest() if buffer else None
        return {"kind": "full", "items": analysis.diagnostics if analysis else []}


def _push(server: Server) -> None:
    def publish(analysis: Analysis) -> None:
        send(uri=analysis.uri, version=analysis.version, diagnostics=analysis.diagnostics)

    def send(**params: Any) -> None:
        server.protocol.notify(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    server.on_checked.append(publish)
    server.on_closed.append(lambda uri: send(uri=uri, diagnostics=[]))
