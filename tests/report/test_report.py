"""The report as a file. `test_page.py` opens it in a browser."""

import json

from bs4 import BeautifulSoup

import readlint
from tests.sentences import EASY, HARD, OTHER_HARD


def data_of(page):
    return json.loads(BeautifulSoup(page, "html.parser").find(id="data").string)


def test_it_is_written_to_a_default_file_that_later_runs_pass_over(cli, tmp_path):
    (tmp_path / "a.md").write_text(f"{HARD} {EASY}")
    result = cli("report")
    assert result.exit_code == 0
    assert result.stderr.splitlines() == [
        "Scored 2 sentences in 1 file at B2: 1 above the target.",
        "Wrote readlint-report.html",
    ]
    first = (tmp_path / "readlint-report.html").read_text(encoding="utf-8")
    assert cli("report").exit_code == 0
    assert (tmp_path / "readlint-report.html").read_text(encoding="utf-8") == first
    assert "2 sentences in 1 file" in cli("check").stdout


def test_a_report_under_another_name_has_no_sentence_of_its_own(cli):
    cli("report", "-o", "levels.html")
    assert cli("check").stdout == "Checked 0 sentences in 1 file at B2: no findings.\n"


def test_its_levels_are_those_of_score_with_each_file_s_own_settings(cli, tmp_path):
    (tmp_path / "law").mkdir()
    (tmp_path / "law" / "readlint.toml").write_text('glossary = ["novation"]\ntarget = "C1"')
    for name in ("a.md", "law/b.rst", "z.txt"):
        (tmp_path / name).write_text(f"{HARD}\n\n{EASY}")

    def levels(output):
        return [
            (file["path"], file["target"], [sentence["level"] for sentence in file["sentences"]])
            for file in output["files"]
        ]

    scored = json.loads(cli("score", "--format", "json").stdout)
    assert levels(data_of(cli("report", "-o", "-").stdout)) == levels(scored)


def test_it_shows_hard_sentences_that_a_check_lets_pass(cli, tmp_path):
    (tmp_path / "a.md").write_text(f"{HARD}\n\n<!-- readlint: ignore -->\n\n{OTHER_HARD}")
    cli("baseline")
    [file] = data_of(cli("report", "-o", "-").stdout)["files"]
    notes = [sentence["findings"][0] for sentence in file["sentences"]]
    assert [note["status"] for note in notes] == ["in the baseline", "not reported by a check"]
    assert all(note["causes"] and note["words"] for note in notes)


def test_it_offers_rewrites_for_a_sentence_in_the_baseline(cli, tmp_path):
    (tmp_path / "a.md").write_text(HARD)
    cli("baseline")
    [file] = data_of(cli("report", "-o", "-").stdout)["files"]
    assert any('"forever"' in note for note in file["sentences"][0]["findings"][0]["rewrites"])


def test_a_file_that_cannot_be_read_is_listed_and_is_exit_2(cli, tmp_path):
    (tmp_path / "a.md").write_text(EASY)
    result = cli("report", "a.md", "missing.md", "-o", "-")
    assert result.exit_code == 2
    assert data_of(result.stdout)["skipped"] == ["missing.md: no such file or folder"]


def test_its_reading_times_are_those_of_the_api_whatever_the_cache_holds(cli, tmp_path):
    (tmp_path / "a.md").write_text(f"---\nreadlint:\n  target: B1\n---\n\n{HARD}")
    cli("check")
    cli("report", "-o", "-")
    (tmp_path / "a.md").write_text(f"---\nreadlint:\n  target: B1\n---\n\n{HARD} {EASY}")
    wanted = [
        [[word.start, word.end, round(word.total_ms)] for word in assessment.words]
        for assessment in readlint.score([HARD, EASY])
    ]
    for _ in ("partly cached", "cached"):
        [file] = data_of(cli("report", "-o", "-").stdout)["files"]
        assert file["target"] == "B1"
        assert [sentence["words"] for sentence in file["sentences"]] == wanted


def test_it_gives_causes_when_the_rule_is_off(cli, tmp_path):
    (tmp_path / "a.md").write_text(HARD)
    (tmp_path / "readlint.toml").write_text('[rules]\nhard-sentence = "off"')
    [file] = data_of(cli("report", "-o", "-").stdout)["files"]
    [note] = file["sentences"][0]["findings"]
    assert note["status"] == "not reported by a check"
    assert note["causes"][0]["message"] == readlint.score([HARD])[0].causes[0].message
