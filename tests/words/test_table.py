import numpy as np

from readlint.reader.model import load_model
from readlint_training.corpora.words import kuperman


def test_any_word_has_an_age_in_years():
    early, later, latest, unknown = load_model().featurizers.words.age(
        ["mummy", "election", "jurisprudence", "blorptastication"]
    )
    assert 2 < early < 5 < later < latest < 18
    assert unknown > later


def test_ages_agree_with_kupermans_norms_on_common_words(data_dir):
    table, norms = load_model().featurizers.words, kuperman(data_dir)
    common = [word for word, zipf in zip(norms, table.zipf(list(norms)), strict=True) if zipf >= 3]
    assert np.corrcoef(table.age(common), [norms[word] for word in common])[0, 1] >= 0.80
