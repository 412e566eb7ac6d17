import json
import re

import pytest

from tests.sentences import EASY, HARD, OTHER_HARD


def test_it_says_which_is_easier_and_what_changed(cli):
    result = cli("compare", HARD, EASY)
    verdict, *lines = result.stdout.splitlines()
    assert result.exit_code == 0
    assert re.match(r"The new version is easier by \d\.\d\d levels: from C", verdict)
    assert verdict.endswith("within the target B2.")
    assert any(line.startswith("  -") and "Its words are plainer" in line for line in lines)


def test_a_harder_or_unchanged_version_is_called_so(cli):
    assert cli("compare", EASY, HARD).stdout.startswith("The new version is harder")
    verdict = cli("compare", HARD, f"*{HARD}*").stdout.splitlines()[0]
    assert verdict.startswith("The new version is about the same")
    assert verdict.endswith("still above the target B2.")


def test_a_version_is_as_hard_as_its_hardest_sentence(cli):
    output = json.loads(cli("compare", EASY, f"{EASY} {OTHER_HARD}", "--format", "json").stdout)
    old, new = output["old"], output["new"]
    assert [sentence["text"] for sentence in new["sentences"]] == [EASY, OTHER_HARD]
    assert new["level"] == new["sentences"][1]["level"]
    assert (output["verdict"], old["is_hard"], new["is_hard"]) == ("harder", False, True)
    assert output["difference"] == pytest.approx(new["level"] - old["level"], abs=0.002)
    assert "uncommon-words" in [change["kind"] for change in output["changes"]]


def test_a_version_can_be_a_file_or_standard_input(cli, tmp_path):
    (tmp_path / "old.md").write_text(HARD)
    assert cli("compare", "old.md", "-", stdin=EASY).stdout == cli("compare", HARD, EASY).stdout
    assert cli("compare", "-", "-", stdin=EASY).exit_code == 2


def test_an_empty_version_is_named(cli):
    result = cli("compare", HARD, "")
    assert result.exit_code == 2
    assert result.stderr == "error: the new text has no sentence to score: it is empty\n"
