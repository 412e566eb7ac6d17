"""Find the configuration of a file, and answer what is in force for it."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from readlint.config.file import Config, find_config, read_config
from readlint.config.flags import Flags
from readlint.config.paths import absolute_path, shown_path
from readlint.config.patterns import Patterns
from readlint.config.project import Project
from readlint.config.settings import BASELINE_NAME, Settings
from readlint.errors import ReadlintError
from readlint.files.walking import is_document
from readlint.prose.markups import markup_for

__all__ = ["Discovery", "Flags"]


class Discovery:
    """Reads each configuration once: make a new one to see a change. Paths need not exist."""

    def __init__(
        self, flags: Flags | None = None, folders: Iterable[Path] = (), here: Path | None = None
    ) -> None:
        """`folders` are those that the user named. Each can stand in for a missing root.

        `here` takes the place of the current folder, for an editor with several.
        """
        self._flags = flags or Flags()
        self._here = here or Path.cwd()
        self._folders = [self._here, *map(absolute_path, folders)]
        self._exclude = Patterns(self._here, self._flags.exclude)
        self._chosen = self._chosen_projects()
        self._configured: dict[Path, Project | None] = {}
        self._unconfigured: dict[Path, Project] = {}
        self._lineages: dict[Path, list[Project]] = {}
        self._flagged: dict[int, tuple[Settings, Settings]] = {}

    def settings_for(self, path: Path) -> Settings:
        path = absolute_path(path)
        return self._with_flags(self._project_in(path.parent).settings_for(path))

    def settings_in(self, folder: Path) -> Settings:
        """The settings of a folder, without the overrides for some of its files."""
        return self._with_flags(self._project_in(absolute_path(folder)).settings)

    def markup_for(self, path: Path) -> str | None:
        return self.settings_for(path).markup or markup_for(path)

    def is_excluded(self, path: Path) -> bool:
        """Whether a file or folder is left out even when it is named."""
        path = absolute_path(path)
        is_folder = os.path.isdir(path)  # noqa: PTH112
        if self._exclude.match(path, is_folder=is_folder):
            return True
        # From the outside in, so that an excluded folder's own configuration is never read.
        projects = self._projects_down_to(path.parent)
        if any(project.exclude.match(path, is_folder=is_folder) for project in projects):
            return True
        include = self._project_in(path.parent).include
        return not (is_folder or include is None or include.match(path))

    def is_wanted(self, path: Path) -> bool:
        """Whether a file that is not excluded is checked when its folder is named."""
        path = absolute_path(path)
        project = self._project_in(path.parent)
        if path == project.settings.glossary_file:
            return False
        return bool(
            is_document(path)
            or project.settings_for(path).markup
            or (project.include and project.include.spell_out(path))
        )

    def _with_flags(self, settings: Settings) -> Settings:
        # Files with the same settings share one object, so that work on it is done once.
        if id(settings) not in self._flagged:
            self._flagged[id(settings)] = settings, self._flags.over(settings)
        return self._flagged[id(settings)][1]

    def _chosen_projects(self) -> dict[Path, Project]:
        """By the folder at which their patterns start: that of `--config`, then the current one."""
        if self._flags.config is None:
            return {}
        path = absolute_path(self._flags.config)
        config = read_config(path)
        if config is None:
            raise ReadlintError(f"{shown_path(path)} has no [tool.readlint] table")
        return {root: Project(root, config, path) for root in (path.parent, self._here)}

    def _projects_down_to(self, folder: Path) -> Iterator[Project]:
        """Each project from the current folder's down to this one's, read as it is reached."""
        if folder not in self._lineages:
            between = [above for above in folder.parents if above.is_relative_to(self._here)]
            lineage: dict[Project, None] = {}
            for project in map(self._project_in, [*reversed(between), folder]):
                lineage[project] = None
                yield project
            self._lineages[folder] = list(lineage)
        else:
            yield from self._lineages[folder]

    def _project_in(self, folder: Path) -> Project:
        if self._chosen:
            # A configuration in a folder such as .github is about the files outside that folder.
            return self._chosen[next(filter(folder.is_relative_to, self._chosen), self._here)]
        project = None if self._flags.isolated else self._nearest(folder)
        if project is None and folder not in self._unconfigured:
            self._unconfigured[folder] = Project(self._root_of(folder), Config())
        return project or self._unconfigured[folder]

    def _nearest(self, folder: Path) -> Project | None:
        if folder not in self._configured:
            if found := find_config(folder):
                self._configured[folder] = Project(folder, found[1], found[0])
            else:
                is_top = folder == folder.parent
                self._configured[folder] = None if is_top else self._nearest(folder.parent)
        return self._configured[folder]

    def _root_of(self, folder: Path) -> Path:
        for above in (folder, *folder.parents):
            if any(os.path.exists(above / name) for name in (BASELINE_NAME, ".git")):  # noqa: PTH110
                return above
        return next((named for named in self._folders if folder.is_relative_to(named)), folder)
