"""Bring together all that the reader model is fitted to."""

from pathlib import Path

from readlint.features.featurizers import Featurizers
from readlint.words.spelling import Shape
from readlint_training.corpora import gaze
from readlint_training.corpora.levels import Levelled
from readlint_training.reader.encoding import encode_gaze, encode_sentences
from readlint_training.reader.examples import training_examples
from readlint_training.reader.fitting import TrainingSet
from readlint_training.reader.teaching import taught_levels
from readlint_training.reader.word_inputs import gather_word_inputs
from readlint_training.words.lexicon import load_lexicon

_MOST_NAMES = 2


def gather_training_set(data: Path, work: Path) -> TrainingSet:
    featurizers = Featurizers.load(work / "featurizers")
    examples = training_examples(data, _with_few_names(featurizers, taught_levels(work)))
    texts = examples.texts()
    return TrainingSet(
        examples,
        texts,
        encode_sentences(featurizers, texts),
        encode_gaze(featurizers, {"provo": gaze.provo(data), "zuco": gaze.zuco(data)}),
        gather_word_inputs(data, load_lexicon(work), featurizers.words.norms),
    )


def _with_few_names(featurizers: Featurizers, rows: list[Levelled]) -> list[Levelled]:
    """A teacher finds rare names hard. The reader may not, and would blame the other words."""
    counts = (
        count
        for _, analysis in featurizers.analyse_texts(row.text for row in rows)
        for count in analysis.batch.sum(analysis.is_name & (analysis.words.shapes < Shape.NUMBER))
    )
    return [row for row, count in zip(rows, counts, strict=True) if count <= _MOST_NAMES]
