"""Keep `--output-file` from replacing a document."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from readlint.checking.findings import FileResult, Run
from readlint.errors import ReadlintError

REPORT_MARK = "<!-- Written by readlint report -->"

# A `.txt` or `.html` file from an earlier run is read as a document, and may be written again.
_EARLIER_OUTPUT = re.compile(
    "|".join(
        [
            r"\s*\Z",
            r".*:\d+:\d+: (?:(?:info|warning|error) [a-z-]+: |[ABC][12] \(level )",
            r".* \(target [\w-]+\)\n",
            r"::(?:notice|warning|error) title=readlint",
            r'\{\n  "(?:version|\$schema)": ',
            r'\[(?:\]\n\Z|\n  \{\n    "check_name")',
            rf"<!doctype html>\n{REPORT_MARK}",
        ]
    )
)


def refuse_to_overwrite(run: Run, output_file: Path | None) -> None:
    """Raise if `output_file` is a document that the run read."""
    for file in run.files:
        if _is_at(file, output_file) and not _EARLIER_OUTPUT.match(file.source):
            raise ReadlintError(
                f"--output-file would overwrite the document {file.path}: choose another name"
            )


def without_earlier_output(run: Run, output_file: Path | None) -> Run:
    """The run without what the last run wrote to `output_file`, which is no document."""
    files = (
        file
        for file in run.files
        if not (_is_at(file, output_file) and _EARLIER_OUTPUT.match(file.source))
    )
    return replace(run, files=tuple(files))


def _is_at(file: FileResult, output_file: Path | None) -> bool:
    # The output may not exist yet. Standard input has a name, but need not have a file.
    with suppress(OSError):
        return output_file is not None and output_file.samefile(file.path)
    return False
