import sys
from dataclasses import replace

import click

from readlint.checking.baseline import write_baseline
from readlint.checking.recording import Revision, revise_baselines
from readlint.checking.request import Request
from readlint.cli.options import baseline_option, rule_options, run_options
from readlint.cli.running import run
from readlint.config.paths import shown_path
from readlint.errors import ReadlintError
from readlint.output.escaping import printable
from readlint.output.phrases import counted
from readlint.output.streams import as_text, tell, write_text
from readlint.output.summary import problems
from readlint.output.terminal import Terminal


@click.command("baseline")
@click.option("--prune", is_flag=True, help="Only drop stale entries: accept nothing new.")
@baseline_option
@rule_options
@run_options
def command(request: Request, prune: bool) -> None:
    """Accept today's findings, so that `check` reports only new ones.

    Commit the file that this writes. Entries for files outside PATHS stay as they are.
    """
    if request.stdin is not None:
        raise ReadlintError("a baseline is made from files, not from standard input")
    result = run(request)
    discovery = request.discovery()
    places = [discovery.settings_in(path) for path in request.paths if path.is_dir()]
    revisions = list(revise_baselines(result, request.paths, places, accept_new=not prune))
    for revision in revisions:
        write_baseline(revision.new.file, revision.new.header, revision.new.entries)
    nothing = (
        "There is no baseline to prune." if prune else "Nothing to accept: found no documents."
    )
    write_text(as_text([_outcome(revision) for revision in revisions] or [nothing]))
    # The run's notice is about the baseline as it was.
    for line in problems(result if prune else replace(result, notices=()), Terminal.of(sys.stderr)):
        tell(line)
    if result.is_incomplete:
        sys.exit(2)


def _outcome(revision: Revision) -> str:
    accepts = (
        f"{printable(shown_path(revision.new.file))} accepts {counted(revision.total, 'finding')}"
    )
    if revision.old is None:
        return f"{accepts}. Commit it, and `readlint check` will report only new ones."
    return f"{accepts}: {revision.added:,} added, {revision.removed:,} removed."
