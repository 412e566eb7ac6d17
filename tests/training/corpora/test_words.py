import pytest

from readlint.errors import ReadlintError
from readlint_training.corpora import words


@pytest.mark.parametrize(
    "read",
    [words.kuperman, words.glasgow, words.cefr_j, words.complex_words, words.complexity_lexicon],
)
def test_a_harder_word_has_a_higher_value(data_dir, read):
    values = read(data_dir)
    assert values["water"] < values["justice"]


def test_a_missing_corpus_says_how_to_get_it(tmp_path):
    with pytest.raises(ReadlintError, match="is missing: run `readlint-train fetch`"):
        words.kuperman(tmp_path)
