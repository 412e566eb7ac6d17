"""The lines that end a run: what was checked, what was found and what was passed over."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from readlint.checking.findings import Run
from readlint.output.escaping import printable
from readlint.output.phrases import counted
from readlint.output.terminal import Terminal

MOST_NAMED_FILES = 5


def check_summary(run: Run, terminal: Terminal) -> Iterator[str]:
    if _has_only_errors(run):
        return
    if run.files:
        yield f"Checked {_extent(run)}: {_outcome(run, terminal)}."
    elif run.unchanged_count and not run.skipped:
        yield "Nothing to check: no document has changed."
    else:
        yield "Nothing to check." if run.skipped else "Nothing to check: found no documents."
    if unreported := list(_unreported(run)):
        yield f"Not reported: {', '.join(unreported)}."
    excused = sum(file.hard_share > 0 and file.is_within_budget for file in run.files)
    if excused:
        yield f"Within the budget for hard sentences: {counted(excused, 'file')}."
    yield from _passed_over(run)


def score_summary(run: Run, terminal: Terminal) -> Iterator[str]:
    if _has_only_errors(run):
        return
    if run.files:
        hard = sum(file.hard_count for file in run.files)
        outcome = terminal.paint(f"{hard:,} above the target", "warning" if hard else "good")
        yield f"Scored {_extent(run)}: {outcome}."
    else:
        yield "Nothing to score." if run.skipped else "Nothing to score: found no documents."
    yield from _passed_over(run)


def problems(run: Run, terminal: Terminal) -> Iterator[str]:
    """What the user must hear, even in a quiet run."""
    for notice in run.notices:
        yield f"{terminal.paint('note:', 'info')} {printable(notice)}"
    for skipped in run.skipped:
        if skipped.is_failure:
            problem = printable(f"{skipped.path}: {skipped.reason}")
            yield f"{terminal.paint('error:', 'error')} {problem}"


def _has_only_errors(run: Run) -> bool:
    """Then the errors say it all."""
    return run.is_incomplete and not run.files and all(one.is_failure for one in run.skipped)


def _extent(run: Run) -> str:
    targets = sorted({str(file.target) for file in run.files})
    sentences = counted(run.sentence_count, "sentence")
    return f"{sentences} in {counted(len(run.files), 'file')} at {', '.join(targets)}"


def _outcome(run: Run, terminal: Terminal) -> str:
    counts = Counter(finding.severity for file in run.files for finding in file.findings)
    if not counts:
        return terminal.paint("no findings", "good")
    parts = [
        terminal.paint(counted(counts["error"], "error"), "error") if counts["error"] else "",
        terminal.paint(counted(counts["warning"], "warning"), "warning")
        if counts["warning"]
        else "",
        terminal.paint(f"{counts['info']:,} info", "info") if counts["info"] else "",
    ]
    return ", ".join(filter(None, parts))


def _unreported(run: Run) -> Iterator[str]:
    if run.accepted_count:
        accepted = counted(run.accepted_count, "finding")
        if run.diff_ref is None:
            yield f"{accepted} in the baseline"
        else:
            yield f"{accepted} already in {printable(run.diff_ref)} or the baseline"
    if run.suppressed_count:
        yield f"{counted(run.suppressed_count, 'finding')} silenced by comments"


def _passed_over(run: Run) -> Iterator[str]:
    if run.unchanged_count:
        yield f"Skipped {counted(run.unchanged_count, 'file')} with no changes."
    paths_by_reason = defaultdict(list)
    for skipped in run.skipped:
        if not skipped.is_failure:
            paths_by_reason[skipped.reason].append(skipped.path)
    for reason, paths in paths_by_reason.items():
        yield printable(f"Skipped {counted(len(paths), 'file')} ({reason}): {_some(paths)}")
    if foreign := [file for file in run.files if file.foreign_paragraphs]:
        paragraphs = counted(sum(file.foreign_paragraphs for file in foreign), "paragraph")
        names = _some([file.path for file in foreign])
        yield printable(f"Skipped {paragraphs} not in English: {names}")
    if failures := sum(skipped.is_failure for skipped in run.skipped):
        yield f"Could not check {counted(failures, 'file')}."


def _some(paths: list[str]) -> str:
    rest = len(paths) - MOST_NAMED_FILES
    return ", ".join(paths[:MOST_NAMED_FILES]) + (f" and {rest:,} more" if rest > 0 else "")
