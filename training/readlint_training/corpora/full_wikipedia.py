"""The whole Wikipedia corpora that the papers used, for those who have them."""

from collections.abc import Iterator
from pathlib import Path

from readlint.errors import ReadlintError
from readlint_training.corpora.folder import read_lines
from readlint_training.corpora.pairs import Pair, aligned_lines, from_tokenized


def full_wikipedia(data: Path, path: Path) -> list[Pair]:
    """A folder of either of Kauchak's releases, or a file of Hwang's alignments."""
    return from_tokenized(data, _kauchak(path) if path.is_dir() else _hwang(path))


def _kauchak(folder: Path) -> Iterator[tuple[str, str]]:
    sides = [
        (hard, easy)
        for hard in sorted(folder.glob("normal*"))
        if (easy := hard.with_name(hard.name.replace("normal", "simple", 1))).is_file()
    ]
    if not sides:
        raise ReadlintError(f"{folder} has no files named normal* and simple* that belong together")
    for side in sides:
        for hard_line, easy_line in aligned_lines(*side):
            # The second release puts the article's title and a paragraph number first.
            yield hard_line.rpartition("\t")[2], easy_line.rpartition("\t")[2]


def _hwang(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(read_lines(path), 1):
        match line.split("\t"):
            case [hard, easy] | [hard, easy, _]:
                yield hard, easy
            case _ if line.strip():
                raise ReadlintError(
                    f"{path}:{number}: expected a sentence, a tab and its simple version"
                )
