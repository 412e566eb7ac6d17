import pytest

OWNER = "as the owner of the account and the only person who can change it"
ASIDE = "which you can get from any of our offices or print from our website at home"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"The form, {ASIDE}, is free.", ["form", "is"]),
        (f"The form, {ASIDE}, can't be sent by email.", ["form", "can't"]),
        (f"You, {OWNER}, must sign.", ["You", "must"]),
        (
            "The list, which is built again when the clerk has added new names, is long.",
            ["list", "is"],
        ),
        (
            "People who moved to the city after the start of the last tax year and rent a home "
            "must pay the fee.",
            ["People", "must"],
        ),
    ],
)
def test_the_subject_and_its_verb_are_named(blamed, text, words):
    assert blamed("distant-verb", text) == words


@pytest.mark.parametrize(
    "text",
    [
        "The form, which is free, must be signed.",
        f"You must sign the form, {ASIDE}.",
        "The cost of the repairs to the roof of the old school on the hill is high.",
        "Apples, pears, plums, figs, limes, lemons, melons, grapes, dates, cherries, peaches, "
        "oranges, mangoes and bananas are on sale.",
        "When you have been to one of our offices and picked up the form, you must sign it.",
    ],
)
def test_a_verb_near_its_subject_is_fine(blamed, text):
    assert blamed("distant-verb", text) == []
