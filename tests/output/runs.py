"""Runs made by hand, so that a format's exact output does not depend on the model."""

from dataclasses import astuple

from readlint.advice.rewrite import Edit, Rewrite
from readlint.checking.findings import FileResult, Finding, Run, ScoredSentence
from readlint.config.settings import Settings
from readlint.prose.lines import LineIndex
from readlint.reader.results import Cause
from readlint.spans import Span

MESSAGE = "C1 (level 5.2), above the target B2"


def span_of(source, text):
    start = source.index(text)
    return Span(start, start + len(text))


def finding(source, text=None, words=(), swap=None, **fields):
    """A finding on `text` that blames `words`, and offers to swap one word for another."""
    text = text or source
    span, lines = span_of(source, text), LineIndex(source)
    spans = tuple(span_of(source, word) for word in words)
    listed = ", ".join(f'"{word}"' for word in words)
    cause = Cause("uncommon-words", f"Uncommon: {listed}.", "Be plain.", spans, tuple(words), 0.5)
    rewrites = ()
    if swap:
        edits = (Edit(span_of(source, swap[0]), swap[1]),)
        title = 'Replace "{}" with "{}"'.format(*swap)
        rewrites = (Rewrite("plainer-word", title, edits, text.replace(*swap), 4.3, "B2", 9.9),)
    defaults = {
        "rule": "hard-sentence",
        "severity": "warning",
        "message": MESSAGE,
        "level": 5.2,
        "cefr": "C1",
        "grade": 12.6,
        "causes": (cause,) if words else (),
        "fingerprint": f"at-{span.start}",
        "rewrites": rewrites,
    }
    place = (*lines.position(span.start), *lines.position(span.end))
    return Finding(text, span, *place, **defaults | fields)


def file_of(source, *findings, path="a.md"):
    sentences = tuple(
        ScoredSentence(*astuple(one)[:6], one.text, one.level, one.cefr, one.grade, 6, True)
        for one in findings
    )
    return FileResult(path, source, "markdown", Settings(), sentences, findings)


def run_of(source, text=None, words=(), path="a.md", **fields):
    return Run((file_of(source, finding(source, text, words, **fields), path=path),))
