"""Run a request as a command does."""

from pathlib import Path

from readlint.checking.findings import Run
from readlint.checking.request import Request
from readlint.checking.run import run_check
from readlint.output.overwriting import without_earlier_output
from readlint.output.progress import show_progress


def run(
    request: Request,
    *,
    with_rewrites: bool = False,
    with_maps: bool = False,
    quiet: bool = False,
    output_file: Path | None = None,
) -> Run:
    with show_progress(quiet=quiet) as report:
        result = run_check(
            request, with_rewrites=with_rewrites, with_maps=with_maps, progress=report
        )
    return without_earlier_output(result, output_file)
