import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readlint.advice.plainer_words import find_swaps
from readlint.advice.rewrite import apply_edits
from readlint.advice.rewrites import find_rewrites
from readlint.reader.model import load_model
from readlint.words.glossary import NO_GLOSSARY, Glossary
from tests.sentences import EASY

WORDY = "The physicians will utilize the new rooms, but the nurses will purchase their own beds."


def rewrites(texts, glossary=NO_GLOSSARY):
    model = load_model()
    return find_rewrites(model, model.assess(texts, glossary), glossary)


def test_each_rewrite_states_the_level_that_its_text_scores():
    [found] = rewrites([WORDY])
    [old] = load_model().assess([WORDY])
    assert {rewrite.kind for rewrite in found} == {"plainer-word", "split"}
    for rewrite in found:
        assert rewrite.text == apply_edits(WORDY, rewrite.edits)
        halves = load_model().assess(rewrite.text.replace(". ", ".\n").split("\n"))
        assert rewrite.level == pytest.approx(max(half.level for half in halves), abs=0.001)
        assert rewrite.level < old.level
    assert [rewrite.level for rewrite in found] == sorted(rewrite.level for rewrite in found)


def test_swaps_are_offered_alone_and_together():
    [found] = rewrites(["The physicians will utilize the new rooms."])
    assert found[0].title == 'Replace "physicians" with "doctors" and "utilize" with "use"'
    assert found[0].text == "The doctors will use the new rooms."
    assert {rewrite.title for rewrite in found[1:]} == {
        'Replace "physicians" with "doctors"',
        'Replace "utilize" with "use"',
    }


def test_a_swap_that_the_model_does_not_score_easier_is_not_offered():
    text = "We will utilize the new rooms."
    model = load_model()
    [sentence], [plain] = model.assess([text]), model.assess(["We will use the new rooms."])
    assert list(find_swaps(sentence, NO_GLOSSARY))
    sentence.level = plain.level
    assert find_rewrites(model, [sentence], NO_GLOSSARY) == [()]


def test_glossary_terms_are_left_alone():
    [found] = rewrites([WORDY], Glossary(["physician"]))
    assert found
    assert all("physicians" in rewrite.text for rewrite in found)


def test_each_sentence_gets_its_own_rewrites():
    easy, wordy, empty = rewrites([EASY, WORDY, ""])
    assert (easy, empty) == ((), ())
    assert [rewrite.text for rewrite in wordy] == [each.text for each in rewrites([WORDY])[0]]
    assert rewrites([]) == []


PIECES = """we the a an plan is was utilize purchased additional not which because and but so
although , ; : — ( ) " - . \ufffc prior to İ ß""".split()  # noqa: SIM905


@settings(max_examples=30)
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join), max_size=10))
def test_any_text_gives_edits_that_are_in_order_and_disjoint(texts):
    texts = [text + ending for text in texts for ending in ("", ".")]
    for text, found in zip(texts, rewrites(texts), strict=True):
        for rewrite in found:
            bounds = [0, *(bound for edit in rewrite.edits for bound in edit.span), len(text)]
            assert bounds == sorted(bounds)
            assert rewrite.text.split() == apply_edits(text, rewrite.edits).split()
