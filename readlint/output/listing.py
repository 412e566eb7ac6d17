"""The order in which a run's findings and sentences are listed."""

from readlint.checking.findings import FileResult, Finding, Run, ScoredSentence
from readlint.rules.rule import SEVERITIES

Findings = list[tuple[FileResult, Finding]]
Sentences = list[tuple[FileResult, ScoredSentence]]


def list_findings(run: Run, *, worst_first: bool) -> Findings:
    """In the order of the source, or by severity and then level, across files."""
    findings = [(file, finding) for file in run.files for finding in file.findings]
    if worst_first:
        findings.sort(key=lambda pair: (-SEVERITIES.index(pair[1].severity), -(pair[1].level or 0)))
    return findings


def list_sentences(run: Run, *, worst_first: bool) -> Sentences:
    sentences = [(file, sentence) for file in run.files for sentence in file.sentences]
    if worst_first:
        sentences.sort(key=lambda pair: (not pair[1].is_hard, -pair[1].level))
    return sentences
