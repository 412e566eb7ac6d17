"""Quick fixes for a sentence with findings: rewrite it, add a term, or ignore it.

The last two may change a file of the project. The server writes that file itself: an edit sent to
the editor would wait in an unsaved buffer, and the finding would stay.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from lsprotocol import types

from readlint.advice.rewrite import Edit
from readlint.checking.findings import Finding, ScoredSentence
from readlint.checking.ignoring import add_to_baseline, ignoring_edit
from readlint.checking.placing import place_rewrite
from readlint.checking.verdicts import HARD_SENTENCE, Criteria, Question, Verdict, judge
from readlint.config.adding_terms import add_term, glossary_home
from readlint.errors import ReadlintError
from readlint.levels import measured
from readlint.reader.results import WORD_CAUSES
from readlint_server.analysis import Analysis
from readlint_server.conversion import finding_diagnostic
from readlint_server.features.settings import follow_disk
from readlint_server.server import Server

ADD_TERM = "readlint.addToGlossary"
ACCEPT = "readlint.addToBaseline"

_MOST_TERMS = 4  # More would push the other fixes off a small menu.
_KIND = types.CodeActionKind.QuickFix
_Effect = tuple[Edit, ...] | types.Command
_Fix = tuple[str, _Effect]


def register(server: Server) -> None:
    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([_KIND]))
    async def code_actions(params: types.CodeActionParams) -> list[dict[str, Any]] | None:
        if params.context.only and not {_KIND, ""}.intersection(params.context.only):
            return []
        versioned = bool(server.client_has("workspace.workspace_edit.document_changes"))
        job = partial(_actions, range_=params.range, versioned=versioned)
        return await server.answer(params.text_document.uri, job)

    @server.command(ADD_TERM)
    async def add_to_glossary(uri: str, term: str) -> None:
        await change_project(uri, lambda analysis: _add_term(analysis, term))

    @server.command(ACCEPT)
    async def accept(uri: str, fingerprint: str) -> None:
        await change_project(uri, lambda analysis: _accept(analysis, fingerprint))

    async def change_project(uri: str, change: Callable[[Analysis], None]) -> None:
        buffer = server.buffers.get(uri)
        analysis = await buffer.latest() if buffer else None
        try:
            if analysis is None:
                raise ReadlintError("the document is no longer open")
            await server.workers.run(lambda: change(analysis))
        except ReadlintError as error:
            server.tell(str(error))
        await follow_disk(server)


def _actions(analysis: Analysis, range_: types.Range, versioned: bool) -> list[dict[str, Any]]:
    """For the first sentence with findings only: the titles do not say which one they mean."""
    flagged = {finding.span for finding in analysis.findings}
    touched = analysis.sentences_at(analysis.positions.span(range_))
    sentence = next((one for one in touched if one.span in flagged), None)
    if sentence is None:
        return []
    findings = analysis.findings_on(sentence)
    diagnostics = [finding_diagnostic(one, analysis.uri, analysis.positions) for one in findings]
    is_hard = any(finding.rule == HARD_SENTENCE for finding in findings)
    [verdict] = judge([Question(Criteria.of(analysis.settings), sentence.prose, is_hard)])
    fixes = [
        *_rewrites(analysis, sentence, verdict),
        *_terms(analysis, verdict),
        *_ignoring(analysis, sentence, findings),
    ]
    return [
        {"title": title, "kind": _KIND, "diagnostics": diagnostics}
        | _effect(analysis, effect, versioned)
        for title, effect in fixes
    ]


def _rewrites(analysis: Analysis, sentence: ScoredSentence, verdict: Verdict) -> Iterator[_Fix]:
    for rewrite in verdict.rewrites:
        if edits := place_rewrite(rewrite, analysis.as_read(sentence), analysis.text).edits:
            yield f"{rewrite.title} → {measured(rewrite, analysis.settings.target)}", edits


def _terms(analysis: Analysis, verdict: Verdict) -> Iterator[_Fix]:
    if not _has_sound_project(analysis):
        return
    home = glossary_home(analysis.settings)
    where = home.name if home.exists() else f"a new {home.name}"
    causes = (cause for _, hit in verdict.hits for cause in hit.causes if cause.kind in WORD_CAUSES)
    # Density can mark a whole phrase, which is no term.
    words = (word for cause in causes for word in cause.words if " " not in word)
    for term in list(dict.fromkeys(words))[:_MOST_TERMS]:
        title = f'Add "{term}" to the glossary in {where}'
        yield title, types.Command(title, ADD_TERM, arguments=[analysis.uri, term])


def _ignoring(
    analysis: Analysis, sentence: ScoredSentence, findings: list[Finding]
) -> Iterator[_Fix]:
    assert analysis.result is not None
    baseline, is_saved = analysis.settings.baseline, analysis.configuration.subject.path
    if edit := ignoring_edit(analysis.result, sentence):
        yield "Ignore this sentence", (edit,)
    elif baseline and is_saved and _has_sound_project(analysis):
        title = f"Ignore this sentence, by adding it to {baseline.name}"
        arguments = [analysis.uri, findings[0].fingerprint]
        yield title, types.Command(title, ACCEPT, arguments=arguments)


def _add_term(analysis: Analysis, term: str) -> None:
    if not _has_sound_project(analysis):
        raise ReadlintError(analysis.configuration.problem or "save the document first")
    add_term(analysis.settings, term)


def _accept(analysis: Analysis, fingerprint: str) -> None:
    spans = [finding.span for finding in analysis.findings if finding.fingerprint == fingerprint]
    sentences = [sentence for sentence in analysis.sentences if sentence.span in spans]
    if not (analysis.result and analysis.configuration.subject.path and sentences):
        raise ReadlintError("the sentence has changed, so the baseline has not")
    add_to_baseline(analysis.result, sentences[0])


def _has_sound_project(analysis: Analysis) -> bool:
    return bool(analysis.configuration.subject.folder and not analysis.configuration.problem)


def _effect(analysis: Analysis, effect: _Effect, versioned: bool) -> dict[str, Any]:
    if isinstance(effect, types.Command):
        return {"command": effect}
    return {"edit": _edit(analysis, effect, versioned)}


def _edit(analysis: Analysis, edits: Iterable[Edit], versioned: bool) -> types.WorkspaceEdit:
    changes = [types.TextEdit(analysis.positions.range(one.span), one.new_text) for one in edits]
    if not versioned:
        return types.WorkspaceEdit(changes={analysis.uri: changes})
    document = types.OptionalVersionedTextDocumentIdentifier(analysis.uri, analysis.version)
    return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, changes)])
