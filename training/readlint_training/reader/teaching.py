"""The sentences that the teachers rate, and the levels that they give, kept in the work folder."""

import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import msgspec
from scipy.stats import spearmanr

from readlint.errors import ReadlintError
from readlint.files.writing import replace_file
from readlint_training.corpora import levels, pairs
from readlint_training.corpora.levels import Levelled
from readlint_training.reader.pool import is_prose, pool_sentences
from readlint_training.reader.teacher import fine_tune

TEACHERS = ("sentence-transformers/all-MiniLM-L6-v2", "intfloat/e5-small-v2")

_FOLDER = "taught"
_MOST_WORDS = 30  # As in CEFR-SP. The teachers have seen nothing longer.


def teach(data: Path, work: Path, name: str, epochs: int, count: int) -> float:
    """Have one teacher rate `count` sentences. Returns its Spearman on the development split."""
    path = work / _FOLDER / name.strip("/").replace("/", "--")
    checkpoint = Path(f"{path}-{epochs}.pt")
    teacher = fine_tune(name, levels.cefr_sp(data, "train"), epochs, checkpoint)
    texts = _encyclopedia_sentences(data, count)
    rated = dict(zip(texts, teacher.levels(texts), strict=True))
    replace_file(Path(f"{path}.json"), msgspec.json.encode(rated))
    held_out, wanted = zip(*levels.cefr_sp(data, "dev"), strict=True)
    return float(spearmanr(teacher.levels(held_out), wanted).statistic)


def taught_levels(work: Path) -> list[Levelled]:
    """The mean of the teachers' levels for each sentence."""
    given = defaultdict(list)
    for path in sorted((work / _FOLDER).glob("*.json")):
        for text, level in msgspec.json.decode(path.read_bytes(), type=dict[str, float]).items():
            given[text].append(level)
    if not given:
        raise ReadlintError(
            f"{work} has no levels from a teacher: run `readlint-train reader teach`"
        )
    return [Levelled(text, fmean(own)) for text, own in given.items()]


def _encyclopedia_sentences(data: Path, count: int) -> Sequence[str]:
    """From English and Simple English Wikipedia, like those that people rated."""
    paired = filter(is_prose, pairs.both_sides(pairs.wikipedia(data)))
    found = dict.fromkeys([*paired, *pool_sentences(data, "wikipedia")])
    short = [text for text in found if len(text.split()) <= _MOST_WORDS]
    return random.Random(0).sample(short, min(count, len(short)))
