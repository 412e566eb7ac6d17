import pytest

from tests.sentences import EASY, HARD


@pytest.mark.parametrize(
    "front_matter",
    [
        "---\nreadlint:\n  target: grade-3\n---",
        "---\r\ntitle: Not: valid: YAML\r\nreadlint: {target: Grade-3}\r\ntags: [a\r\n---",
        "---\nreadlint:\n\n  # For children.\n\ttarget: 'grade-3'\ntitle: A\n---",
        '---\n{"title": "A", "readlint": {"target": "grade-3"}}\n---',
        '+++\ntitle = "A"\n[readlint]\ntarget = "grade-3"\n+++',
    ],
)
def test_front_matter_sets_the_target(workspace, front_matter):
    workspace.write("a.md", front_matter, HARD)

    [file] = workspace.json("check", "--select", "hard-sentence")["files"]

    assert file["target"] == "grade-3"
    assert file["findings"][0]["message"].endswith("above the target grade-3")


@pytest.mark.parametrize(
    "front_matter",
    ["---\nreadlint: false\n---", "---\nreadlint:\n  skip: yes\n---", "+++\nreadlint = false\n+++"],
)
def test_front_matter_skips_the_page_and_the_summary_says_so(workspace, front_matter):
    workspace.write("a.md", front_matter, HARD)

    result = workspace.run("check")

    assert result.exit_code == 0
    assert "Skipped 1 file (its front matter says so): a.md" in result.stdout


def test_front_matter_that_only_mentions_readlint_changes_nothing(workspace):
    workspace.write("a.md", "---\ntitle: readlint\ntools:\n  readlint: false\n---", HARD)

    assert workspace.findings() == [("a.md", HARD)]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("readlint: {targt: B1}", 'did you mean "target"?'),
        ("readlint: {target: easy}", 'readlint.target cannot be "easy"'),
        ("readlint-target: B1", "cannot make sense of readlint-target"),
        ("readlint: B1", "cannot make sense of readlint"),
        ("readlint: {target: B1", "not valid YAML"),
    ],
)
def test_bad_front_matter_fails_that_page_alone(workspace, entry, message):
    workspace.write("a.md", f"---\n{entry}\n---", EASY)
    workspace.write("b.md", HARD)

    error = workspace.error("check")

    assert error.startswith("error: a.md: front matter: ")
    assert message in error
    assert workspace.findings() == [("b.md", HARD)]
