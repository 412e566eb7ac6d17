"""GitLab's Code Quality report."""

from hashlib import sha256

from readlint.checking.findings import Run
from readlint.output.ci_paths import repository_paths
from readlint.output.json_format import Json
from readlint.output.listing import Findings
from readlint.output.phrases import paragraph

_SEVERITIES = {"info": "info", "warning": "minor", "error": "major"}


def code_quality_report(run: Run, findings: Findings) -> list[Json]:
    paths = repository_paths(run)
    return [
        {
            "check_name": finding.rule,
            "description": paragraph(finding, file.target),
            "severity": _SEVERITIES[finding.severity],
            "fingerprint": _fingerprint(paths[file.path], finding.fingerprint),
            "location": {
                "path": paths[file.path],
                "lines": {"begin": finding.line, "end": finding.end_line},
            },
        }
        for file, finding in findings
    ]


def _fingerprint(path: str, within_file: str) -> str:
    # GitLab shows one finding for each fingerprint, in the whole project.
    return sha256(f"{path}\0{within_file}".encode("utf-8", "replace")).hexdigest()[:32]
