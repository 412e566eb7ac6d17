import json

import pytest

from readlint.output.terminal import WIDEST
from tests.sentences import EASY, HARD


@pytest.fixture
def explained(cli):
    def explain(*arguments, stdin=None):
        result = cli("explain", "--format", "json", *arguments, stdin=stdin)
        return json.loads(result.stdout)["sentences"]

    return explain


def test_a_hard_sentence_gets_its_causes_and_a_time_under_each_word(cli, explained):
    result = cli("explain", HARD)
    causes, times = result.stdout.split("Predicted reading time")
    assert result.exit_code == 0
    assert causes.splitlines()[0].endswith("above the target B2")
    assert "  = Uncommon words: " in causes
    assert "^^^" in causes

    shown = []
    for row in times.split("\n\n")[1:]:
        words, _, numbers = row.splitlines()
        assert len(words) <= WIDEST
        shown += zip(words.split(), map(int, numbers.split()), strict=True)
    [sentence] = explained(HARD)
    assert shown == [(word["text"], word["total_ms"]) for word in sentence["words"]]


def test_the_target_decides_the_verdict(cli):
    assert "within the target B2" in cli("explain", EASY).stdout
    assert "within the target grade-9" in cli("explain", "--target", "grade-9", EASY).stdout
    assert (
        "too short to count" in cli("explain", "-t", "A1", "Epistemological heterogeneity.").stdout
    )


def test_it_agrees_with_check_and_reads_the_glossary(cli, explained, tmp_path):
    [without] = explained(HARD)
    (tmp_path / "readlint.toml").write_text('glossary = ["indemnification", "novation"]')
    (tmp_path / "a.md").write_text(HARD)
    [file] = json.loads(cli("check", "--format", "json").stdout)["files"]
    [sentence] = explained(HARD)
    assert sentence["level"] == file["findings"][0]["level"] < without["level"]
    assert sentence["causes"] == file["findings"][0]["causes"]


def test_words_point_into_the_given_text_and_code_is_shown(cli, explained):
    text = "We call `run()` on the **old** file. It works."
    first, second = explained(text)
    assert second["text"] == "It works."
    words = [text[word["start"] : word["end"]] for word in first["words"]]
    assert words == ["We", "call", "`run()`", "on", "the", "old", "file"]
    assert "run() on" in cli("explain", text).stdout


def test_a_tangled_sentence_gets_its_rule(cli):
    text = "The report that the manager who the board hired wrote was lost."
    assert "(centre-embedding)" in cli("explain", text).stdout


def test_text_can_be_unquoted_indented_piped_or_in_a_file(explained, tmp_path):
    (tmp_path / "a.rst").write_bytes(f".. a comment\r\n\r\n{EASY}".encode("utf-16"))
    readings = [
        explained(*EASY.split()),
        explained(f"        {EASY}"),
        explained("-", stdin=f"\ufeff{EASY}\n".encode()),
        explained("a.rst"),
    ]
    assert [sentence["text"] for [sentence] in readings] == [EASY] * 4


def test_text_too_long_to_be_a_file_name_is_text(explained):
    assert len(explained(f"{EASY} " * 120)) == 120


def test_terminal_codes_in_the_text_stay_text(cli):
    assert "\x1b" not in cli("explain", "We saw \x1b[31m the `\x1b[2J` dog in the park.").stdout


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (" ", "the text has no sentence to score: it is empty"),
        ("# A heading", "the text has no sentence to score: headings and code are not scored"),
        ("missing.md", "missing.md: cannot be read"),
    ],
)
def test_nothing_to_explain_is_an_error(cli, text, problem):
    result = cli("explain", text)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"error: {problem}")
