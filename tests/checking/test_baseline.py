import json
import os
from pathlib import Path

import pytest

from tests.sentences import EASY, HARD, OTHER_HARD

FILE = ".readlint-baseline.jsonl"
ONE_RULE = ("--select", "hard-sentence")


def records(workspace, name=FILE):
    return [json.loads(line) for line in workspace.read(name).splitlines()]


def accepted(workspace):
    return [(entry["path"], entry["sentence"]) for entry in records(workspace)[1:]]


def test_file_is_versioned_sorted_and_the_same_each_time(workspace):
    workspace.write("b.md", OTHER_HARD, EASY, HARD, HARD)
    workspace.write("a/z.md", f"*{HARD}*")

    result = workspace.run("baseline", *ONE_RULE)

    header, *entries = records(workspace)
    assert "accepts 4 findings" in result.stdout
    assert header["version"] == 1
    assert entries == [
        {"path": "a/z.md", "sentence": HARD, "rules": ["hard-sentence"], "count": 1},
        {"path": "b.md", "sentence": HARD, "rules": ["hard-sentence"], "count": 2},
        {"path": "b.md", "sentence": OTHER_HARD, "rules": ["hard-sentence"], "count": 1},
    ]
    assert "0 added, 0 removed" in workspace.run("baseline", *ONE_RULE).stdout
    assert records(workspace) == [header, *entries]


def test_check_finds_it_from_any_folder_and_for_standard_input(workspace, monkeypatch):
    workspace.write("docs/a.md", HARD)
    workspace.run("baseline", "docs")
    assert accepted(workspace) == [("docs/a.md", HARD)]

    monkeypatch.chdir("docs")

    assert workspace.run("check").exit_code == 0
    assert workspace.run("check", "--stdin-filename", "a.md", stdin=HARD).exit_code == 0
    assert workspace.run("check", "--stdin-filename", "b.md", stdin=HARD).exit_code == 1
    assert workspace.run("check", "--no-baseline").exit_code == 1


def test_a_folder_elsewhere_gets_one_baseline_of_its_own(workspace):
    workspace.write("../site/a.md", HARD)
    workspace.write("../site/deep/b.md", OTHER_HARD)

    workspace.run("baseline", "../site")

    assert len(records(workspace, f"../site/{FILE}")) == 3
    assert workspace.run("check", "../site/deep").exit_code == 0


def test_it_can_live_in_another_place(workspace):
    workspace.write("readlint.toml", 'baseline = "ci/accepted.jsonl"')
    workspace.write("a.md", HARD)

    workspace.run("baseline")

    assert records(workspace, "ci/accepted.jsonl")[1]["path"] == "../a.md"
    assert workspace.run("check", "--isolated").exit_code == 1
    assert workspace.run("check", "--isolated", "--baseline", "ci/accepted.jsonl").exit_code == 0
    assert "no file typo.jsonl" in workspace.error("check", "--baseline", "typo.jsonl")


def test_it_accepts_only_the_rules_that_fired(workspace):
    workspace.write("a.md", HARD)
    workspace.run("baseline", *ONE_RULE)
    Path(FILE).write_text(workspace.read(FILE).replace("hard-sentence", "noun-stack"))

    assert workspace.findings() == [("a.md", HARD)]


def test_prune_drops_stale_entries_follows_edits_and_accepts_nothing_new(workspace):
    edited = HARD.replace("shall", "will")
    workspace.write("a.md", HARD)
    workspace.write("b.md", OTHER_HARD)
    workspace.run("baseline", *ONE_RULE)
    Path("a.md").unlink()
    workspace.write("b.md", EASY)
    workspace.write("c.md", edited, edited)

    result = workspace.run("baseline", "--prune", *ONE_RULE)

    assert "accepts 1 finding: 0 added, 1 removed" in result.stdout
    assert accepted(workspace) == [("c.md", edited)]
    assert workspace.findings() == [("c.md", edited)]


def test_entries_stay_for_files_that_were_not_named_or_could_not_be_read(workspace):
    for name in ("a.md", "b.md", "c.md"):
        workspace.write(name, HARD)
    workspace.run("baseline")
    workspace.write("a.md", EASY)
    workspace.write("b.md", "\0")

    assert "b.md: not a text file" in workspace.error("baseline", "a.md", "b.md")
    assert accepted(workspace) == [("b.md", HARD), ("c.md", HARD)]


@pytest.mark.parametrize("text", [HARD, EASY])
def test_another_model_is_noticed_until_the_baseline_is_refreshed(workspace, text):
    workspace.write("a.md", text)
    workspace.run("baseline")
    fingerprint = records(workspace)[0]["fingerprint"]
    Path(FILE).write_text(workspace.read(FILE).replace(fingerprint, "0123456789abcdef"))

    result = workspace.run("check", "--quiet")

    assert result.exit_code == 0
    assert "made with another model" in result.stderr
    assert "Run `readlint baseline` to refresh it" in result.stderr
    assert workspace.run("baseline").stderr == workspace.run("check").stderr == ""


def test_changes_from_two_branches_merge(workspace):
    for name in "abc":
        workspace.write(f"{name}.md", HARD, OTHER_HARD)
    workspace.run("baseline")
    workspace.commit()
    for branch, name in [("first", "a.md"), ("second", "c.md")]:
        workspace.git("switch", "--create", branch, "main")
        workspace.write(name, EASY, OTHER_HARD)
        workspace.run("baseline", "--prune")
        workspace.commit()

    workspace.git("merge", "first")

    assert len(accepted(workspace)) == 4
    assert workspace.run("check").exit_code == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_is_read_after_an_editor_or_a_union_merge(workspace, encoding):
    workspace.write("café.md", HARD)
    workspace.run("baseline")
    header, entry = workspace.read(FILE).splitlines()
    Path(FILE).write_text(f"{entry}\n\n{header} \n{entry}", encoding, newline="\r\n")

    workspace.write("café.md", HARD, HARD)

    assert workspace.findings() == [("café.md", HARD)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"version": 1}\n<<<<<<< HEAD', "line 2 marks a merge conflict"),
        ('{"version": 1}\n{"path": "a.md", "sen', "line 2 is not a baseline entry"),
        ('{"version": 2}', "upgrade readlint"),
        ('{"path": "a.md", "sentence": "Words."}', "version is missing"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(workspace, text, message):
    workspace.write("a.md", HARD)
    workspace.write(FILE, text)

    assert message in workspace.error("check")
    assert message in workspace.error("baseline")
    assert workspace.read(FILE) == text + "\n"


def test_a_failed_write_leaves_the_old_file_whole(workspace, monkeypatch):
    def fill_the_disk(_):
        raise OSError(28, "No space left on device")

    workspace.write("a.md", HARD)
    workspace.run("baseline")
    workspace.write("a.md", OTHER_HARD)
    monkeypatch.setattr(os, "fsync", fill_the_disk)

    assert "No space left" in workspace.error("baseline")
    assert accepted(workspace) == [("a.md", HARD)]
    assert sorted(path.name for path in Path().iterdir()) == [FILE, "a.md"]
