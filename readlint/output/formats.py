"""Write a run in the format that was asked for. Each format loads only when it is used."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from readlint.checking.findings import Run
from readlint.output import text
from readlint.output.listing import Findings, list_findings, list_sentences
from readlint.output.overwriting import refuse_to_overwrite
from readlint.output.streams import as_text, tell, write_text
from readlint.output.summary import check_summary, problems, score_summary
from readlint.output.terminal import Terminal

TEXT_FORMATS = ("full", "concise")
SCORE_FORMATS = (*TEXT_FORMATS, "json")
CHECK_FORMATS = (*SCORE_FORMATS, "sarif", "github", "gitlab")


def write_check(
    run: Run,
    format: str,
    output_file: Path | None = None,
    *,
    quiet: bool = False,
    worst_first: bool = False,
) -> None:
    """Write the findings, then any problems, then the summary unless `quiet`."""
    findings = list_findings(run, worst_first=worst_first)
    body = _render_findings(run, findings, format, _terminal_for(output_file))
    _write(run, body, format, output_file, None if quiet else check_summary)


def write_score(
    run: Run,
    format: str,
    output_file: Path | None = None,
    *,
    quiet: bool = False,
    worst_first: bool = False,
) -> None:
    """Write every sentence's level, then any problems, then the summary unless `quiet`."""
    sentences = list_sentences(run, worst_first=worst_first)
    if format == "json":
        from readlint.output.json_format import dump, scores_json

        body = dump(scores_json(run, sentences))
    elif format == "concise" or worst_first:
        # Worst first mixes the files, so there can be no table for each.
        body = as_text(text.concise_scores(sentences, _terminal_for(output_file)))
    else:
        body = as_text(text.full_scores(sentences, _terminal_for(output_file)))
    _write(run, body, format, output_file, None if quiet else score_summary)


def _render_findings(run: Run, findings: Findings, format: str, terminal: Terminal) -> str:
    if format == "full":
        return as_text(text.full_findings(findings, terminal))
    if format == "concise":
        return as_text(text.concise_findings(findings, terminal))
    if format == "github":
        from readlint.output.github import annotations

        return as_text(annotations(run, findings))

    from readlint.output.json_format import dump, findings_json

    if format == "sarif":
        from readlint.output.sarif import sarif_log

        return dump(sarif_log(run, findings))
    if format == "gitlab":
        from readlint.output.gitlab import code_quality_report

        return dump(code_quality_report(run, findings))
    return dump(findings_json(run, findings))


def _write(
    run: Run,
    body: str,
    format: str,
    output_file: Path | None,
    summary: Callable[[Run, Terminal], Iterable[str]] | None,
) -> None:
    refuse_to_overwrite(run, output_file)
    write_text(body, output_file)
    for line in problems(run, Terminal.of(sys.stderr)):
        tell(line)
    if summary is None:
        return
    if format in TEXT_FORMATS and output_file is None:
        write_text(as_text(summary(run, Terminal.of(sys.stdout))))
    else:
        for line in summary(run, Terminal.of(sys.stderr)):
            tell(line)


def _terminal_for(output_file: Path | None) -> Terminal:
    return Terminal.of(sys.stdout) if output_file is None else Terminal()
