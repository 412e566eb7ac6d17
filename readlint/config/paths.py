"""The two forms of a path: the one that is compared, and the one that is shown."""

import os
from pathlib import Path


def absolute_path(path: Path | str) -> Path:
    """Without `..`. Links are not followed, so patterns match the names that the user sees."""
    if isinstance(path, Path) and path.is_absolute() and ".." not in path.parts:
        return path
    return Path(os.path.abspath(path))  # noqa: PTH100


def shown_path(path: Path | None) -> str:
    """From the current folder if the path is inside it, and with forward slashes."""
    if path is None:
        return "-"
    if not path.anchor and ".." not in path.parts:
        return path.as_posix()
    absolute, here = absolute_path(path), Path.cwd()
    return (absolute.relative_to(here) if absolute.is_relative_to(here) else path).as_posix()
