import json
import os
import sys
from pathlib import Path

import pytest

from readlint.files.walking import find_files
from tests.sentences import HARD

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's file names and links")


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(*names, text="Text."):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def found(*paths, **predicates):
    return [path.as_posix() for path in find_files(paths, **predicates).files]


def test_a_folder_gives_its_documents_in_order():
    write("b.md", "a/C.RST", "a/d.Txt", "e.py", "f.png", "g.md/h.tex")

    assert found(".") == ["a/C.RST", "a/d.Txt", "b.md", "g.md/h.tex"]


def test_files_that_are_not_prose_are_left_out_unless_named():
    names = ["requirements.txt", "dev-requirements.txt", "requirements/a.txt", "CMakeLists.txt"]
    write(*names, "robots.txt", "e.py", "requirements.md", "notes.txt")

    assert found(".") == ["notes.txt", "requirements.md"]
    assert found("e.py", *names) == ["e.py", *names]


def test_ignore_files_are_honoured_with_no_repository():
    write("docs/a.md", "docs/draft.md", "docs/old/b.md", "build/c.md")
    write(".gitignore", text="build/\ndraft.*\n[broken\n")
    write("docs/.ignore", text="old\n")

    assert found(".") == found("docs") == ["docs/a.md"]
    assert found("build", "docs/draft.md") == ["build/c.md", "docs/draft.md"]


def test_hidden_folders_and_installed_packages_are_left_out():
    write("a.md", ".git/b.md", "node_modules/c.md", "env/pyvenv.cfg", "env/d.md")

    assert found(".") == ["a.md"]


def test_predicates_choose_and_exclude():
    write("a.py", "b.md", "out/c.py", "d.py")

    assert found(
        ".",
        "d.py",
        is_wanted=lambda path: path.suffix == ".py",
        is_excluded=lambda path: path.name in ("out", "d.py"),
    ) == ["a.py"]


def test_a_file_named_twice_is_found_once():
    write("docs/a.md")

    assert found("docs/a.md", ".", "docs/../docs", Path("docs/a.md").resolve()) == ["docs/a.md"]


def test_a_missing_path_is_reported_and_the_rest_found():
    write("a.md")

    assert find_files(["gone.md", "a.md"]) == (
        [Path("a.md")],
        [(Path("gone.md"), "no such file or folder")],
    )


@on_linux
def test_links_and_pipes_do_not_stop_the_walk():
    write("z.md")
    for link, target in [("loop", "."), ("a.md", "z.md"), ("b.md", "b.md"), ("c.md", "gone")]:
        Path(link).symlink_to(target)
    os.mkfifo("pipe.md")

    assert find_files(["."]) == (
        [Path("z.md")],
        [
            (Path("b.md"), "cannot be read: Too many levels of symbolic links"),
            (Path("c.md"), "no such file or folder"),
        ],
    )


@on_linux
def test_a_linked_folder_is_walked_only_if_named():
    write("real/a.md", "docs/b.md")
    Path("docs/link").symlink_to("../real")

    assert (found("docs"), found("docs/link")) == (["docs/b.md"], ["docs/link/a.md"])


@on_linux
def test_odd_names_are_found(capfd):
    names = ["-a.md", "d/b\udcff.md", "d/c d.md", "d/e/f.md", "g\nh.md", "é[1].md"]
    write(*names, "d/ignored.md", "i\udcff/j.md")
    write(".gitignore", text="ignored.md")

    assert found(".") == names
    assert find_files(["."]).skipped == [(Path("i\udcff"), "the name of the folder is not UTF-8")]
    assert capfd.readouterr().err == ""


@on_linux
def test_an_unreadable_folder_is_reported(tmp_path):
    write("a.md", "locked/b.md")
    tmp_path.chmod(0o755)
    Path("locked").chmod(0)
    user = os.geteuid()
    os.seteuid(user or 65534)  # Root may read anything.
    try:
        result = find_files(["."])
    finally:
        os.seteuid(user)
        Path("locked").chmod(0o755)

    assert result == ([Path("a.md")], [(Path("locked"), "cannot be read: Permission denied")])


def test_a_bad_file_is_named_and_the_others_are_checked(readlint):
    write("good.md", text=HARD)
    write("binary.md", text="a\0b")
    write("deep.md", text=">" * 10_000 + " Text.")

    result = readlint("check", "--format", "json")

    report = json.loads(result.stdout)
    assert result.returncode == 2
    assert [file["path"] for file in report["files"] if file["findings"]] == ["good.md"]
    assert {skipped["path"]: skipped["reason"][:13] for skipped in report["skipped"]} == {
        "binary.md": "not a text fi",
        "deep.md": "nested deeper",
    }
