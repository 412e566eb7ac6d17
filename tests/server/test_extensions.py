import readlint
from tests.sentences import EASY, HARD
from tests.server.client import WHOLE


def test_each_check_is_summarised_for_the_status_bar(pull, tmp_path):
    document = pull.open(tmp_path / "a.md", f"{EASY} {EASY}")
    assert pull.next("readlint/didCheck") == {
        "uri": document.uri,
        "target": "B2",
        "level": readlint.score([EASY])[0].cefr,
        "sentences": 2,
        "findings": 0,
        "skipped": None,
    }
    document.change(HARD)
    assert pull.next("readlint/didCheck")["level"] == readlint.score([HARD])[0].cefr
    document.change(f"---\nreadlint: false\n---\n{HARD}")
    summary = pull.next("readlint/didCheck")
    assert (summary["level"], summary["skipped"]) == (None, "its front matter says so")


def test_summaries_go_only_to_a_client_that_asks(push, tmp_path):
    assert push.open(tmp_path / "a.md", HARD).hard() == [HARD]
    assert push.received("readlint/didCheck") == []


def test_reading_times_sit_on_the_words_of_the_source(either, tmp_path):
    document = either.open(
        tmp_path / "a.md", "# 😀\r\n\r\n- It is [epistemological](a.md) **now**."
    )
    times = {
        document.slice(one["range"]): one
        for one in document.request("readlint/readingTimes", range=WHOLE)
    }
    assert list(times) == ["It", "is", "epistemological", "now"]
    assert times["epistemological"]["milliseconds"] > times["is"]["milliseconds"]
    assert times["epistemological"]["shade"] > times["is"]["shade"] == 0
