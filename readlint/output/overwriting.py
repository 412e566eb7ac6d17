"""Keep `--output-file` from replacing a document."""

import re
from contextlib import suppress
from pathlib import Path

from readlint.checking.findings import Run
from readlint.errors import ReadlintError

REPORT_MARK = "<!-- readlint: ignore-file because readlint wrote this report -->"

# A `.txt` or `.html` file from an earlier run is read as a document, and may be written again.
_EARLIER_OUTPUT = re.compile(
    "|".join(
        [
            r"\s*\Z",
            r".*:\d+:\d+: ",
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
    if output_file is None or not output_file.is_file():
        return
    for file in run.files:
        # Standard input has a name, but need not have a file.
        with suppress(OSError):
            if output_file.samefile(file.path) and not _EARLIER_OUTPUT.match(file.source):
                raise ReadlintError(
                    f"--output-file would overwrite the document {file.path}: choose another name"
                )
