"""readlint's own JSON. Keys may be added within a version, but never changed or removed."""

import json
import re
from collections.abc import Iterable
from typing import Any

import msgspec

from readlint.advice.rewrite import Rewrite
from readlint.checking.findings import FileResult, Finding, Passage, Run, ScoredSentence
from readlint.levels import Levelled
from readlint.output.listing import Findings, Sentences
from readlint.prose.lines import LineIndex
from readlint.reader.results import Cause
from readlint.spans import Span

VERSION = 1
DECIMALS = 4

Json = dict[str, Any]

_BEYOND_ASCII = re.compile(r"[^\x00-\x7e]+")


def dump(value: object) -> str:
    """Indented JSON in ASCII, so that no text in it can act on a terminal or a CI log."""
    # A file name need not be valid Unicode, and JSON must be. `json` itself is slow to indent.
    compact = json.dumps(value, ensure_ascii=False, allow_nan=False).encode("utf-8", "replace")
    indented = msgspec.json.format(compact, indent=2).decode()
    in_ascii = _BEYOND_ASCII.sub(lambda match: json.dumps(match[0])[1:-1], indented)
    # `##[` opens a command in a CI log, and `#` can only stand inside a string.
    return in_ascii.replace("##", "#\\u0023") + "\n"


def findings_json(run: Run, findings: Findings) -> Json:
    indexes = {file.path: LineIndex(file.source) for file in run.files if file.findings}
    entries = ((file, finding_json(finding, indexes[file.path])) for file, finding in findings)
    return _run(run, "findings", entries) | {
        "summary": {
            "files": len(run.files),
            "sentences": run.sentence_count,
            "findings": run.finding_count,
            "accepted": run.accepted_count,
            "suppressed": run.suppressed_count,
            "unchanged_files": run.unchanged_count,
            "fails": run.fails,
        }
    }


def scores_json(run: Run, sentences: Sentences) -> Json:
    return _run(run, "sentences", ((file, sentence_json(one)) for file, one in sentences))


def finding_json(finding: Finding, lines: LineIndex) -> Json:
    return _passage(finding) | {
        "level": None if finding.level is None else round(finding.level, DECIMALS),
        "cefr": finding.cefr,
        "grade": None if finding.grade is None else round(finding.grade, DECIMALS),
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "causes": [cause_json(cause, lines) for cause in finding.causes],
        "rewrites": [rewrite_json(rewrite, lines) for rewrite in finding.rewrites],
        "fingerprint": finding.fingerprint,
    }


def sentence_json(sentence: ScoredSentence) -> Json:
    counts = {"word_count": sentence.word_count, "is_hard": sentence.is_hard}
    return _passage(sentence) | level_json(sentence) | counts


def level_json(sentence: Levelled) -> Json:
    return {
        "level": round(sentence.level, DECIMALS),
        "cefr": sentence.cefr,
        "grade": round(sentence.grade, DECIMALS),
    }


def cause_json(cause: Cause, lines: LineIndex) -> Json:
    return {
        "kind": cause.kind,
        "message": cause.message,
        "advice": cause.advice,
        "weight": round(cause.weight, DECIMALS),
        "words": list(cause.words),
        "spans": [range_json(span, lines) for span in cause.spans],
    }


def rewrite_json(rewrite: Rewrite, lines: LineIndex) -> Json:
    edits = [range_json(edit.span, lines) | {"new_text": edit.new_text} for edit in rewrite.edits]
    return {"kind": rewrite.kind, "title": rewrite.title} | level_json(rewrite) | {"edits": edits}


def range_json(span: Span, lines: LineIndex) -> Json:
    line, column = lines.position(span.start)
    end_line, end_column = lines.position(span.end)
    return {"line": line, "column": column, "end_line": end_line, "end_column": end_column}


def _run(run: Run, key: str, entries: Iterable[tuple[FileResult, Json]]) -> Json:
    files: dict[str, Json] = {
        file.path: {
            "path": file.path,
            "target": str(file.target),
            "sentence_count": len(file.sentences),
            "hard_count": file.hard_count,
            "foreign_paragraphs": file.foreign_paragraphs,
            key: [],
        }
        for file in run.files
    }
    for file, entry in entries:
        files[file.path][key].append(entry)
    return {
        "version": VERSION,
        "files": list(files.values()),
        "skipped": [
            {"path": skipped.path, "reason": skipped.reason, "is_failure": skipped.is_failure}
            for skipped in run.skipped
        ],
        "notices": list(run.notices),
    }


def _passage(passage: Passage) -> Json:
    return {
        "text": passage.text,
        "line": passage.line,
        "column": passage.column,
        "end_line": passage.end_line,
        "end_column": passage.end_column,
    }
