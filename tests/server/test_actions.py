import re

import pytest

import readlint
from tests.sentences import EASY, HARD, OTHER_HARD
from tests.server.samples import FIXABLE, REPLACE, SOURCES

JARGON = "We log the provenance, the lineage and the cardinality of each ingestion."


def test_a_rewrite_keeps_the_markup_and_makes_the_sentence_easier(either, tmp_path):
    source = f"😀 {EASY}\r\n\r\n> {FIXABLE}\r\n"
    document = either.open(tmp_path / "a.md", source).apply("utilize", REPLACE)
    assert document.text == source.replace("**utilize**", "**use**")
    assert readlint.check(document.text, target="A2")[-1].level < readlint.check(source)[0].level


def test_an_edit_names_its_version_and_its_diagnostics(pull, tmp_path):
    document = pull.open(tmp_path / "a.md", "").change(FIXABLE)
    action = document.actions("utilize")[0]
    assert action["edit"]["documentChanges"][0]["textDocument"]["version"] == 2
    assert action["diagnostics"] == document.diagnostics()


def test_there_are_no_actions_for_an_easy_sentence_or_for_other_kinds(pull, tmp_path):
    document = pull.open(tmp_path / "a.md", f"{EASY} {HARD}")
    assert document.actions("park") == []
    assert document.actions("herein", only=["source.fixAll"]) == []
    assert document.actions("herein", only=["quickfix"]) != []


def test_adding_terms_to_the_glossary_clears_the_finding(pull, tmp_path):
    config = tmp_path / "readlint.toml"
    config.write_text('target = "B1"  # agreed\nglossary = [\n  "pod",  # ours\n]\n')
    document = pull.open(tmp_path / "a.md", JARGON)
    assert document.hard() == [JARGON]
    for _ in JARGON.split():
        if document.hard():
            document.apply("provenance", "Add ")
            pull.next("workspace/diagnostic/refresh")
    assert document.hard() == []
    layout = r'target = "B1"  # agreed\nglossary = \[\n  "pod",  # ours\n(  "\w+",\n)+\]\n'
    assert re.fullmatch(layout, config.read_text())


def test_each_term_in_a_pile_can_go_into_the_glossary(pull, tmp_path):
    (tmp_path / "readlint.toml").write_text('target = "A2"')
    text = "The sample contains sodium, calcium, nitrogen and hydrogen."
    titles = [action["title"] for action in pull.open(tmp_path / "a.md", text).actions("sodium")]
    assert 'Add "nitrogen" to the glossary in readlint.toml' in titles


def test_without_a_configuration_the_action_says_that_it_makes_one(push, tmp_path):
    document = push.open(tmp_path / "a.md", HARD)
    before = document.diagnostics()
    title = next(one["title"] for one in document.actions("herein") if "command" in one)
    term = re.fullmatch(r'Add "(\w+)" to the glossary in a new readlint.toml', title)[1]
    assert document.apply("herein", title).diagnostics() != before
    assert (tmp_path / "readlint.toml").read_text() == f'glossary = ["{term}"]\n'


def test_nothing_is_written_beside_a_broken_configuration(pull, tmp_path):
    (tmp_path / ".readlint.toml").write_text("target = ")
    document = pull.open(tmp_path / "a.md", HARD)
    assert not any("command" in one for one in document.actions("herein"))
    arguments = [document.uri, "herein"]
    pull.request("workspace/executeCommand", command="readlint.addToGlossary", arguments=arguments)
    assert [path.name for path in tmp_path.iterdir()] == [".readlint.toml"]


@pytest.mark.parametrize("name", SOURCES)
def test_ignoring_clears_that_sentence_alone_in_every_format(pull, tmp_path, name):
    source = SOURCES[name].replace(HARD, f"{HARD} {OTHER_HARD}", 1).replace("\n", "\r\n")
    document = pull.open(tmp_path / name, source).apply("herein", "Ignore this sentence")
    assert document.hard() == [OTHER_HARD]
    assert HARD not in [document.slice(one["range"]) for one in document.diagnostics()]
    assert not re.search(r"(?<!\r)\n", document.text)
    has_no_room_for_a_comment = name in ("a.py", "a.rst", "a.txt")
    assert (tmp_path / ".readlint-baseline.jsonl").exists() == has_no_room_for_a_comment
