"""Bring together all that the reader model is fitted to."""

import random
from dataclasses import replace
from pathlib import Path

import msgspec

from readlint.features.featurizers import Featurizers
from readlint_training.corpora import gaze
from readlint_training.corpora.levels import Levelled
from readlint_training.reader.encoding import encode_gaze, encode_sentences
from readlint_training.reader.examples import TEACHER, training_examples
from readlint_training.reader.fitting import TrainingSet
from readlint_training.reader.pool import POOL_SOURCES, pool_sentences
from readlint_training.reader.word_inputs import gather_word_inputs
from readlint_training.words.lexicon import load_lexicon

_TEACHER_FILE = "teacher-levels.json"
_MOST_PER_SOURCE = {"wikipedia": 28_000, "government": 8_000, "18f": 3_000}
_USUALLY_AT_MOST = 7_000


def gather_training_set(data: Path, work: Path) -> TrainingSet:
    """With the teacher's levels, if `save_teacher_levels` has left any in `work`."""
    featurizers = Featurizers.load(work / "featurizers")
    examples = training_examples(data)
    if (path := work / _TEACHER_FILE).exists():
        taught = msgspec.json.decode(path.read_bytes(), type=list[Levelled])
        examples = replace(examples, levels=examples.levels | {TEACHER: taught})
    texts = examples.texts()
    return TrainingSet(
        examples,
        texts,
        encode_sentences(featurizers, texts),
        encode_gaze(featurizers, {"provo": gaze.provo(data), "zuco": gaze.zuco(data)}),
        gather_word_inputs(data, load_lexicon(work), featurizers.words.norms),
    )


def sentences_to_teach(data: Path) -> list[str]:
    sentences = [
        sentence
        for source in POOL_SOURCES
        for sentence in pool_sentences(data, source)[
            : _MOST_PER_SOURCE.get(source, _USUALLY_AT_MOST)
        ]
    ]
    random.Random(0).shuffle(sentences)
    return sentences


def save_teacher_levels(work: Path, levels: list[Levelled]) -> None:
    (work / _TEACHER_FILE).write_bytes(msgspec.json.encode(levels))
