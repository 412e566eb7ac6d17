"""The reader model's graphs, and their results for one batch."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from readlint.bundle.manifest import GAZE_FILE, READER_FILE, Manifest
from readlint.bundle.runtime import Network, start_network
from readlint.features.analysis import Analysis
from readlint.features.sentence_features import SENTENCE_FEATURES, sentence_matrix
from readlint.features.word_features import word_matrix
from readlint.levels import LOWEST_LEVEL
from readlint.syntax.tagset import LABELS, TAGS
from readlint.tokens.batch import Floats


@dataclass(frozen=True)
class Reader:
    manifest: Manifest
    score: Network
    """`features` [sentence, feature] to scores, and perhaps causes [sentence, cause]."""
    gaze: Network | None
    """`features` [word, feature] to first-pass, go-past and total times [word, 3], in ms."""

    @classmethod
    def load(cls, folder: Path, manifest: Manifest) -> "Reader":
        score = start_network((folder / READER_FILE).read_bytes())
        # A graph that does not fit its manifest should fail now, not in the middle of a run.
        outputs = score(features=np.ones((1, len(manifest.features)), np.float32))
        if manifest.causes and outputs[-1].shape != (1, len(manifest.causes)):
            raise ValueError(f"{READER_FILE} does not give the causes that the manifest lists")
        if not manifest.word_features:
            return cls(manifest, score, None)
        gaze = start_network((folder / GAZE_FILE).read_bytes())
        gaze(features=np.ones((1, len(manifest.word_features)), np.float32))
        return cls(manifest, score, gaze)


class Reading:
    """What a batch's assessments share. Anything beyond levels is worked out once, on demand."""

    def __init__(self, reader: Reader, analysis: Analysis) -> None:
        self.reader = reader
        self.analysis = analysis
        manifest = reader.manifest
        self._outputs = reader.score(features=sentence_matrix(analysis, manifest.features))
        scores = self._outputs[0].reshape(-1).astype(np.float64)
        levels = manifest.calibration.slope * scores + manifest.calibration.intercept
        levels = np.maximum(levels, LOWEST_LEVEL)
        grades = np.maximum(manifest.grades.slope * levels + manifest.grades.intercept, 0)
        self.levels: list[float] = levels.tolist()
        self.grades: list[float] = grades.tolist()
        self.word_counts: list[int] = analysis.word_counts.tolist()
        self._offsets: list[int] = analysis.batch.offsets.tolist()

    def tokens(self, sentence: int) -> slice:
        return slice(self._offsets[sentence], self._offsets[sentence + 1])

    def contributions(self, sentence: int) -> dict[str, float]:
        manifest = self.reader.manifest
        if not manifest.causes:
            return {}
        levels = manifest.calibration.slope * self._outputs[-1][sentence]
        return dict(zip(manifest.causes, levels.tolist(), strict=True))

    def word_times(self, sentence: int) -> Floats | None:
        if self._times is None:
            return None
        first = self._first_words[sentence]
        return self._times[first : first + self.word_counts[sentence]]

    @cached_property
    def features(self) -> Floats:
        return sentence_matrix(self.analysis, list(SENTENCE_FEATURES))

    @cached_property
    def parse_columns(self) -> tuple[list[str], list[int], list[str], list[bool]]:
        """Every token's tag, head within its sentence, label, and whether it starts a word."""
        trees, batch = self.analysis.trees, self.analysis.batch
        return (
            np.array(TAGS, object)[trees.tags].tolist(),
            (trees.heads - batch.starts[batch.sentence_ids]).tolist(),
            np.array(LABELS, object)[trees.labels].tolist(),
            self.analysis.words.starts_word.tolist(),
        )

    @cached_property
    def _first_words(self) -> list[int]:
        return [0, *np.cumsum(self.word_counts).tolist()]

    @cached_property
    def _times(self) -> Floats | None:
        if self.reader.gaze is None:
            return None
        word_ids = np.cumsum(self.analysis.words.starts_word) - 1
        names = self.reader.manifest.word_features
        features = word_matrix(self.analysis, names, word_ids, self._first_words[-1])
        return self.reader.gaze(features=features)[0]
