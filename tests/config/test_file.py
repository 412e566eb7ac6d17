import json
import tomllib
from pathlib import Path

import jsonschema
import pytest

from readlint.config.schema import schema_text
from tests.sentences import EASY

SCHEMA_FILE = Path(__file__).parents[2] / "readlint.schema.json"
EVERY_KEY = """\
target = "grade-8"
include = ["docs"]
exclude = ["old"]
glossary = ["café"]
baseline = "accepted.jsonl"
check-quotes = false
fail-on = "error"
max-hard-share = 0.1

[rules]
hard-sentence = "error"

[[overrides]]
files = ["*.txt"]
markup = "rst"
"""
FAULTS = [
    ('targt = "B1"', 'unknown key "targt": did you mean "target"?'),
    ('fail_on = "error"', 'unknown key "fail_on": did you mean "fail-on"?'),
    ('target = "B3"', 'target cannot be "B3": did you mean "B'),
    ("target = 8", "target cannot be 8: "),
    ('fail-on = "warn"', 'fail-on cannot be "warn": did you mean "warning"?'),
    ('exclude = "old"', 'exclude must be a list in square brackets, not "old"'),
    ("glossary = [1]", "glossary[1] must be text in quotes, not 1"),
    ("max-hard-share = 10", "max-hard-share must be a share from 0 to 1, such as 0.1 for 10%"),
    ('check-quotes = "no"', 'check-quotes must be true or false, not "no"'),
    ('rules = {hard-sentense = "off"}', 'in rules: did you mean "hard-sentence"?'),
    ("rules = {hard-sentence = 0}", "cannot be 0: use error, info, off, on or warning"),
    ('select = ["hard-sentence"]', 'noun-stack = "off" under [rules]'),
    ('[overrides]\nfiles = ["a"]', "double brackets: [[overrides]]"),
    ('[[overrides]]\ntarget = "B1"', '"files" is missing in overrides[1]'),
    ('[[overrides]]\nfiles = ["a"]\nmarkup = "markdwn"', 'did you mean "markdown"?'),
]


@pytest.mark.parametrize(("text", "message"), FAULTS)
def test_a_fault_is_named_with_its_file_and_the_nearest_choice(workspace, text, message):
    workspace.write("docs/readlint.toml", text)
    workspace.write("docs/a.md", EASY)

    error = workspace.error("check")

    assert error.startswith("error: docs/readlint.toml: ")
    assert message in error
    assert not jsonschema.Draft7Validator(json.loads(schema_text())).is_valid(tomllib.loads(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("target = B1", "not valid TOML: Invalid value (at line 1"),
        ("target = “B1”", "use straight quotes"),
        ('[tool.readlint]\ntarget = "B1"', "put the keys at the top"),
        ('[rules]\ntarget = "B1"', 'move "target" above the first line in square brackets'),
        ('glossary-file = "gone.txt"', "gone.txt: cannot be read"),
        ('exclude = ["../x"]', "points outside"),
    ],
)
def test_other_slips_get_one_line(workspace, text, message):
    workspace.write("readlint.toml", text)

    assert message in workspace.error("check")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_file_is_read_however_it_was_saved(workspace, encoding, line_end):
    workspace.write("readlint.toml", EVERY_KEY)
    expected = workspace.run("check", "--show-settings").stdout
    assert 'glossary = ["café"]' in expected

    Path("readlint.toml").write_text(EVERY_KEY.replace(" =", "\u00a0="), encoding, newline=line_end)

    assert workspace.run("check", "--show-settings").stdout == expected


def test_published_schema_is_current_and_takes_every_key():
    assert SCHEMA_FILE.read_text("utf-8") == schema_text(), (
        "run: python -m readlint.config.schema > readlint.schema.json"
    )
    jsonschema.validate(tomllib.loads(EVERY_KEY), json.loads(schema_text()))
