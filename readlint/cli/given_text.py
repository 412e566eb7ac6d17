"""The text that `explain` and `compare` are given: typed, piped or in a file."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

from readlint.checking.check import check_document
from readlint.checking.findings import FileResult
from readlint.cli.options import choice_option
from readlint.config.discovery import Discovery
from readlint.config.flags import Flags
from readlint.errors import ReadlintError
from readlint.files.reading import decode, read_source
from readlint.output.close_reading import CloseReading, read_closely
from readlint.prose.limits import MAX_SIZE
from readlint.prose.markups import MARKUPS, markup_for

markup_option = choice_option("--markup", MARKUPS, "Read the text as this, not as Markdown.")


def read_given(argument: str, name: str, flags: Flags) -> list[CloseReading]:
    """The sentences in one argument, of which there is at least one."""
    discovery = Discovery(flags)
    if _names_a_file(argument):
        name, path = argument, Path(argument)
        try:
            source = read_source(path)
        except ReadlintError as error:
            raise ReadlintError(f"{name}: {error}") from error
        settings, markup = discovery.settings_for(path), discovery.markup_for(path)
    else:
        source = decode(sys.stdin.buffer.read(MAX_SIZE + 1)) if argument == "-" else argument
        settings, markup = discovery.settings_in(Path.cwd()), flags.markup
    settings = replace(settings, check_quotes=True)
    file = check_document(source, markup or "markdown", settings, with_rewrites=True)
    if not file.sentences and markup is None and source[:1].isspace():
        # Text that is pasted from a list item is indented, which Markdown takes for code.
        file = check_document(dedent(source), "markdown", settings, with_rewrites=True)
    if not file.sentences:
        raise ReadlintError(f"{name} has no sentence to score: {_why_nothing(file)}")
    return read_closely(file)


def _names_a_file(argument: str) -> bool:
    """One word with a document's extension is a file name, even if it is mistyped."""
    if len(argument.split()) == 1 and markup_for(argument):
        return True
    # Unlike `Path.is_file`, this takes a text that is too long for a name. A pipe counts as a file.
    return os.path.exists(argument) and not os.path.isdir(argument)  # noqa: PTH110, PTH112


def _why_nothing(file: FileResult) -> str:
    if file.foreign_paragraphs:
        return "it is not in English"
    if not file.source.strip():
        return "it is empty"
    return file.skip_reason or "headings and code are not scored"
