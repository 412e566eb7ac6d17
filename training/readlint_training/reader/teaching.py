"""The sentences that the teachers rate, and all that they pass on, kept in the work folder."""

import io
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr
from sklearn.decomposition import PCA

from readlint.errors import ReadlintError
from readlint.features.featurizers import Featurizers
from readlint.files.writing import replace_file
from readlint.words.spelling import Shape
from readlint_training.corpora import levels, pairs
from readlint_training.corpora.levels import Levelled
from readlint_training.reader.pool import is_prose, pool_sentences
from readlint_training.reader.teacher import fine_tune
from readlint_training.words.lexicon import Lexicon, load_lexicon

TEACHERS = ("sentence-transformers/all-MiniLM-L6-v2", "intfloat/e5-small-v2")

_FOLDER = "taught"
_MOST_WORDS = 30  # As in CEFR-SP. The teachers have seen nothing longer.
_MOST_NAMES = 1
_VECTOR_WIDTH = 128
_COMMON_WORDS = 30_000


def sentences_to_rate(data: Path, work: Path, count: int) -> list[str]:
    return list(islice(_with_few_names(work, _encyclopedia_sentences(data)), count))


def teach(data: Path, work: Path, name: str, epochs: int, texts: Sequence[str]) -> float:
    """Have one teacher rate the texts. Returns its Spearman on the development split."""
    words = load_lexicon(work).words
    path = work / _FOLDER / name.strip("/").replace("/", "--")
    checkpoint = Path(f"{path}-{epochs}.pt")
    teacher = fine_tune(name, levels.cefr_sp(data, "train"), epochs, checkpoint)
    np.savez(saved := io.BytesIO(), words=words, vectors=teacher.word_vectors(words.tolist()))
    replace_file(Path(f"{path}.npz"), saved.getvalue())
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


def taught_vectors(work: Path, lexicon: Lexicon) -> NDArray[Any]:
    """The teachers' vectors for the lexicon's words, joined and cut to their main directions."""
    saved = [np.load(path) for path in sorted((work / _FOLDER).glob("*.npz"))]
    if not saved or not all(np.array_equal(one["words"], lexicon.words) for one in saved):
        raise ReadlintError(
            f"{work} has no teacher's vectors for these words: run `readlint-train reader teach`"
        )
    joined = np.hstack([one["vectors"] for one in saved], dtype=np.float32)
    directions = PCA(min(_VECTOR_WIDTH, joined.shape[1]), random_state=0)
    return np.asarray(directions.fit(joined[:_COMMON_WORDS]).transform(joined))


def _encyclopedia_sentences(data: Path) -> list[str]:
    """From English and Simple English Wikipedia, like those that people rated. Shuffled."""
    paired = filter(is_prose, pairs.both_sides(pairs.wikipedia(data)))
    found = dict.fromkeys([*paired, *pool_sentences(data, "wikipedia")])
    short = [text for text in found if len(text.split()) <= _MOST_WORDS]
    return random.Random(0).sample(short, len(short))


def _with_few_names(work: Path, texts: Iterable[str]) -> Iterator[str]:
    """A teacher finds rare names harder than the reader may, which would blame the other words."""
    for taken, analysis in Featurizers.load(work / "featurizers").analyse_texts(texts):
        names = analysis.batch.sum(analysis.is_name & (analysis.words.shapes < Shape.NUMBER))
        yield from compress(taken, names <= _MOST_NAMES)
