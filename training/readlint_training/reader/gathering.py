"""Bring together all that the reader model is fitted to."""

from pathlib import Path

from readlint.features.featurizers import Featurizers
from readlint_training.corpora import gaze
from readlint_training.reader.encoding import encode_gaze, encode_sentences
from readlint_training.reader.examples import training_examples
from readlint_training.reader.fitting import TrainingSet
from readlint_training.reader.teaching import taught_levels, taught_vectors
from readlint_training.reader.word_inputs import gather_word_inputs
from readlint_training.words.lexicon import load_lexicon


def gather_training_set(data: Path, work: Path) -> TrainingSet:
    featurizers = Featurizers.load(work / "featurizers")
    examples = training_examples(data, taught_levels(work))
    lexicon = load_lexicon(work)
    texts = examples.texts()
    return TrainingSet(
        examples,
        texts,
        encode_sentences(featurizers, texts),
        encode_gaze(featurizers, {"provo": gaze.provo(data), "zuco": gaze.zuco(data)}),
        gather_word_inputs(data, lexicon, featurizers.words.norms, taught_vectors(work, lexicon)),
    )
