import re
import subprocess
import sys
from pathlib import Path

import pytest

import readlint
from tests.sentences import EASY, HARD


def test_importing_loads_nothing_else():
    code = "import sys; before = {*sys.modules}; import readlint; print({*sys.modules} - before)"

    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'readlint'}\n"


def test_every_public_name_loads():
    assert all(getattr(readlint, name).__name__ == name for name in readlint.__all__)
    assert readlint.__version__[0].isdigit()


def test_check_agrees_with_score_and_with_the_command_line(workspace):
    text = f"\ufeff{EASY} {HARD}"
    workspace.write("a.md", text)

    [finding] = readlint.check(text, markup="markdown", target="B1", rules=["hard-sentence"])

    [file] = workspace.json("check", "--target", "B1", "--select", "hard-sentence")["files"]
    [printed] = file["findings"]
    assert (finding.text, finding.line, finding.column) == (HARD, 1, len(EASY) + 2)
    assert (finding.column, finding.message) == (printed["column"], printed["message"])
    assert finding.level == pytest.approx(readlint.score([HARD])[0].level, abs=0.001)


def test_only_check_paths_reads_the_configuration_and_the_baseline(workspace):
    workspace.write("readlint.toml", 'target = "C1"')
    workspace.write("a.md", HARD)
    assert readlint.check_paths().fails
    workspace.run("baseline")

    run = readlint.check_paths("a.md", "missing.md")

    assert (run.fails, run.is_incomplete, str(run.files[0].target)) == (False, True, "C1")
    assert readlint.check(HARD)[0].message.endswith("B2")


def test_score_keeps_the_order_and_takes_any_strings():
    easy, empty, hard = readlint.score(iter([EASY, "", HARD]))

    assert easy.level < hard.level
    assert (empty.words, readlint.score([])) == ((), [])
    assert [HARD[word.start : word.end] for word in hard.words][:2] == ["Notwithstanding", "the"]
    assert hard.features["total_integration_cost"] > easy.features["total_integration_cost"]
    assert readlint.score([HARD], glossary=["indemnification"])[0].level < hard.level


def test_compare_splits_each_version_into_sentences():
    comparison = readlint.compare(HARD, f"\n    {EASY}\n    {EASY}\n    ")

    assert comparison.verdict == "easier"
    assert [sentence.text for sentence in comparison.new] == [EASY, EASY]
    assert readlint.compare(EASY, HARD).verdict == "harder"


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: readlint.check(EASY, target="D1"), readlint.ReadlintError, "unknown target"),
        (lambda: readlint.check(EASY, markup="markdwn"), readlint.ReadlintError, "markdown"),
        (lambda: readlint.check(EASY, rules=["hard"]), readlint.ReadlintError, "a rule cannot"),
        (lambda: readlint.check(b"bytes"), TypeError, "not bytes"),
        (lambda: readlint.score(EASY), TypeError, "a list of sentences"),
        (lambda: readlint.score([None]), TypeError, "not NoneType"),
        (lambda: readlint.compare(EASY, " "), readlint.ReadlintError, "the new text has no"),
    ],
)
def test_bad_arguments_name_their_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_the_examples_in_the_manual_run(workspace, capsys):
    manual = (Path(__file__).parents[1] / "docs/python-api.md").read_text("utf-8")
    workspace.write("docs/a.md", HARD)

    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, {})

    printed = capsys.readouterr().out
    assert all(part in printed for part in ("1 1 hard-sentence", "compactor ", "easier", "True ()"))
