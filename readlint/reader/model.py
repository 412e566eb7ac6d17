"""A loaded bundle, which turns sentences into assessments."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from readlint.bundle.manifest import BundleError, Manifest, bundle_folder, read_manifest
from readlint.features.featurizers import FEATURIZER_FILES, Featurizers
from readlint.features.sentence_features import SENTENCE_FEATURES
from readlint.features.word_features import WORD_MEASURES
from readlint.reader.assessment import Assessment
from readlint.reader.reading import Reader, Reading
from readlint.words.glossary import NO_GLOSSARY, Glossary


@dataclass(frozen=True)
class Model:
    featurizers: Featurizers
    reader: Reader

    @property
    def manifest(self) -> Manifest:
        return self.reader.manifest

    def assess(self, texts: Iterable[str], glossary: Glossary = NO_GLOSSARY) -> list[Assessment]:
        """Assess each text as one sentence. One call for many is far faster than many calls."""
        return list(self.iter_assess(texts, glossary))

    def iter_assess(
        self, texts: Iterable[str], glossary: Glossary = NO_GLOSSARY
    ) -> Iterator[Assessment]:
        """The same in bounded memory, provided that the caller lets each assessment go."""
        for taken, analysis in self.featurizers.analyse_texts(texts, glossary):
            reading = Reading(self.reader, analysis)
            for index, text in enumerate(taken):
                yield Assessment(text, reading, index)


def load_model(folder: Path | None = None) -> Model:
    """Load a bundle, or the shipped one. It is loaded again only if it has changed."""
    return _load(bundle_folder(folder), read_manifest(folder).fingerprint)


@lru_cache(maxsize=4)
def _load(folder: Path, _fingerprint: str) -> Model:
    manifest = read_manifest(folder)
    unknown = {*manifest.features} - {*SENTENCE_FEATURES}
    if unknown := unknown | {*manifest.word_features} - {*WORD_MEASURES}:
        raise BundleError(folder, f"it needs a feature that this readlint lacks: {min(unknown)}")
    if unlisted := {*FEATURIZER_FILES} - {*manifest.files}:
        raise BundleError(folder, f"its manifest does not list {min(unlisted)}")
    try:
        return Model(Featurizers.load(folder), Reader.load(folder, manifest))
    except Exception as error:  # onnxruntime's errors share no narrower base class.
        raise BundleError(folder, error) from error
