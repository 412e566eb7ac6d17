"""Which corpora there are, where each is pinned, and what its files must hash to."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from readlint.errors import ReadlintError


@dataclass(frozen=True)
class Corpus:
    name: str
    repository: str
    """`owner/name` on GitHub, and the corpus's place in the data folder."""
    commit: str
    credit: str
    licence: str
    checksums: dict[str, str]
    """SHA-256 by path within the repository."""
    groups: Sequence[str] = ()
    evaluation_only: bool = False


def read_catalogue() -> list[Corpus]:
    folder = files(__package__)
    checksums: dict[str, dict[str, str]] = {}
    for line in (folder / "checksums.txt").read_text("utf-8").splitlines():
        checksum, path = line.split("  ", 1)
        owner, name, within = path.split("/", 2)
        checksums.setdefault(f"{owner}/{name}", {})[within] = checksum
    entries = tomllib.loads((folder / "corpora.toml").read_text("utf-8"))
    return [
        Corpus(name=name, checksums=checksums[entry["repository"]], **entry)
        for name, entry in entries.items()
    ]


def choose(catalogue: Sequence[Corpus], names: Sequence[str]) -> list[Corpus]:
    """The corpora that the names or groups stand for. No names means all."""
    wanted = {name.lower() for name in names}
    known = {name for corpus in catalogue for name in (corpus.name, *corpus.groups)}
    if unknown := sorted(wanted - known):
        raise ReadlintError(f"unknown corpus {unknown[0]!r}: see `readlint-train fetch --list`")
    return [c for c in catalogue if not wanted or wanted.intersection((c.name, *c.groups))]
