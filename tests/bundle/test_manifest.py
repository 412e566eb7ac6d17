import json
import shutil

import pytest

import readlint
from readlint.bundle.manifest import bundle_folder, checksum
from tests.sentences import HARD


@pytest.fixture
def bundle(tmp_path):
    return shutil.copytree(bundle_folder(None), tmp_path / "bundle")


def edit_manifest(bundle, **changes):
    path = bundle / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def replace_graph(bundle):
    (bundle / "reader.onnx").write_bytes(b"no graph")
    files = json.loads((bundle / "manifest.json").read_text())["files"]
    edit_manifest(bundle, files=files | {"reader.onnx": checksum(b"no graph")})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (shutil.rmtree, "No such file"),
        (lambda b: (b / "words.npy").unlink(), "words.npy: No such file"),
        (lambda b: (b / "parser.onnx").write_bytes(b"cut"), "parser.onnx is damaged"),
        (lambda b: (b / "manifest.json").write_text("{"), "manifest.json is damaged"),
        (lambda b: edit_manifest(b, format=99), "format 99"),
        (lambda b: edit_manifest(b, features=["charm"]), "lacks: charm"),
        (lambda b: edit_manifest(b, features=["sentence_length"] * 2), "cannot use"),
        (lambda b: edit_manifest(b, files={"../x": ""}), "outside it"),
        (replace_graph, "cannot use"),
    ],
)
def test_a_damaged_bundle_gives_one_line_with_the_cause(bundle, damage, cause):
    damage(bundle)
    with pytest.raises(readlint.ReadlintError, match=cause) as raised:
        readlint.score([HARD], model=bundle)
    assert "\n" not in str(raised.value)


def test_a_manifest_with_windows_line_ends_is_the_same_model(bundle):
    path = bundle / "manifest.json"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert readlint.score([HARD], model=bundle)[0].level == readlint.score([HARD])[0].level


def test_the_shipped_bundle_is_small_and_holds_only_data():
    files = list(bundle_folder(None).iterdir())
    assert sum(path.stat().st_size for path in files) <= 20_000_000
    assert {path.suffix for path in files} <= {".json", ".npy", ".onnx"}
