import sys
from pathlib import Path

import click

from readlint.checking.request import Request
from readlint.cli.options import rule_options, run_options
from readlint.cli.running import run
from readlint.files.walking import REPORT_NAME
from readlint.output.escaping import printable
from readlint.output.overwriting import refuse_to_overwrite
from readlint.output.progress import show_progress
from readlint.output.streams import tell, write_text
from readlint.output.summary import problems, score_summary
from readlint.output.terminal import Terminal


@click.command("report")
@click.option(
    "-o",
    "--output-file",
    type=click.Path(dir_okay=False, path_type=Path),
    default=REPORT_NAME,
    show_default=True,
    help="Where to write the page, or - for standard output.",
)
@rule_options
@run_options
def command(output_file: Path, request: Request) -> None:
    """Write an HTML report of levels, causes and reading times.

    It is one page that needs no other file and no network. It holds the text of the documents.
    """
    from readlint.report.page import render_page

    destination = None if output_file == Path("-") else output_file
    result = run(request, with_rewrites=True, with_maps=True, output_file=destination)
    refuse_to_overwrite(result, destination)
    with show_progress("Writing") as progress:
        page = render_page(result, progress)
    write_text(page, destination)
    terminal = Terminal.of(sys.stderr)
    for line in (*problems(result, terminal), *score_summary(result, terminal)):
        tell(line)
    if destination:
        tell(f"Wrote {printable(str(destination))}")
    if result.is_incomplete:
        sys.exit(2)
