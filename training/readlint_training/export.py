"""Write a model bundle: graphs, tables and a manifest, with no pickle and no code."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from readlint.bundle.manifest import (
    FORMAT,
    GAZE_FILE,
    MANIFEST_FILE,
    READER_FILE,
    Calibration,
    Manifest,
    bundle_folder,
    checksum,
    read_manifest,
)
from readlint.errors import ReadlintError
from readlint.features.featurizers import FEATURIZER_FILES
from readlint.words.table import DIFFICULTY_FILE


class GazeGraph(NamedTuple):
    graph: bytes
    features: Sequence[str]


def write_bundle(
    folder: Path,
    *,
    name: str,
    reader: bytes,
    features: Sequence[str],
    calibration: Calibration,
    featurizers_from: Path | None = None,
    difficulties: bytes | None = None,
    grades: Calibration | None = None,
    causes: Sequence[str] = (),
    gaze: GazeGraph | None = None,
) -> None:
    """Write a bundle, by default with the shipped model's featurizers and its link to grades."""
    if folder.is_dir() and any(folder.iterdir()) and not (folder / READER_FILE).exists():
        raise ReadlintError(f"{folder} holds other files: name a new folder for the bundle")
    source = bundle_folder(featurizers_from)
    contents = {file: (source / file).read_bytes() for file in FEATURIZER_FILES}
    contents[READER_FILE] = reader
    if difficulties:
        contents[DIFFICULTY_FILE] = difficulties
    if gaze:
        contents[GAZE_FILE] = gaze.graph
    manifest = Manifest(
        format=FORMAT,
        name=name,
        features=tuple(features),
        calibration=calibration,
        grades=grades or read_manifest().grades,
        causes=tuple(causes),
        word_features=tuple(gaze.features) if gaze else (),
        files={file: checksum(content) for file, content in sorted(contents.items())},
    )
    contents[MANIFEST_FILE] = msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"
    folder.mkdir(parents=True, exist_ok=True)
    # Running programs map these files into memory, so each is replaced, never written over.
    for file, content in contents.items():
        (folder / f"{file}.part").write_bytes(content)
    for file in contents:
        (folder / f"{file}.part").replace(folder / file)
