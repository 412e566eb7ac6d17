import pytest
from click.testing import CliRunner

from readlint.cli.main import main
from tests.sentences import EASY, HARD
from tests.server.client import PULL

MESSAGE = "window/showMessage"
REFRESH = "workspace/diagnostic/refresh"


def message(document):
    return document.diagnostics()[0]["message"]


def touch(client):
    """Spare the test the wait for the server's next look at the disk."""
    client.notify("workspace/didChangeWatchedFiles", changes=[])


def test_changes_on_disk_apply_with_no_help_from_the_editor(push, tmp_path):
    path, config, terms = tmp_path / "docs/a.md", tmp_path / "readlint.toml", tmp_path / "terms"
    path.parent.mkdir()
    path.write_text(HARD)
    terms.write_text("")
    document = push.open(path, HARD)
    assert "target B2" in message(document)

    config.write_text('target = "A1"\nglossary-file = "terms"\n')
    without_terms = message(document)
    assert "target A1" in without_terms

    terms.write_text("indemnification\nrescission\nnovation\nsubsist\n")
    assert message(document) != without_terms

    assert CliRunner().invoke(main, ["baseline", str(tmp_path)]).exit_code == 0
    assert document.diagnostics() == []
    assert push.received(MESSAGE) == []


def test_a_client_that_pulls_is_told_to_pull_again(pull, tmp_path):
    document = pull.open(tmp_path / "a.md", HARD)
    assert document.hard() == [HARD]
    (tmp_path / "pyproject.toml").write_text('[tool.readlint]\nexclude = ["a.md"]\n')
    pull.next(REFRESH)
    assert document.diagnostics() == []


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("readlint.toml", "target = ", "not valid TOML"),
        ("readlint.toml", 'targte = "A1"', "targte"),
        ("readlint.toml", 'glossary-file = "lost.txt"', "lost.txt"),
        ("readlint.toml", 'model = "lost"', "using the shipped model"),
        (".readlint-baseline.jsonl", "nonsense", "using no baseline"),
    ],
)
def test_a_broken_file_gives_one_message_and_service_goes_on(
    pull, tmp_path, name, content, expected
):
    (tmp_path / name).write_text(content)
    first, second = (pull.open(tmp_path / name, HARD) for name in ("a.md", "b.md"))
    assert first.hard() == second.hard() == first.change(f"{EASY} {HARD}").hard() == [HARD]
    [told] = pull.received(MESSAGE)
    assert expected in told["message"]
    assert str(tmp_path) in told["message"]


def test_a_problem_is_told_again_only_if_it_comes_back(pull, tmp_path):
    (tmp_path / "readlint.toml").write_text('target = "A1"\nglossary-file = "terms"')
    document = pull.open(tmp_path / "a.md", HARD)
    assert "target B2" in message(document)
    (tmp_path / "terms").write_text("")
    pull.next(REFRESH)
    assert "target A1" in message(document)
    assert len(pull.received(MESSAGE)) == 1
    (tmp_path / "terms").unlink()
    touch(pull)
    assert "target B2" in message(document)
    assert len(pull.received(MESSAGE)) == 2


def test_a_message_cannot_carry_a_link(pull, tmp_path):
    (tmp_path / "readlint.toml").write_text('target = "[mend it](command:quit)"')
    pull.open(tmp_path / "a.md", EASY)
    assert "[mend it] (command:quit)" in pull.next(MESSAGE)["message"]


def test_bad_editor_settings_give_one_message_and_defaults(pull, tmp_path):
    pull.settings[""] = {"target": "Z9"}
    assert "target B2" in message(pull.open(tmp_path / "a.md", HARD))
    assert "editor settings: unknown target 'Z9'" in pull.next(MESSAGE)["message"]


def test_a_client_that_cannot_be_asked_sends_its_settings(fresh, tmp_path):
    document = fresh.initialize(target="A2").open(tmp_path / "a.md", HARD)
    assert "target A2" in message(document)
    fresh.notify("workspace/didChangeConfiguration", settings={"readlint": {"target": "grade-6"}})
    assert "target grade-6" in message(document)


def test_each_workspace_folder_has_its_own_settings(fresh, tmp_path):
    folders = [tmp_path / name for name in ("one", "two", "three")]
    for folder, target in zip(folders, ["A1", "A2", "B1"], strict=True):
        folder.mkdir()
        (folder / "readlint.toml").write_text(f'target = "{target}"')
    fresh.settings[folders[2].as_uri()] = {"target": "grade-5"}
    fresh.initialize(PULL, folders=folders)
    documents = [fresh.open(folder / "a.md", HARD) for folder in folders]
    unsaved = fresh.open("untitled:Untitled-1", HARD)
    targets = [message(document).split()[-1] for document in (*documents, unsaved)]
    assert targets == ["A1", "A2", "grade-5", "A1"]

    removed = [{"uri": folders[0].as_uri(), "name": "one"}]
    fresh.notify("workspace/didChangeWorkspaceFolders", event={"added": [], "removed": removed})
    assert "target A2" in message(unsaved)
