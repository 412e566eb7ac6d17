"""Run a request as a command does."""

from readlint.checking.findings import Run
from readlint.checking.request import Request
from readlint.checking.run import run_check
from readlint.output.progress import show_progress


def run(request: Request, *, with_rewrites: bool = False, quiet: bool = False) -> Run:
    with show_progress(quiet=quiet) as report:
        return run_check(request, with_rewrites=with_rewrites, progress=report)
