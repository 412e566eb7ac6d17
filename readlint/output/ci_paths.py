"""CI servers match a finding to a file by its path from the top of the repository."""

from pathlib import Path

from readlint.checking.findings import Run


def repository_paths(run: Run) -> dict[str, str]:
    """That path for each one that the run shows. A file outside the repository keeps its own."""
    here = Path.cwd()
    top = next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)
    shown = [file.path for file in run.files if file.findings]
    shown += [skipped.path for skipped in run.skipped]
    return {path: _from_top(path, top) for path in shown}


def _from_top(path: str, top: Path) -> str:
    # Only the folder is resolved: a link to a document is a file of the repository itself.
    absolute = Path(path).parent.resolve() / Path(path).name
    return (absolute.relative_to(top) if absolute.is_relative_to(top) else absolute).as_posix()
