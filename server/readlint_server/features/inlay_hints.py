"""Each sentence's level, shown after it if the editor's settings ask for that."""

from lsprotocol import types

from readlint_server.analysis import Analysis
from readlint_server.server import Server


def register(server: Server) -> None:
    @server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
    async def inlay_hints(params: types.InlayHintParams) -> list[types.InlayHint] | None:
        uri = params.text_document.uri
        return await server.answer(uri, lambda analysis: _hints(analysis, params.range))

    def refresh() -> None:
        if server.client_has("workspace.inlay_hint.refresh_support"):
            server.workspace_inlay_hint_refresh(None)

    server.on_settings_changed.append(refresh)


def _hints(analysis: Analysis, range_: types.Range) -> list[types.InlayHint]:
    if not analysis.options.inlay_hints:
        return []
    span, by_grade = analysis.positions.span(range_), analysis.settings.target.is_grade
    return [
        types.InlayHint(
            analysis.positions.position(sentence.span.end),
            f"grade {sentence.grade:.1f}" if by_grade else f"{sentence.cefr} {sentence.level:.1f}",
            padding_left=True,
        )
        for sentence in analysis.sentences_at(span)
        if sentence.span.end <= span.end
    ]
