import sys
from pathlib import Path

import click

from readlint.cli.options import Request, run_options
from readlint.cli.running import run
from readlint.output.escaping import printable
from readlint.output.overwriting import refuse_to_overwrite
from readlint.output.streams import tell, write_text
from readlint.output.summary import problems, score_summary
from readlint.output.terminal import Terminal

DEFAULT_FILE = "readlint-report.html"


@click.command("report")
@click.option(
    "-o",
    "--output-file",
    type=click.Path(dir_okay=False, path_type=Path),
    default=DEFAULT_FILE,
    show_default=True,
    help="Where to write the page, or - for standard output.",
)
@run_options
def command(output_file: Path, request: Request) -> None:
    """Write an HTML report of levels, causes and reading times.

    It is one page that needs no other file and no network. It holds the text of the documents.
    """
    from readlint.report.page import render_page

    result = run(request, with_rewrites=True)
    destination = None if output_file == Path("-") else output_file
    refuse_to_overwrite(result, destination)
    write_text(render_page(result), destination)
    terminal = Terminal.of(sys.stderr)
    for line in (*problems(result, terminal), *score_summary(result, terminal)):
        tell(line)
    if destination:
        tell(f"Wrote {printable(str(destination))}")
    if result.is_incomplete:
        sys.exit(2)
