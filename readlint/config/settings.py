"""What is in force for one document."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from readlint.levels import DEFAULT_TARGET, Target
from readlint.rules import RULES
from readlint.rules.rule import Severity
from readlint.words.glossary import Glossary

BASELINE_NAME = ".readlint-baseline.jsonl"


def default_rules() -> dict[str, Severity]:
    return {name: rule.severity for name, rule in RULES.items() if rule.is_on_by_default}


@dataclass(frozen=True, slots=True)
class Settings:
    """The defaults, then the configuration, then its overrides, then flags. Paths are absolute."""

    root: Path = field(default_factory=Path.cwd)
    """The configuration's folder; without one, the top of the repository."""
    target: Target = DEFAULT_TARGET
    rules: Mapping[str, Severity] = field(default_factory=default_rules)
    """The rules that are on."""
    glossary: Glossary = field(default_factory=Glossary)
    model: Path | None = None
    """A bundle's folder. None is the shipped model."""
    check_quotes: bool = True
    markup: str | None = None
    """Set where the file's extension should not decide."""
    fail_on: Severity = "warning"
    max_hard_share: float | None = None
    baseline: Path | None = None
    """Where the baseline is, or would be. None turns it off."""
    config_file: Path | None = None
    glossary_file: Path | None = None

    @property
    def files(self) -> tuple[Path, ...]:
        """The files to watch for a change of settings. The baseline may not exist yet."""
        return tuple(filter(None, (self.config_file, self.glossary_file, self.baseline)))
