"""Findings as diagnostics. They are plain data, because every edit sends all of them again."""

from collections.abc import Iterator
from typing import Any

from lsprotocol.types import DiagnosticSeverity

from readlint.checking.findings import Finding
from readlint.spans import Span
from readlint_server.positions import Positions

SOURCE = "readlint"

_SEVERITIES = {
    "info": DiagnosticSeverity.Information,
    "warning": DiagnosticSeverity.Warning,
    "error": DiagnosticSeverity.Error,
}


def finding_diagnostic(finding: Finding, uri: str, positions: Positions) -> dict[str, Any]:
    return {
        "range": positions.plain_range(finding.span),
        "severity": _SEVERITIES[finding.severity].value,
        "source": SOURCE,
        "code": finding.rule,
        "message": finding.message,
        "relatedInformation": [
            {"location": {"uri": uri, "range": positions.plain_range(span)}, "message": message}
            for span, message in _words_responsible(finding)
        ],
    }


def failure_diagnostic(reason: str, positions: Positions) -> dict[str, Any]:
    """Not a pop-up: half-typed front matter fails at every keystroke."""
    return {
        "range": positions.plain_range(positions.first_line()),
        "severity": DiagnosticSeverity.Error.value,
        "source": SOURCE,
        "message": f"not checked: {reason}",
    }


def _words_responsible(finding: Finding) -> Iterator[tuple[Span, str]]:
    for cause in finding.causes:
        if not cause.spans:
            yield finding.span, cause.message
        # A message lists all its words, which is too much to repeat at each one.
        for index, (span, words) in enumerate(zip(cause.spans, cause.words, strict=True)):
            if cause.kind == "uncommon-words":
                yield span, f'Uncommon word: "{words}".'
            else:
                yield span, f'And here: "{words}".' if index else cause.message
