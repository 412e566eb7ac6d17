import sys
from dataclasses import replace
from pathlib import Path

import click

from readlint.checking.request import Request
from readlint.cli.options import output_options, run_options
from readlint.cli.running import run
from readlint.output.formats import SCORE_FORMATS, write_score


@click.command("score")
@output_options(SCORE_FORMATS)
@run_options
def command(
    request: Request, format: str, output_file: Path | None, worst_first: bool, quiet: bool
) -> None:
    """List every sentence with its level.

    PATHS are files, folders, or - for standard input. The default is the current folder.
    """
    request = replace(request, flags=replace(request.flags, no_baseline=True))
    result = run(request, quiet=quiet, output_file=output_file)
    write_score(result, format, output_file, quiet=quiet, worst_first=worst_first)
    if result.is_incomplete:
        sys.exit(2)
