"""What readlint adds to the protocol, for a status bar and a heat map. See docs/editors.md."""

from statistics import fmean
from typing import Any

import attrs
from lsprotocol import types

from readlint.levels import cefr_band
from readlint.output.heat import shade
from readlint.spans import Span
from readlint_server.analysis import Analysis
from readlint_server.server import Server

DID_CHECK = "readlint/didCheck"
READING_TIMES = "readlint/readingTimes"


def register(server: Server) -> None:
    def initialize(params: types.InitializeParams) -> None:
        options = params.initialization_options
        # Some editors complain of a notification that they do not know.
        if isinstance(options, dict) and options.get("summaries"):
            server.on_checked.append(lambda one: server.protocol.notify(DID_CHECK, _summary(one)))

    server.on_initialize.append(initialize)
    server.protocol.own_requests = {READING_TIMES: _ReadingTimesRequest}

    @server.feature(READING_TIMES)
    async def reading_times(params: types.InlayHintParams) -> list[dict[str, Any]]:
        uri = params.text_document.uri
        return await server.answer(uri, lambda one: _reading_times(one, params.range)) or []


@attrs.define
class _ReadingTimesRequest:
    id: int | str
    method: str
    jsonrpc: str
    params: types.InlayHintParams
    """Which is a document and a range."""


def _summary(analysis: Analysis) -> dict[str, Any]:
    return {
        "uri": analysis.uri,
        "target": str(analysis.settings.target),
        "level": _document_level(analysis),
        "sentences": len(analysis.sentences),
        "findings": len(analysis.findings),
        "skipped": analysis.skip_reason,
    }


def _document_level(analysis: Analysis) -> str | None:
    """The mean over words, so that short list items and table cells do not pull it down."""
    sentences = analysis.sentences
    weights = [sentence.word_count for sentence in sentences]
    if not any(weights):
        return None
    if analysis.settings.target.is_grade:
        return f"grade {fmean([sentence.grade for sentence in sentences], weights):.1f}"
    return cefr_band(fmean([sentence.level for sentence in sentences], weights))


def _reading_times(analysis: Analysis, range_: types.Range) -> list[dict[str, Any]]:
    sentences = analysis.sentences_at(analysis.positions.span(range_))
    read = map(analysis.as_read, sentences)
    return [
        {
            "range": analysis.positions.plain_range(one.source_span(Span(word.start, word.end))),
            "milliseconds": round(word.total_ms),
            "shade": shade(word.total_ms),
        }
        for one, words in zip(read, analysis.timed_words(sentences), strict=True)
        for word in words
        if word.total_ms is not None
    ]
