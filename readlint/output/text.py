"""Findings and scores as text for people."""

from collections.abc import Iterator

from readlint.checking.findings import FileResult, Finding, Passage
from readlint.output.escaping import printable
from readlint.output.excerpt import Excerpt
from readlint.output.listing import Findings, Sentences
from readlint.output.phrases import measured_fully, notes
from readlint.output.terminal import Terminal


def full_findings(findings: Findings, terminal: Terminal) -> Iterator[str]:
    """Each finding with its sentence, the words responsible and what to try."""
    for file, finding in findings:
        excerpt = Excerpt(finding, terminal)
        yield _headline(file, finding, terminal)
        yield from excerpt.quote(finding.causes, finding.severity)
        for note in notes(finding.causes, finding.rewrites, file.target):
            yield from excerpt.note(note)
        yield ""


def concise_findings(findings: Findings, terminal: Terminal) -> Iterator[str]:
    """One line for each finding, with its main cause."""
    for file, finding in findings:
        headline = _headline(file, finding, terminal)
        if finding.causes:
            stop = "" if finding.message.endswith(".") else "."
            headline += f"{stop} {printable(finding.causes[0].message)}"
        yield headline


def full_scores(sentences: Sentences, terminal: Terminal) -> Iterator[str]:
    """A table for each file."""
    header = terminal.paint(f"{'line':>6}  band  level  grade  sentence", "faint")
    previous = None
    for file, sentence in sentences:
        if file is not previous:
            if previous is not None:
                yield ""
            yield f"{terminal.paint(printable(file.path), 'strong')} (target {file.target})"
            yield header
            previous = file
        mark = "!" if sentence.is_hard else " "
        scores = f"{sentence.cefr} {mark}  {sentence.level:5.1f}  {sentence.grade:5.1f}"
        if sentence.is_hard:
            scores = terminal.paint(scores, "warning")
        yield f"{sentence.line:6}  {scores}  {one_line(sentence)}"
    if sentences:
        yield ""


def concise_scores(sentences: Sentences, terminal: Terminal) -> Iterator[str]:
    for file, sentence in sentences:
        scores = measured_fully(sentence)
        if sentence.is_hard:
            scores = terminal.paint(f"{scores} !", "warning")
        yield f"{_place(file, sentence, terminal)} {scores} {one_line(sentence)}"


def one_line(passage: Passage) -> str:
    return printable(" ".join(passage.text.split()))


def _headline(file: FileResult, finding: Finding, terminal: Terminal) -> str:
    label = terminal.paint(f"{finding.severity} {finding.rule}:", finding.severity)
    return f"{_place(file, finding, terminal)} {label} {printable(finding.message)}"


def _place(file: FileResult, passage: Passage, terminal: Terminal) -> str:
    return f"{terminal.paint(printable(file.path), 'strong')}:{passage.line}:{passage.column}:"
