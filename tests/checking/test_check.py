from dataclasses import replace

from readlint.checking import page
from readlint.checking.check import check_document
from readlint.config.settings import Settings
from readlint.levels import Target
from tests.sentences import EASY, HARD, OTHER_HARD

SETTINGS = Settings(rules={"hard-sentence": "warning"})


def test_a_memo_grows_only_by_changed_sentences_and_changes_no_result():
    memo = {}
    check_document(f"{HARD} {EASY}", "markdown", SETTINGS, memo=memo)
    known = dict(memo)
    edited = f"{OTHER_HARD}\n\n{HARD} {EASY}"

    result = check_document(edited, "markdown", SETTINGS, memo=memo)

    assert [text for _, text in memo.keys() - known.keys()] == [OTHER_HARD]
    assert all(memo[key] is verdict for key, verdict in known.items())
    assert [found.text for found in result.findings] == [OTHER_HARD, HARD]


def test_a_memo_is_not_fooled_by_other_settings():
    memo = {}
    check_document(HARD, "markdown", SETTINGS, memo=memo)

    result = check_document(HARD, "markdown", replace(SETTINGS, target=Target(1)), memo=memo)

    assert result.findings[0].message.endswith("A1")


def test_causes_and_rewrites_point_into_the_source():
    sentence = HARD.replace("subsist in perpetuity", "bind `the_funds`\n> **in perpetuity**")
    source = f"# 😀 Title\r\n\r\n> {sentence}"

    [finding] = check_document(source, "markdown", SETTINGS, with_rewrites=True).findings

    assert (finding.text, finding.line, finding.column) == (sentence, 3, 3)
    pointed = [source[start:end] for cause in finding.causes for start, end in cause.spans]
    assert pointed == [word for cause in finding.causes for word in cause.words]
    assert any(word.isalpha() and f" {word}" in f" {HARD}" for word in pointed)
    edits = [edit for rewrite in finding.rewrites for edit in rewrite.edits]
    swaps = [(source[slice(*edit.span)], edit.new_text) for edit in edits]
    assert ("in perpetuity", "forever") in swaps
    assert all("the_funds" in rewrite.text for rewrite in finding.rewrites)


def test_fingerprints_are_distinct_and_outlast_a_rewrap():
    def fingerprints(source):
        return [one.fingerprint for one in check_document(source, "markdown", SETTINGS).findings]

    rewrapped = HARD.replace(", ", ",\n")

    assert len(set(fingerprints(f"{HARD} {HARD}"))) == 2
    assert fingerprints(f"{HARD} {HARD}") == fingerprints(f"{EASY}\n\n{rewrapped}\n\n{HARD}")


def test_a_parser_that_breaks_on_one_file_stops_no_run(workspace, monkeypatch):
    def read_document(source, markup, real=page.read_document):
        return real(source, markup) if markup == "markdown" else [][0]

    monkeypatch.setattr(page, "read_document", read_document)
    workspace.write("a.rst", EASY)
    workspace.write("b.md", HARD)

    assert "a.rst: readlint failed on this document" in workspace.error("check")
    assert workspace.findings() == [("b.md", HARD)]
