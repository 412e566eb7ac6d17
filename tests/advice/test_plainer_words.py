import pytest

from readlint.advice.plainer_words import find_swaps
from readlint.advice.rewrite import apply_edits
from readlint.reader.model import load_model
from readlint.words.glossary import Glossary


def swapped(text, terms=()):
    glossary = Glossary(terms)
    [sentence] = load_model().assess([text], glossary)
    return apply_edits(text, [e for swap in find_swaps(sentence, glossary) for e in swap.edits])


@pytest.mark.parametrize(
    ("hard", "plain"),
    [
        ("We utilize the tool.", "We use the tool."),
        ("She utilises the tool.", "She uses the tool."),
        ("They are utilizing the tool.", "They are using the tool."),
        ("He purchased a house last year.", "He bought a house last year."),
        ("The test demonstrated that it works.", "The test showed that it works."),
        ("The test has demonstrated that it works.", "The test has shown that it works."),
        ("They made use of the old road.", "They used the old road."),
        ("The physicians were very tired.", "The doctors were very tired."),
        ("It was an arduous walk.", "It was a hard walk."),
        ("It was a superfluous step.", "It was an unnecessary step."),
        ("An automobile stood outside.", "A car stood outside."),
        ("Prior to the meeting, read the notes.", "Before the meeting, read the notes."),
        ("We left due to the fact that it rained.", "We left because it rained."),
        ("The majority of users agree.", "Most users agree."),
        ("The majority of the users agree.", "Most of the users agree."),
        ("We have sufficient time to finish.", "We have enough time to finish."),
        ("Please remit the payment today.", "Please send the payment today."),
        ("The payment was remitted today.", "The payment was sent today."),
        ("She has hypertension.", "She has high blood pressure."),
        ("We will expedite your order.", "We will speed up your order."),
    ],
)
def test_the_plain_word_fits_the_sentence(hard, plain):
    assert swapped(hard) == plain


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("The purchase was a mistake.", id="other word class"),
        pytest.param("We fly from Numerous Hills today.", id="name"),
        pytest.param('He said "we utilize the tool" twice.', id="quotation"),
        pytest.param("Avoid the word utilize in your letters.", id="mention"),
        pytest.param("We either use or utilize the tool.", id="contrast"),
        pytest.param("We under-utilize the tool.", id="hyphenated"),
        pytest.param("The automobile industry is growing.", id="compound"),
        pytest.param("They store hazardous waste here.", id="term of art"),
        pytest.param("The second walk was more arduous.", id="comparative"),
        pytest.param("We will expedite it for you.", id="pronoun after a particle"),
        pytest.param("It returns a number of type float.", id="literal sense"),
        pytest.param("The court remitted the case about the fee.", id="other object"),
        pytest.param("The walk was more costly and arduous.", id="shared comparative"),
        pytest.param("She collaborated on the book.", id="together needs two"),
        pytest.param("This is despite the fact that it rained.", id="after a copula"),
        pytest.param("It never occurred to me.", id="other sense"),
        pytest.param("We waited a sufficient time.", id="enough after an article"),
    ],
)
def test_a_word_stays_where_a_swap_would_do_harm(text):
    assert swapped(text) == text


def test_glossary_terms_stay_in_any_inflection():
    text = "The physicians utilized the tool."
    assert swapped(text, ["physician"]) == "The physicians used the tool."
    assert swapped(text, ["utilize"]) == "The doctors utilized the tool."
