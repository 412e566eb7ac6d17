import json
import os
from pathlib import Path

import jsonschema
import pytest

from readlint.checking.findings import Run, Skipped
from tests.output.runs import run_of
from tests.sentences import HARD, OTHER_HARD


@pytest.fixture(scope="module")
def validate():
    path = os.environ.get("READLINT_SARIF_SCHEMA")
    if not path:
        pytest.skip("needs the SARIF 2.1.0 JSON schema: set READLINT_SARIF_SCHEMA to its file")
    schema = json.loads(Path(path).read_text(encoding="utf-8-sig"))
    return jsonschema.Draft7Validator(schema, format_checker=jsonschema.FormatChecker()).validate


def results_of(output):
    return json.loads(output)["runs"][0]["results"]


def test_a_real_run_is_valid(cli, tmp_path, validate):
    (tmp_path / "a b.md").write_text(f"{HARD}\n\n{HARD}\n\n<!-- readlint: nonsense -->\n")
    (tmp_path / "binary.md").write_bytes(b"\0")
    log = json.loads(cli("check", "--format", "sarif").stdout)
    validate(log)
    [run] = log["runs"]
    assert {"hard-sentence", "invalid-suppression"} <= {one["ruleId"] for one in run["results"]}
    assert run["invocations"][0]["executionSuccessful"] is False

    run["results"][0]["level"] = "info"
    with pytest.raises(jsonschema.ValidationError):
        validate(log)


def test_fixes_notices_and_an_empty_run_are_valid(written, validate):
    files = run_of("We evict it.", words=["evict"], swap=("evict", "drop")).files
    validate(json.loads(written(Run(files, (Skipped("b", "c"),), ("A notice.",)), "sarif")))
    validate(json.loads(written(Run(), "sarif")))


def test_a_result_points_at_its_rule_its_words_and_its_fix(written):
    run = run_of("Hi. We evict it.", "We evict it.", ["evict"], swap=("evict", "drop"))
    [log] = json.loads(written(run, "sarif"))["runs"]
    [result] = log["results"]
    word = {"startLine": 1, "startColumn": 8, "endLine": 1, "endColumn": 13}
    assert log["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == "hard-sentence"
    assert result["locations"][0]["physicalLocation"]["region"]["startColumn"] == 5
    assert result["relatedLocations"][0]["physicalLocation"]["region"] == word
    assert result["fixes"][0]["artifactChanges"][0]["replacements"] == [
        {"deletedRegion": word, "insertedContent": {"text": "drop"}}
    ]


def test_a_path_is_a_uri_and_a_message_holds_no_link_or_placeholder(written):
    run = run_of("Text.", path="a b/é#1:2.md", message="[x](1) {0}")
    [result] = results_of(written(run, "sarif"))
    location = result["locations"][0]["physicalLocation"]["artifactLocation"]
    assert location == {"uri": "a%20b/%C3%A9%231%3A2.md", "uriBaseId": "%SRCROOT%"}
    assert result["message"]["text"] == r"\[x\](1) {{0}}."


def test_fingerprints_outlast_a_rewrap_and_tell_repeats_apart(cli, tmp_path):
    def fingerprints(source):
        (tmp_path / "a.md").write_text(source)
        output = cli("check", "--format", "sarif", "--select", "hard-sentence").stdout
        return [result["partialFingerprints"]["sentenceWords/v1"] for result in results_of(output)]

    before = fingerprints(f"{HARD}\n\n{HARD}")
    wrapped = HARD.replace(", ", ",\n")
    assert len(set(before)) == 2
    assert fingerprints(f"{OTHER_HARD}\n\n{wrapped}\n\n{HARD}")[1:] == before
