"""The data that the report's script draws."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from itertools import chain
from typing import Any

from readlint.advice.rewrite import Rewrite
from readlint.checking.examination import Progress
from readlint.checking.findings import Run, WordMap
from readlint.levels import BANDS
from readlint.output.excerpt import blamed
from readlint.output.heat import SHADE_STEPS_MS
from readlint.output.in_context import InContext, sentences_in_context
from readlint.output.json_format import DECIMALS
from readlint.output.phrases import counted, rewrite_notes
from readlint.reader.results import Cause
from readlint.rules import hard_sentence
from readlint.spans import Span
from readlint.tokens.tokenizer import CODE


def report_content(run: Run, progress: Progress) -> dict[str, Any]:
    sentences: dict[str, list[dict[str, Any]]] = {file.path: [] for file in run.files}
    last_block, total = None, run.sentence_count
    for done, reading in enumerate(chain.from_iterable(map(sentences_in_context, run.files))):
        progress(done, total)
        block = reading.file.path, reading.sentence.block
        sentences[reading.file.path].append(_sentence(reading, opens_block=block != last_block))
        last_block = block
    return {
        "byline": f"version {version('readlint')}",
        "bands": BANDS,
        "shadeSteps": SHADE_STEPS_MS,
        "notices": run.notices,
        "files": [
            {"path": file.path, "target": str(file.target), "sentences": sentences[file.path]}
            for file in run.files
        ],
        "skipped": [f"{skipped.path}: {skipped.reason}" for skipped in run.skipped]
        + [
            f"{file.path}: {counted(file.foreign_paragraphs, 'paragraph')} not in English"
            for file in run.files
            if file.foreign_paragraphs
        ],
    }


def _sentence(reading: InContext, *, opens_block: bool) -> dict[str, Any]:
    scored, sentence = reading.scored, reading.sentence
    words = _word_map(reading).words
    is_grade = reading.file.target.is_grade
    block = f"{sentence.kind} quote" if sentence.is_quoted else sentence.kind
    return {
        "text": sentence.text,
        "code": [
            reading.shown(Span(offset, offset + 1))
            for offset, character in enumerate(sentence.text if CODE in sentence.text else "")
            if character == CODE
        ],
        "line": scored.line,
        "block": block if opens_block else "",
        "level": round(scored.level, DECIMALS),
        "cefr": scored.cefr,
        "label": f"Grade {scored.grade:.1f}" if is_grade else f"{scored.cefr} · {scored.level:.1f}",
        "isHard": scored.is_hard,
        "wordCount": scored.word_count,
        "ms": sum(ms for _, _, ms in words),
        "words": words,
        "findings": list(_findings(reading)),
    }


def _word_map(reading: InContext) -> WordMap:
    assert reading.scored.word_map is not None, "the run must ask for word maps"
    return reading.scored.word_map


def _findings(reading: InContext) -> Iterator[dict[str, Any]]:
    """The report is a map of all that is hard, so it also shows what a check would let pass."""
    rule = hard_sentence.RULE.name
    if reading.scored.is_hard and all(finding.rule != rule for finding in reading.findings):
        causes = reading.in_source(_word_map(reading).causes)
        yield _finding(reading, rule, "not reported by a check", causes, ())
    for finding in reading.findings:
        status = "in the baseline" if finding in reading.accepted else ""
        yield _finding(reading, finding.rule, status, finding.causes, finding.rewrites)


def _finding(
    reading: InContext,
    rule: str,
    status: str,
    causes: Sequence[Cause],
    rewrites: Sequence[Rewrite],
) -> dict[str, Any]:
    words, stretches = blamed(causes)
    return {
        "rule": rule,
        "status": status,
        "causes": [{"message": cause.message, "advice": cause.advice} for cause in causes],
        "words": _words_in(words, reading),
        "stretches": _words_in(stretches, reading),
        "rewrites": rewrite_notes(rewrites, reading.file.target),
    }


def _words_in(spans: list[Span], reading: InContext) -> list[int]:
    """The index of each word that touches one of these spans of the source."""
    words = _word_map(reading).words if spans else ()
    places = (reading.sentence.source_span(Span(start, end)) for start, end, _ in words)
    return [
        index
        for index, place in enumerate(places)
        if any(start < place.end and place.start < end for start, end in spans)
    ]
