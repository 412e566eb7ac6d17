"""Hover on a sentence: its level against the target, its reading time and its causes."""

import re

from lsprotocol import types

from readlint.checking.findings import ScoredSentence
from readlint.checking.placing import place_cause
from readlint.levels import measured
from readlint.output.phrases import counted, notes
from readlint.spans import Span
from readlint_server.analysis import Analysis
from readlint_server.server import Server

_SPECIAL = re.compile(r"[\\`*_\[\]<>&~|$@]|:(?=\S)|(?<=www)\.|^[-+#=]|(?<=\d)[.)](?= )", re.I)
"""What could start markup, or make a link of a bare address. Neovim shows each backslash."""


def register(server: Server) -> None:
    @server.feature(types.TEXT_DOCUMENT_HOVER)
    async def hover(params: types.HoverParams) -> types.Hover | None:
        formats = server.client_has("text_document.hover.content_format") or ()
        kind = types.MarkupKind(formats[0]) if formats else types.MarkupKind.PlainText
        return await server.answer(
            params.text_document.uri, lambda analysis: _hover(analysis, params.position, kind)
        )


def _hover(
    analysis: Analysis, position: types.Position, kind: types.MarkupKind
) -> types.Hover | None:
    offset = analysis.positions.offset(position)
    sentences = analysis.sentences_at(Span(offset, offset))
    if not sentences:
        return None
    sentence = sentences[-1]
    level, verdict, remarks = _describe(analysis, sentence)
    if kind == types.MarkupKind.Markdown:
        level, remarks = f"**{level}**", [_SPECIAL.sub(r"\\\g<0>", one) for one in remarks]
    bullets = "\n".join(f"- {remark}" for remark in remarks)
    text = f"{level}, {verdict}\n\n{bullets}".rstrip()
    return types.Hover(types.MarkupContent(kind, text), analysis.positions.range(sentence.span))


def _describe(analysis: Analysis, sentence: ScoredSentence) -> tuple[str, str, list[str]]:
    [assessment] = analysis.assess([sentence])
    target = analysis.settings.target
    if sentence.is_hard:
        verdict = f"above the target {target}"
    elif target.is_exceeded_by(sentence.level, sentence.grade):
        verdict = "but too short to count as hard"
    else:
        verdict = f"within the target {target}"
    verdict += f" · {counted(sentence.word_count, 'word')}"
    if assessment.reading_time_ms is not None:
        verdict += f", about {assessment.reading_time_ms / 1000:.1f} s to read"

    read = analysis.as_read(sentence)
    causes = [place_cause(cause, read, analysis.text) for cause in assessment.causes]
    causes += [cause for finding in analysis.findings_on(sentence) for cause in finding.causes]
    remarks = dict.fromkeys(" ".join(note.split()) for note in notes(causes, (), target))
    return measured(sentence, target), verdict, list(remarks)
