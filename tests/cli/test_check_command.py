import shutil
from pathlib import Path

import pytest

from readlint.bundle.manifest import bundle_folder
from tests.sentences import EASY, HARD, OTHER_HARD


@pytest.mark.parametrize(
    ("config", "arguments", "exit_code"),
    [
        ("", [], 1),
        ("", ["--exit-zero"], 0),
        ("", ["--exit-zero", ".", "missing.md"], 2),
        ("", ["--fail-on", "error"], 0),
        ('fail-on = "error"', [], 0),
        ('rules = {hard-sentence = "error"}', ["--fail-on", "error"], 1),
        ('rules = {hard-sentence = "info"}', [], 0),
        ('rules = {hard-sentence = "info"}', ["--fail-on", "info"], 1),
        ("", ["--max-hard-share", "0.25"], 0),
        ("", ["--max-hard-share", "24%"], 1),
        ("max-hard-share = 0.3", [], 0),
        ("max-hard-share = 0.3", ["--max-hard-share", "0"], 1),
    ],
)
def test_exit_code(workspace, config, arguments, exit_code):
    workspace.write("readlint.toml", config)
    workspace.write("a.md", HARD, EASY, EASY, EASY)
    workspace.write("b.md", *[EASY] * 20)

    result = workspace.run("check", *arguments)

    assert result.exit_code == exit_code
    assert "a.md:1:1:" in result.stdout


def test_old_hard_sentences_use_up_the_budget_but_never_fail_a_file(workspace):
    workspace.write("a.md", HARD, EASY)
    workspace.run("baseline")
    assert workspace.run("check", "--max-hard-share", "40%").exit_code == 0

    workspace.write("a.md", HARD, EASY, OTHER_HARD)

    assert workspace.run("check", "--max-hard-share", "40%").exit_code == 1


def test_nothing_to_check_passes_with_a_notice(workspace):
    result = workspace.run("check")

    assert (result.exit_code, result.stdout) == (0, "Nothing to check: found no documents.\n")


@pytest.mark.parametrize("command", ["check", "score"])
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.md"], "missing.md: no such file or folder"),
        (["--target", "B7"], "unknown target 'B7'"),
        (["--format", "jsno"], 'did you mean "json"?'),
        (["--markup", "latx"], 'did you mean "latex"?'),
        (["data.json"], "data.json: not a kind of document that readlint knows: pass --markup"),
        (["--model", "nowhere"], "cannot use the model bundle"),
        (["a.md", "--stdin-filename", "b.md"], "pass - as the path"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(workspace, command, arguments, message):
    workspace.write("a.md", EASY)
    workspace.write("data.json", "{}")

    assert message in workspace.error(command, *arguments)


@pytest.mark.parametrize("share", ["10", "-1", "nan", "a tenth"])
def test_a_share_out_of_range_is_refused(workspace, share):
    assert "write it as 0.1 or as 10%" in workspace.error("check", "--max-hard-share", share)


def test_a_damaged_bundle_is_named_even_when_results_are_cached(workspace):
    shutil.copytree(bundle_folder(None), "../bundle")
    workspace.write("readlint.toml", 'model = "../bundle"')
    workspace.write("a.md", HARD)
    assert workspace.findings() == [("a.md", HARD)]

    Path("../bundle/reader.onnx").write_bytes(b"cut short")

    assert "reader.onnx is damaged" in workspace.error("check")


def test_a_bad_file_is_named_and_the_rest_are_checked(workspace):
    Path("a.md").write_bytes(b"\x89PNG\0\0")
    workspace.write("b.md", HARD)

    assert workspace.error("check", "--quiet").startswith("error: a.md: not a text file")
    assert workspace.findings() == [("b.md", HARD)]


def test_a_named_file_without_an_extension_is_plain_text(workspace):
    workspace.write("LICENSE-2.0", HARD)

    assert workspace.findings("LICENSE-2.0") == [("LICENSE-2.0", HARD)]


def test_standard_input_takes_the_markup_and_settings_of_its_name(workspace):
    workspace.write("docs/readlint.toml", 'target = "A2"', 'exclude = ["old.rst"]')
    text = f".. readlint: ignore\n\n{HARD}".encode("utf-16")

    [named] = workspace.json("check", "--stdin-filename", "docs/a.rst", stdin=text)["files"]
    [unnamed] = workspace.json("check", "-", stdin=text)["files"]

    assert (named["path"], named["target"], named["findings"]) == ("docs/a.rst", "A2", [])
    assert (unnamed["path"], unnamed["target"]) == ("-", "B2")
    assert HARD in [finding["text"] for finding in unnamed["findings"]]
    assert workspace.run("check", "-", "--markup", "rst", stdin=text).exit_code == 0
    assert workspace.run("check", "--stdin-filename", "docs/old.rst", stdin=HARD).exit_code == 0


def test_score_gives_every_sentence_at_its_exact_place(workspace):
    workspace.write("a.md", "\ufeff# Title", "😀 We **sat**\r\ndown. It was late.")

    [file] = workspace.json("score")["files"]

    places = ("text", "line", "column", "end_line", "end_column")
    assert [tuple(sentence[key] for key in places) for sentence in file["sentences"]] == [
        ("😀 We **sat**\r\ndown.", 3, 1, 4, 6),
        ("It was late.", 4, 7, 4, 19),
    ]


def test_worst_first_orders_across_files_and_quiet_drops_the_summary(workspace):
    workspace.write("a.md", EASY)
    workspace.write("b.md", HARD)

    lines = workspace.run("score", "--worst-first", "--quiet").stdout.splitlines()

    assert [line.split(":")[0] for line in lines] == ["b.md", "a.md"]


def test_the_last_runs_output_is_not_checked(workspace):
    workspace.write("a.md", HARD)
    workspace.run("check", "--output-file", "out.txt")
    first = workspace.read("out.txt")

    result = workspace.run("check", "--output-file", "out.txt")

    assert workspace.read("out.txt") == first
    assert "in 1 file" in result.stderr


def test_a_crash_is_exit_2_and_never_passes_for_findings(workspace, monkeypatch):
    monkeypatch.setattr("readlint.cli.check.write_check", lambda *_, **__: 1 / 0)

    result = workspace.run("check", "--exit-zero")

    assert result.exit_code == 2
    assert "ZeroDivisionError" in result.stderr
