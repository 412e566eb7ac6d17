import pytest


@pytest.mark.parametrize(
    ("text", "negatives"),
    [
        ("It is not uncommon for the tests to be slow.", "not uncommon"),
        ("It isn’t impossible to fix the old code.", "isn’t impossible"),
        ("The bus never fails to come on time.", "never fails"),
        ("This does not mean that you cannot apply.", "not cannot"),
        ("Do not delete the file unless it is not in use.", "not unless not"),
        ("The plan is not without merit.", "not without"),
        ("You are not prohibited from applying again.", "not prohibited"),
        ("Nobody is not invited.", "Nobody not"),
        ("It is not true that he did not go.", "not not"),
        ("No change to the plan may be made in the absence of a vote.", "No absence"),
        ("The delay was long (not unusual for them).", "not unusual"),
        ("No claim is denied unless the form is invalid.", "No denied unless invalid"),
    ],
)
def test_negatives_that_act_on_each_other_are_named(blamed, text, negatives):
    assert blamed("stacked-negatives", text) == negatives.split()


@pytest.mark.parametrize(
    "text",
    [
        "Do not pay unless we ask you to.",
        "You cannot log in without a password.",
        "This unexpected news will no doubt change our plans.",
        'Do you write "not uncommon" or "never fails to" in your letters?',
        "The cache is not disabled.",
        "If you do not pay, we will not send it.",
        "It is not fast, not cheap and not good.",
        "We have no cats, no dogs and no fish.",
        "It is not only unusual but also wrong.",
        "You can't improve what you can't measure.",
        "It does not matter whether or not the test fails.",
        "The door was not open, so we could not leave and did not try.",
    ],
)
def test_negatives_that_are_read_one_at_a_time_are_fine(blamed, text):
    assert blamed("stacked-negatives", text) == []
