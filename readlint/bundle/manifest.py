"""A bundle's description of itself. Reading it loads neither numpy nor onnxruntime."""

import hashlib
from functools import lru_cache
from pathlib import Path

import msgspec

from readlint.errors import ReadlintError

FORMAT = 1
MANIFEST_FILE = "manifest.json"
READER_FILE = "reader.onnx"
GAZE_FILE = "gaze.onnx"


class BundleError(ReadlintError):
    def __init__(self, folder: Path, cause: object) -> None:
        super().__init__(folder, cause)

    def __str__(self) -> str:
        folder, cause = self.args
        return f"cannot use the model bundle {folder}: {' '.join(str(cause).split())}"


class Calibration(msgspec.Struct, frozen=True):
    """A straight line from one scale to another."""

    slope: float
    intercept: float


class Manifest(msgspec.Struct, frozen=True, kw_only=True):
    format: int
    name: str
    features: tuple[str, ...]
    """The columns of the reader graph's input."""
    calibration: Calibration
    """From the reader graph's score to a level."""
    grades: Calibration
    """From a level to a US school grade."""
    causes: tuple[str, ...] = ()
    """The columns of the reader graph's second output, if it has one."""
    word_features: tuple[str, ...] = ()
    """The columns of the gaze graph's input, if there is one."""
    files: dict[str, str]
    """The SHA-256 of every other file that is loaded."""

    @property
    def fingerprint(self) -> str:
        return checksum(msgspec.json.encode(self, order="sorted"))[:16]


class _Versioned(msgspec.Struct):
    format: int


def read_manifest(folder: Path | None = None) -> Manifest:
    """The manifest of a bundle whose files are all whole. No folder means the shipped bundle."""
    folder = bundle_folder(folder)
    try:
        states = ((path.name, path.stat()) for path in folder.iterdir())
        return _read(folder, frozenset((name, s.st_size, s.st_mtime_ns) for name, s in states))
    except OSError as error:
        where = "" if error.filename == str(folder) else f"{Path(error.filename).name}: "
        raise BundleError(folder, f"{where}{error.strerror}") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BundleError(folder, f"{MANIFEST_FILE} is damaged: {error}") from error


def bundle_folder(folder: Path | None) -> Path:
    if folder is not None:
        return Path(folder).absolute()
    import readlint_models

    return Path(readlint_models.__file__).parent / "bundle"


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@lru_cache(maxsize=8)
def _read(folder: Path, _state_of_files: object) -> Manifest:
    content = (folder / MANIFEST_FILE).read_bytes()
    if (found := msgspec.json.decode(content, type=_Versioned).format) != FORMAT:
        raise BundleError(folder, f"it has format {found}, and this readlint reads {FORMAT}")
    manifest = msgspec.json.decode(content, type=Manifest)
    for name, expected in manifest.files.items():
        if Path(name).name != name:
            raise BundleError(folder, f"{MANIFEST_FILE} names a file outside it: {name!r}")
        with (folder / name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != expected:
                raise BundleError(folder, f"{name} is damaged: its checksum does not match")
    return manifest
