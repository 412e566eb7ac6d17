import os
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from readlint.checking.request import Request
from readlint.cli.options import PATH, target_option
from readlint.config.file import CONFIG_NAME, find_config
from readlint.config.flags import Flags
from readlint.config.paths import absolute_path, shown_path
from readlint.config.starter import starter_config
from readlint.errors import ReadlintError
from readlint.levels import Target
from readlint.output.escaping import printable
from readlint.output.phrases import counted
from readlint.output.progress import show_progress
from readlint.output.streams import as_text, tell, write_text
from readlint.output.summary import problems
from readlint.output.terminal import Terminal
from readlint.survey.survey import Survey, survey_documents

_MOST_SHOWN_TERMS = 8


@click.command("init")
@click.argument("folder", type=PATH, default=".")
@target_option
@click.option("--no-glossary", is_flag=True, help="Propose no glossary.")
@click.option("--dry-run", is_flag=True, help="Print the configuration, and write nothing.")
def command(folder: Path, target: Target | None, no_glossary: bool, dry_run: bool) -> None:
    """Propose a target and a glossary, and write readlint.toml.

    It reads the documents in FOLDER, which is the current one by default. It asks no questions
    and never overwrites a configuration.
    """
    if not os.path.isdir(folder):  # noqa: PTH112
        raise ReadlintError(f"{shown_path(folder)} is not a folder")
    if not dry_run and (existing := find_config(absolute_path(folder))):
        raise ReadlintError(
            f"{shown_path(existing[0])} already configures readlint: "
            "edit it, or pass --dry-run to see a fresh proposal"
        )
    request = Request(paths=(folder,), flags=Flags(isolated=True, no_baseline=True))
    with show_progress() as report:
        survey = survey_documents(request, with_glossary=not no_glossary, progress=report)
    target = target or survey.proposed_target()
    config = starter_config(target, survey.terms, survey.boilerplate)
    file = folder / CONFIG_NAME
    if not dry_run:
        _create(file, config)
    for line in problems(survey.run, Terminal.of(sys.stderr)):
        tell(line)
    ending = [config.rstrip()] if dry_run else _next_steps(file, survey.hard_count(target))
    write_text(as_text([*_findings(survey, target), "", *ending]))


def _create(file: Path, text: str) -> None:
    try:
        with file.open("x", encoding="utf-8", newline="\n") as stream:
            stream.write(text)
    except OSError as error:
        raise ReadlintError(f"cannot write {shown_path(file)}: {error.strerror}") from error


def _findings(survey: Survey, chosen: Target) -> Iterator[str]:
    total = survey.run.sentence_count
    if not total:
        yield f"Found no sentences to read, so the target is {chosen}."
        return
    yield f"Read {counted(total, 'sentence')} in {counted(len(survey.run.files), 'file')}."
    if survey.boilerplate:
        yield f"Excluded standard texts: {printable(', '.join(survey.boilerplate))}"
    yield from ("", "  Target    Hard sentences")
    for target in survey.targets(chosen):
        count = survey.hard_count(target)
        mark = "  <- your target" if target == chosen else ""
        yield f"  {target!s:<8} {count:>7,} {count / total:>7.1%}{mark}"
    if survey.terms:
        examples = printable(", ".join(survey.terms[:_MOST_SHOWN_TERMS]))
        more = ", ..." if len(survey.terms) > _MOST_SHOWN_TERMS else ""
        yield from ("", f"Glossary of {counted(len(survey.terms), 'term')}: {examples}{more}")


def _next_steps(file: Path, hard_count: int) -> list[str]:
    steps = [
        f"Wrote {printable(shown_path(file))}. Next:",
        "  readlint check      see the hard sentences",
    ]
    if hard_count:
        steps.append("  readlint baseline   accept them for now, and fail only on new ones")
    return steps
