import sys
from dataclasses import replace
from pathlib import Path

import click

from readlint.checking.request import Request
from readlint.cli.options import (
    baseline_option,
    choice_option,
    output_options,
    rule_options,
    run_options,
)
from readlint.cli.running import run
from readlint.config.paths import shown_path
from readlint.errors import ReadlintError
from readlint.output.formats import CHECK_FORMATS, write_check
from readlint.rules.rule import SEVERITIES


def _read_share(_: object, __: object, value: str | None) -> float | None:
    if value is None:
        return None
    try:
        share = float(value.removesuffix("%")) / (100 if value.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise ReadlintError(f'--max-hard-share cannot be "{value}": write it as 0.1 or as 10%')
    return share


@click.command("check")
@click.option("--diff", "diff_ref", metavar="REF", help="Report only what is new since REF.")
@choice_option("--fail-on", SEVERITIES, "The lowest severity that fails; warning by default.")
@click.option(
    "--max-hard-share",
    metavar="SHARE",
    callback=_read_share,
    help="Let a file pass with up to this share of hard sentences, such as 0.1 or 10%.",
)
@click.option("-e", "--exit-zero", is_flag=True, help="Exit with 0 even if there are findings.")
@baseline_option
@click.option("--no-baseline", is_flag=True, help="Report what the baseline accepts, too.")
@rule_options
@output_options(CHECK_FORMATS)
@click.option("--show-settings", is_flag=True, help="Print the settings for a path, and stop.")
@click.option("--show-files", is_flag=True, help="List the files to check, and stop.")
@run_options
def command(
    request: Request,
    format: str,
    output_file: Path | None,
    worst_first: bool,
    quiet: bool,
    exit_zero: bool,
    show_settings: bool,
    show_files: bool,
) -> None:
    """Report the sentences that are too hard.

    PATHS are files, folders, or - for standard input. The default is the current folder.

    Exit 0 is clean, 1 is findings that fail the check, and 2 is a fault or an unreadable file.
    """
    if show_settings or show_files:
        from readlint.cli import showing

        (showing.show_settings if show_settings else showing.show_files)(request)
        return
    baseline = request.flags.baseline
    if baseline and not request.flags.no_baseline and not baseline.exists():
        raise ReadlintError(f"--baseline: there is no file {shown_path(baseline)}")
    request = replace(request, hides_accepted=True)
    result = run(request, with_rewrites=format != "concise", quiet=quiet, output_file=output_file)
    write_check(result, format, output_file, quiet=quiet, worst_first=worst_first)
    if result.is_incomplete:
        sys.exit(2)
    if result.fails and not exit_zero:
        sys.exit(1)
