import pytest

from readlint.advice.rewrite import apply_edits
from readlint.advice.splits import find_splits
from readlint.reader.model import load_model

FIRST = "The team wrote a new plan"


def splits(text):
    [sentence] = load_model().assess([text])
    return [apply_edits(text, split.edits) for split in find_splits(sentence)]


@pytest.mark.parametrize(
    ("joined", "apart"),
    [
        ("; the old one was far too long.", ". The old one was far too long."),
        (": the old one was far too long.", ". The old one was far too long."),
        (" — the old one was far too long.", ". The old one was far too long."),
        ("—the old one was far too long.", ". The old one was far too long."),
        (", and the board read it on Monday.", ". The board read it on Monday."),
        (", but the board did not read it.", ". But the board did not read it."),
        (", so the board met again on Monday.", ". So the board met again on Monday."),
        (", which means that we start again.", ". This means that we start again."),
        (" because the old one was too long.", ". This is because the old one was too long."),
        (", although the old one was still good.", ". However, the old one was still good."),
    ],
)
def test_two_clauses_become_two_sentences(joined, apart):
    assert splits(FIRST + joined) == [FIRST + apart]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"{FIRST}, and sent it to the board on Monday.", id="shared subject"),
        pytest.param(f"{FIRST}, or the board wrote one for them.", id="alternative"),
        pytest.param(f"{FIRST}: a short list of simple steps.", id="no second clause"),
        pytest.param(f"{FIRST}, so that the board could read it.", id="purpose"),
        pytest.param(f"{FIRST} (it was late; the old one was far too long).", id="brackets"),
        pytest.param("We wrote to the tax office, which has not yet replied.", id="noun remark"),
        pytest.param(f"{FIRST} — a task the whole board had long feared.", id="renaming"),
        pytest.param("We tried hard, but in short: the old one was too long.", id="label"),
        pytest.param(
            "Short words, clear lists and good tables: all of these help your readers.",
            id="no first clause",
        ),
        pytest.param(
            "We left the hall because it was late, and the last bus was due.", id="two reasons"
        ),
        pytest.param(f"{FIRST}, and it worked.", id="too short"),
        pytest.param(
            "If you miss the date, we close your case, and you lose the fee that you paid.",
            id="condition",
        ),
        pytest.param(
            "She said that the plan was late, and the board had not read it.", id="reported"
        ),
        pytest.param(
            "We did not choose the plan because it was the cheapest one.", id="negated reason"
        ),
        pytest.param(
            "Did the team write a plan, and did the board read it in time?", id="question"
        ),
        pytest.param(
            "The plan, which was written by the team last year, is far too long.", id="aside"
        ),
    ],
)
def test_no_split_changes_the_meaning_or_leaves_a_fragment(text):
    assert splits(text) == []


def test_an_abbreviation_keeps_its_one_full_stop():
    assert splits("The team moved back to the U.S., but the board stayed in France.") == [
        "The team moved back to the U.S. But the board stayed in France."
    ]
