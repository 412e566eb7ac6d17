import numpy as np
import pytest

from readlint.errors import ReadlintError
from readlint_training.corpora.pairs import Pair
from readlint_training.papers.folds import assign_folds, find_clusters

UNRELATED = [Pair(f"Hard {n}.", f"Easy {n}.", f"article {n}") for n in range(96)]


@pytest.mark.parametrize("seed", range(3))
def test_a_chain_of_shared_sentences_and_articles_stays_in_one_fold(seed):
    chain = [
        Pair("Advanced.", "Intermediate.", "one"),
        Pair("intermediate", "Elementary.", "two"),
        Pair("Other.", "Another.", "two"),
        Pair("Last.", "Another!", "three"),
    ]
    folds = assign_folds(find_clusters(chain + UNRELATED), seed)
    assert len(set(folds[:4])) == 1
    assert np.bincount(folds).min() >= 9


def test_too_few_clusters_are_refused():
    with pytest.raises(ReadlintError, match=r"need 10 examples .* found 9"):
        assign_folds(find_clusters(UNRELATED[:9] * 5), 0)
