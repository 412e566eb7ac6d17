"""The data that the report's script draws."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any

from readlint.advice.rewrite import Rewrite
from readlint.checking.examination import Progress
from readlint.checking.findings import Run
from readlint.levels import BANDS
from readlint.output.close_reading import CloseReading, read_closely
from readlint.output.excerpt import blamed
from readlint.output.heat import SHADE_STEPS_MS
from readlint.output.json_format import DECIMALS
from readlint.output.phrases import counted, rewrite_notes
from readlint.reader.results import Cause
from readlint.rules import hard_sentence
from readlint.spans import Span
from readlint.tokens.tokenizer import CODE


def report_content(run: Run, progress: Progress) -> dict[str, Any]:
    sentences: dict[str, list[dict[str, Any]]] = {file.path: [] for file in run.files}
    last_block, total = None, run.sentence_count
    for done, reading in enumerate(read_closely(run.files)):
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


def _sentence(reading: CloseReading, *, opens_block: bool) -> dict[str, Any]:
    scored, sentence = reading.scored, reading.sentence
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
        "ms": round(reading.assessment.reading_time_ms or 0),
        "words": [
            (word.start, word.end, round(word.total_ms or 0)) for word in reading.assessment.words
        ],
        "findings": list(_findings(reading)),
    }


def _findings(reading: CloseReading) -> Iterator[dict[str, Any]]:
    """The report is a map of all that is hard, so it also shows what a check would let pass."""
    rule = hard_sentence.RULE.name
    if reading.scored.is_hard and all(finding.rule != rule for finding in reading.findings):
        yield _finding(reading, rule, "not reported by a check", reading.causes, ())
    for finding in reading.findings:
        status = "in the baseline" if finding in reading.accepted else ""
        yield _finding(reading, finding.rule, status, finding.causes, finding.rewrites)


def _finding(
    reading: CloseReading,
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


def _words_in(spans: list[Span], reading: CloseReading) -> list[int]:
    """The index of each word that touches one of these spans of the source."""
    words = reading.assessment.words if spans else ()
    places = (reading.sentence.source_span(Span(word.start, word.end)) for word in words)
    return [
        index
        for index, place in enumerate(places)
        if any(start < place.end and place.start < end for start, end in spans)
    ]
