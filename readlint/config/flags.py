"""What the command line, or an editor, sets over the configuration."""

from dataclasses import dataclass, replace
from pathlib import Path

from readlint.config.paths import absolute_path
from readlint.config.settings import Settings
from readlint.levels import Target
from readlint.rules import RULES
from readlint.rules.rule import Severity
from readlint.words.glossary import Glossary


@dataclass(frozen=True, slots=True)
class Flags:
    """Paths and patterns start at the current folder."""

    target: Target | None = None
    model: Path | None = None
    config: Path | None = None
    """The one configuration for every file."""
    isolated: bool = False
    """Read no configuration."""
    glossary: tuple[str, ...] = ()
    """More terms."""
    markup: str | None = None
    exclude: tuple[str, ...] = ()
    select: tuple[str, ...] = ()
    extend_select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    fail_on: Severity | None = None
    max_hard_share: float | None = None
    baseline: Path | None = None
    no_baseline: bool = False

    def over(self, settings: Settings) -> Settings:
        names = (*(self.select or settings.rules), *self.extend_select)
        baseline = absolute_path(self.baseline) if self.baseline else settings.baseline
        share = self.max_hard_share
        return replace(
            settings,
            target=self.target or settings.target,
            model=absolute_path(self.model) if self.model else settings.model,
            glossary=Glossary([*settings.glossary.terms, *self.glossary]),
            markup=self.markup or settings.markup,
            rules={
                name: settings.rules.get(name, RULES[name].severity)
                for name in names
                if name not in self.ignore
            },
            fail_on=self.fail_on or settings.fail_on,
            max_hard_share=settings.max_hard_share if share is None else share,
            baseline=None if self.no_baseline else baseline,
        )
