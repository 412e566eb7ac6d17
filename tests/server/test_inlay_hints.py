import readlint
from tests.sentences import EASY, HARD
from tests.server.client import WHOLE

HINTS = "textDocument/inlayHint"


def test_hints_are_off_until_the_settings_turn_them_on(pull, tmp_path):
    document = pull.open(tmp_path / "a.md", f"# 😀\r\n\r\n{EASY} {HARD}\r\n")
    assert document.request(HINTS, range=WHOLE) == []

    pull.settings[""] = {"inlayHints": True}
    pull.notify("workspace/didChangeConfiguration", settings=None)
    pull.next("workspace/inlayHint/refresh")
    hints = document.request(HINTS, range=WHOLE)
    assert [(one["label"], document.offset(one["position"])) for one in hints] == [
        (f"{one.cefr} {one.level:.1f}", document.text.index(one.text) + len(one.text))
        for one in readlint.score([EASY, HARD])
    ]


def test_hints_keep_to_the_range_and_to_the_unit_of_the_target(pull, tmp_path):
    pull.settings[""] = {"inlayHints": True, "target": "grade-8"}
    document = pull.open(tmp_path / "a.md", f"{HARD}\n\n{EASY}\n\n{HARD}\n")
    lines = {"start": {"line": 1, "character": 0}, "end": {"line": 4, "character": 9}}
    [hint] = document.request(HINTS, range=lines)
    assert hint["label"] == f"grade {readlint.score([EASY])[0].grade:.1f}"
