"""One configuration, and what it means for each file below it."""

import os
from dataclasses import replace
from pathlib import Path

from readlint.config.file import Config, Override, Section
from readlint.config.paths import absolute_path, shown_path
from readlint.config.patterns import Patterns
from readlint.config.settings import BASELINE_NAME, Settings
from readlint.config.terms import read_terms
from readlint.errors import ReadlintError
from readlint.levels import Target
from readlint.rules import RULES
from readlint.words.glossary import Glossary


class Project:
    """Patterns start at `root`. All paths are absolute."""

    def __init__(self, root: Path, config: Config, config_file: Path | None = None) -> None:
        self._home = config_file.parent if config_file else root
        try:
            self.include = Patterns(root, config.include) if config.include else None
            self.exclude = Patterns(root, config.exclude)
            self._overrides = [(Patterns(root, one.files), one) for one in config.overrides]
            glossary_file = self._path(config.glossary_file)
            terms = read_terms(glossary_file) if glossary_file else []
        except ReadlintError as error:
            raise ReadlintError(f"{shown_path(config_file or root)}: {error}") from error
        defaults = Settings(
            root=root,
            glossary=Glossary(terms),
            model=self._path(config.model),
            baseline=self._path(config.baseline or BASELINE_NAME),
            config_file=config_file,
            glossary_file=glossary_file,
        )
        self.settings = _with_section(defaults, config)
        """Without the overrides."""
        self._overridden: dict[tuple[int, ...], Settings] = {}

    def settings_for(self, path: Path) -> Settings:
        matching = tuple(
            index for index, (files, _) in enumerate(self._overrides) if files.match(path)
        )
        if matching not in self._overridden:
            settings = self.settings
            for index in matching:
                settings = _with_section(settings, self._overrides[index][1])
            self._overridden[matching] = settings
        return self._overridden[matching]

    def _path(self, written: str | None) -> Path | None:
        if written is None:
            return None
        return absolute_path(self._home / os.path.expanduser(written.replace("\\", "/")))  # noqa: PTH111


def _with_section(settings: Settings, section: Section) -> Settings:
    rules = dict(settings.rules)
    for name, setting in section.rules.items():
        if setting == "off":
            rules.pop(name, None)
        else:
            rules[name] = RULES[name].severity if setting == "on" else setting
    terms = section.glossary
    quotes, share = section.check_quotes, section.max_hard_share
    return replace(
        settings,
        target=Target.parse(section.target) if section.target else settings.target,
        rules=rules,
        glossary=Glossary([*settings.glossary.terms, *terms]) if terms else settings.glossary,
        check_quotes=settings.check_quotes if quotes is None else quotes,
        markup=(isinstance(section, Override) and section.markup) or settings.markup,
        fail_on=section.fail_on or settings.fail_on,
        max_hard_share=settings.max_hard_share if share is None else share,
    )
