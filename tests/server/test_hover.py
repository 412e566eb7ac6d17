import html
import re

import pyromark
import pytest

import readlint
from tests.sentences import EASY, HARD


def test_hover_gives_the_level_the_causes_and_the_reading_time(either, tmp_path):
    document = either.open(tmp_path / "a.md", f"😀 {EASY}\r\n{HARD}")
    hover = document.hover("perpetuity")
    [hard] = readlint.score([HARD])
    text = hover["contents"]["value"]
    assert document.slice(hover["range"]) == HARD
    assert hover["contents"]["kind"] == ("markdown" if either.pulls else "plaintext")
    assert f"{hard.cefr} (level {hard.level:.1f})" in text
    assert "above the target B2" in text
    assert f"about {hard.reading_time_ms / 1000:.1f} s to read" in text
    assert hard.causes
    assert all(f"{cause.message} {cause.advice}" in text for cause in hard.causes)


@pytest.mark.parametrize(
    ("text", "target", "expected"),
    [
        (EASY, "B2", "within the target B2 · 10 words"),
        (HARD, "grade-8", "**grade "),
        ("Indemnification obligations subsist.", "A1", "too short to count as hard"),
    ],
)
def test_hover_sets_any_sentence_against_the_target(pull, tmp_path, text, target, expected):
    pull.settings[""] = {"target": target}
    assert expected in pull.open(tmp_path / "a.md", text).hover(text)["contents"]["value"]


def test_there_is_no_hover_outside_prose(pull, tmp_path):
    document = pull.open(tmp_path / "a.md", f"# Title\n\n{HARD}\n\n    some code\n")
    assert document.hover("Title") is None
    assert document.hover("code") is None
    assert document.request("textDocument/hover", position={"line": 99, "character": 9}) is None


def test_text_of_the_document_stays_text(pull, tmp_path):
    link, image = "`[a](command:quit) *b*`", "`<img src=x> &amp;`"
    source = f"The {link} that the {image} that the dog chased bit died."
    page = pyromark.html(pull.open(tmp_path / "a.md", source).hover("dog")["contents"]["value"])
    assert set(re.findall(r"<(\w+)", page)) == {"p", "strong", "ul", "li"}
    assert f'"{link}", "{image}"' in html.unescape(page)
