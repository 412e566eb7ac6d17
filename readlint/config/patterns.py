"""Patterns that pick files: those of `.gitignore`, with `{a,b}` for a choice."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from readlint.errors import ReadlintError

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


class Patterns:
    def __init__(self, root: Path, patterns: Iterable[str]) -> None:
        self._root = root
        self._patterns = [one for pattern in patterns for one in _expanded(pattern, root)]
        self._spec = _compile(self._patterns)
        self._by_ending: dict[str, Patterns] = {}

    def match(self, path: Path, *, is_folder: bool = False) -> bool:
        """Outside the root, only the last part of an absolute `path` is matched."""
        if self._spec is None or path == self._root:
            return False
        # Path.relative_to would cost more than the matching.
        depth = len(self._root.parts)
        name = "/".join(path.parts[depth:]) if path.parts[:depth] == self._root.parts else path.name
        return self._spec.match_file(f"{name}/" if is_folder else name)

    def spell_out(self, path: Path) -> bool:
        """Whether a pattern asks for this kind of file, as `*.py` does and `src/` does not."""
        ending = path.suffix or path.name
        if ending not in self._by_ending:
            naming = [pattern for pattern in self._patterns if pattern.endswith(ending)]
            self._by_ending[ending] = Patterns(self._root, naming)
        return self._by_ending[ending].match(path)


def _expanded(pattern: str, root: Path) -> list[str]:
    # Windows users write backslashes, and file names seldom need them as escapes.
    pattern = pattern.strip().replace("\\", "/")
    sign, body = ("!", pattern[1:]) if pattern.startswith("!") else ("", pattern)
    if body.startswith("../"):
        raise ReadlintError(f'the pattern "{pattern}" points outside the folder that it starts at')
    for start in ("./", f"{root.as_posix()}/"):
        if f"{body}/".startswith(start):
            body = f"/{body[len(start) :] or '**'}"
    if "{" not in body:
        return [sign + body]
    import bracex

    try:
        return [sign + one for one in bracex.expand(body)]
    except bracex.ExpansionLimitException as error:
        raise ReadlintError(f'the pattern "{pattern}" has too many choices') from error


def _compile(patterns: list[str]) -> "GitIgnoreSpec | None":
    if not patterns:
        return None
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(patterns)
    except (ValueError, re.error) as error:
        raise ReadlintError(f"a pattern is not valid: {error}") from error
