"""Document text and file names stay text in every format."""

import json
import re

import pytest

from readlint.checking.findings import Run, Skipped
from readlint.output.escaping import printable
from readlint.output.formats import CHECK_FORMATS, write_check
from tests.output.runs import run_of

AWKWARD = [
    "a\x1b[2Jb",
    "a\x9b2Jb",
    "a\x07\x08\x7fb",
    "a\u202eb",
    "a\u2028b",
    "a\udcffb",
    "::stop-commands::x",
    "  ::add-mask::x",
    "a\n::add-mask::x",
    "a\r::add-mask::x",
    "a ##[add-mask]x",
    "a ###vso[task.complete]x",
    "word " * 20 + "::add-mask::x " * 20,
]


@pytest.mark.parametrize("format", CHECK_FORMATS)
@pytest.mark.parametrize("text", AWKWARD)
def test_nothing_acts_on_a_terminal_or_a_ci_log(capsys, text, format):
    files = run_of(text, words=[text], path=text, message=text, swap=(text, text)).files
    skipped = (Skipped(text, text), Skipped(text, text, is_failure=True))
    write_check(Run(files, skipped, notices=(text,)), format)
    output = "".join(capsys.readouterr())
    assert all(line.isprintable() for line in output.split("\n"))
    for line in output.split("\n"):
        if not re.match(r"::(warning|error) title=readlint", line):
            assert not line.lstrip().startswith("::")
        assert not re.search(r"##\w*\[", line)


@pytest.mark.parametrize("text", [text for text in AWKWARD if "\udcff" not in text])
def test_json_keeps_the_exact_text(written, text):
    [file] = json.loads(written(run_of(text, path=text), "json"))["files"]
    assert file["path"] == file["findings"][0]["text"] == text


@pytest.mark.parametrize("text", ["std::fmt", "#[derive(Debug)]", "## A [link]", "naïve “é” 👩‍💻"])
def test_ordinary_text_is_left_alone(text):
    assert printable(text) == text
