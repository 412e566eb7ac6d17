"""What a rule is. Its one description feeds help, hovers, SARIF and the docs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from readlint.levels import Target
from readlint.reader.results import Cause

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

Severity = Literal["info", "warning", "error"]
SEVERITIES: tuple[Severity, ...] = ("info", "warning", "error")


@dataclass(frozen=True, slots=True)
class Hit:
    message: str
    causes: tuple[Cause, ...]


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    summary: str
    """One line."""
    explanation: str
    """Markdown: what it finds, why that is hard to read, and an example with its rewrite."""
    severity: Severity
    is_on_by_default: bool
    check: Callable[["Assessment", Target], Hit | None]
