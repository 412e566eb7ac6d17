import pytest

from readlint_training.corpora.cleaning import detokenize, has_mojibake, sentence_key


@pytest.mark.parametrize(
    ("tokenized", "typed"),
    [
        ("It is n't Ann 's , is it ?", "It isn't Ann's, is it?"),
        ("Pay $ 5 -LRB- about 3 % -RRB- now .", "Pay $5 (about 3%) now."),
        ("He said `` go home '' and left .", 'He said "go home" and left.'),
        ("The '' Blue Boat '' sank .", 'The "Blue Boat" sank.'),
        ("We call it ` the shed ' .", "We call it 'the shed'."),
        ("The girls ' bus can not come .", "The girls' bus cannot come."),
        ("A 30 - minute walk and\\/or run -- daily .", "A 30-minute walk and/or run -- daily."),
        ("It runs on .NET too .", "It runs on .NET too."),
    ],
)
def test_detokenize(tokenized, typed):
    assert detokenize(tokenized) == typed


def test_mojibake_is_told_from_accents():
    assert has_mojibake("We met at the cafÃ near MÃ 1\\/4 nster .")
    assert has_mojibake("It ended 2 â `` 1 .")
    assert not has_mojibake("Émile met us at the café in Münster .")


def test_copies_of_a_sentence_share_a_key():
    assert sentence_key("It’s “here”.") == sentence_key("it 's here") != sentence_key("It is here")
