import tomllib
from pathlib import Path

import pytest

TERMS = ["Acme, Inc.", "C#", "borrow checker", "café"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('café\nC#\nborrow checker\n"Acme, Inc."', "utf-8"),
        (
            '# Terms\r\n\r\n café \r\nC# # a language\r\nborrow\u00a0checker\r\n"Acme, Inc."',
            "utf-8-sig",
        ),
        ('café;;\r;;\rC#;;\rborrow checker;;\r"Acme, Inc.";;\r', "windows-1252"),
        ('- café\n- C#\n- borrow  checker\n- "Acme, Inc."\ncafé\t\n', "utf-16"),
    ],
)
def test_glossary_file_is_read_however_it_was_saved(workspace, text, encoding):
    workspace.write("readlint.toml", 'glossary-file = "terms.txt"')
    Path("terms.txt").write_bytes(text.encode(encoding))

    assert tomllib.loads(workspace.run("check", "--show-settings").stdout)["glossary"] == TERMS


def test_several_terms_on_a_line_are_refused(workspace):
    workspace.write("readlint.toml", 'glossary-file = "terms.txt"')
    workspace.write("terms.txt", "crate\ntrait, enum")

    assert "terms.txt: line 2 looks like a list" in workspace.error("check")


def test_both_kinds_of_glossary_lower_a_level_and_the_file_is_no_document(workspace):
    def level():
        [file] = workspace.json("score")["files"]
        return file["sentences"][0]["level"]

    workspace.write("a.md", "The indemnity covers each tombstone in the yard.")
    without = level()
    workspace.write("readlint.toml", 'glossary = ["indemnity"]')
    with_one = level()
    workspace.write("readlint.toml", 'glossary = ["indemnity"]', 'glossary-file = "terms.txt"')
    workspace.write("terms.txt", "tombstone")

    assert level() < with_one < without
