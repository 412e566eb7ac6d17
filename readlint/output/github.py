"""GitHub Actions workflow commands, which show as annotations on a pull request."""

from collections.abc import Iterator

from readlint.checking.findings import Run
from readlint.output.ci_paths import repository_paths
from readlint.output.escaping import printable
from readlint.output.listing import Findings
from readlint.output.phrases import notes

_COMMANDS = {"info": "notice", "warning": "warning", "error": "error"}
_MESSAGE_ESCAPES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | {ord(":"): "%3A", ord(","): "%2C"}


def annotations(run: Run, findings: Findings) -> Iterator[str]:
    paths = repository_paths(run)
    for skipped in run.skipped:
        if skipped.is_failure:
            properties = {"title": "readlint", "file": paths[skipped.path]}
            yield _command("error", properties, [f"{skipped.path}: {skipped.reason}"])
    for file, finding in findings:
        properties = {
            "title": f"readlint ({finding.rule})",
            "file": paths[file.path],
            "line": str(finding.line),
            "endLine": str(finding.end_line),
        }
        # GitHub takes columns only for an annotation on one line.
        if finding.line == finding.end_line:
            properties |= {"col": str(finding.column), "endColumn": str(finding.end_column)}
        # The job's log shows the message without its properties, so it repeats the place.
        headline = f"{file.path}:{finding.line}:{finding.column}: {finding.message}"
        lines = [headline, *notes(finding.causes, finding.rewrites, file.target)]
        yield _command(_COMMANDS[finding.severity], properties, lines)


def _command(name: str, properties: dict[str, str], lines: list[str]) -> str:
    listed = ",".join(
        f"{key}={printable(value.translate(_PROPERTY_ESCAPES))}"
        for key, value in properties.items()
    )
    message = "\n".join(map(printable, lines)).translate(_MESSAGE_ESCAPES)
    return f"::{name} {listed}::{message}"
