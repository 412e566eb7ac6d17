import json

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import readlint
from readlint.cli.main import main
from tests.sentences import EASY, HARD, OTHER_HARD
from tests.server.client import PUBLISH, PULL, PUSH
from tests.server.samples import SOURCES


def command_line(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert result.exit_code in (0, 1), result.output
    return result.stdout


def checked(path):
    [file] = json.loads(command_line("check", "--format", "json", path))["files"]
    return [(one["rule"], one["message"], one["text"]) for one in file["findings"]]


def shown(document):
    found = document.diagnostics()
    return [(one["code"], one["message"], document.slice(one["range"])) for one in found]


def test_a_diagnostic_appears_and_clears_when_the_sentence_is_rewritten(either, tmp_path):
    document = either.open(tmp_path / "a.md", f"{EASY} {HARD}\n")
    [diagnostic] = [one for one in document.diagnostics() if one["code"] == "hard-sentence"]
    assert document.slice(diagnostic["range"]) == HARD
    assert (diagnostic["severity"], diagnostic["source"]) == (2, "readlint")
    assert "above the target B2" in diagnostic["message"]
    assert document.change(f"{EASY} You must still pay.\n").diagnostics() == []


def test_related_information_marks_the_words_responsible(either, tmp_path):
    document = either.open(tmp_path / "a.md", f"😀 {EASY} {HARD}")
    related = document.diagnostics()[0]["relatedInformation"]
    marked = [document.slice(one["location"]["range"]) for one in related]
    finding = readlint.check(document.text)[0]
    assert marked == [word for cause in finding.causes for word in cause.words]
    assert {one["location"]["uri"] for one in related} == {document.uri}
    assert any(f'Uncommon word: "{word}".' == one["message"] for word in marked for one in related)
    assert len({one["message"] for one in related}) == len(related)


@pytest.mark.parametrize("name", SOURCES)
def test_every_format_gives_what_check_gives(pull, tmp_path, name):
    (tmp_path / name).write_text(SOURCES[name])
    document = pull.open(tmp_path / name, SOURCES[name])
    assert document.hard() == [HARD]
    assert shown(document) == checked(tmp_path / name)


def test_configuration_front_matter_suppressions_and_baseline_apply_as_in_check(pull, tmp_path):
    (tmp_path / "readlint.toml").write_text('[rules]\nhard-sentence = "error"\n')
    path = tmp_path / "a.md"
    path.write_text(f"---\nreadlint:\n  target: A2\n---\n\n{HARD}\n")
    command_line("baseline", tmp_path)
    new = "The committee postponed its decision because several members were absent."
    path.write_text(f"{path.read_text()}\n<!-- readlint: ignore -->\n{OTHER_HARD} {new}\n")
    document = pull.open(path, path.read_text())
    assert document.hard() == [new]
    assert shown(document) == checked(path)
    assert document.diagnostics()[0]["severity"] == 1


AWKWARD = "\ufeff😀 é\f\u2028\x85 one\r\n\r\ntwo \ud83d\r\rthree 𝒳\n\n👩‍👩‍👧 Yes. "


def test_positions_survive_emoji_form_feeds_and_mixed_line_ends(either, tmp_path):
    wrapped = HARD.replace("herein ", "herein 😀\r\n")
    assert either.open(tmp_path / "a.md", AWKWARD + wrapped).hard() == [wrapped]


def test_the_first_known_encoding_of_the_client_is_used(fresh, tmp_path):
    fresh.initialize(encodings=["ebcdic", "utf-32", "utf-16"])
    assert fresh.encoding == "utf-32"
    assert fresh.open(tmp_path / "a.md", AWKWARD + HARD).hard() == [HARD]


PIECES = [f" {HARD} ", f" {OTHER_HARD} ", EASY, "😀", "\r\n", "\n\n", "\r", "\f", "`", "**", "- "]
PIECES += ["<!-- readlint: ignore -->", "\n```\n", ""]
EDITS = st.tuples(st.floats(0, 1), st.integers(0, 40), st.sampled_from(PIECES), st.booleans())


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(EDITS, min_size=6, max_size=14))
def test_after_random_edits_the_result_is_that_of_a_new_check(either, tmp_path, edits):
    document = either.open(tmp_path / f"{len(either.documents)}.md", f"{HARD}\n\n{OTHER_HARD}\n")
    for number, (place, length, piece, looks) in enumerate(edits, start=1):
        start = int(place * len(document.text))
        document.change(document.text[:start] + piece + document.text[start + length :])
        if looks or number == len(edits):
            found = readlint.check(document.text)
            assert shown(document) == [(one.rule, one.message, one.text) for one in found]


@pytest.mark.parametrize(
    ("uri", "language", "text"),
    [
        ("untitled:Untitled-1", "markdown", SOURCES["a.md"]),
        ("untitled:Untitled-2", "restructuredtext", f"::\n\n  {OTHER_HARD}\n\n{HARD}"),
        ("file://", "", HARD),
    ],
)
def test_an_unsaved_buffer_is_read_by_its_language(either, uri, language, text):
    assert either.open(uri, text, language).hard() == [HARD]


@pytest.mark.parametrize(
    ("name", "is_checked"),
    [
        ("README", True),
        ("A B#é%41.MD", True),
        ("requirements.txt", False),
        ("table.csv", False),
        (".env", False),
        ("vendor/a.md", False),
    ],
)
def test_what_the_editor_calls_plain_text_is_not_always_prose(pull, tmp_path, name, is_checked):
    (tmp_path / "readlint.toml").write_text('exclude = ["vendor"]')
    assert pull.open(tmp_path / name, HARD, "plaintext").hard() == [HARD] * is_checked


def test_a_document_that_cannot_be_checked_says_so_without_a_pop_up(pull, tmp_path):
    document = pull.open(tmp_path / "a.md", f"---\nreadlint:\n  target: B\n---\n{HARD}")
    [diagnostic] = document.diagnostics()
    assert diagnostic["message"].startswith("not checked: front matter")
    assert pull.received("window/showMessage") == []
    assert document.change(document.text.replace("B\n", "B1\n")).hard() == [HARD]


def test_closing_a_document_clears_its_diagnostics(push, tmp_path):
    document = push.open(tmp_path / "a.md", HARD)
    assert document.hard() == [HARD]
    document.close()
    assert push.next(PUBLISH, uri=document.uri)["diagnostics"] == []


def test_a_client_that_pulls_is_not_pushed_to(pull, tmp_path):
    assert pull.open(tmp_path / "a.md", HARD).hard() == [HARD]
    assert pull.received(PUBLISH) == []


def test_a_client_that_cannot_be_told_to_pull_again_is_pushed_to(fresh):
    fresh.initialize({"textDocument": PULL["textDocument"] | PUSH["textDocument"]})
    assert not fresh.pulls
