import numpy as np

from readlint.reader.model import load_model
from readlint_training.feature_cache import FeatureCache

TEXTS, NAMES = ["The cat sat.", "The dog ran home."], ["sentence_length", "mean_age_of_acquisition"]


def test_features_are_reused_until_the_featurizers_change_or_the_file_is_damaged(tmp_path):
    featurizers = load_model().featurizers
    cache = FeatureCache(featurizers, tmp_path)
    first = cache.matrix(TEXTS, NAMES)
    assert first[:, 0].tolist() == [3, 4]

    [path] = tmp_path.glob("features/*")
    np.save(path, first + 100)
    assert cache.matrix(TEXTS, NAMES)[0, 0] == 103
    older = FeatureCache(featurizers.with_ages({"cat": 20.0}), tmp_path).matrix(TEXTS, NAMES)
    assert older[0, 0] == 3
    assert older[0, 1] > first[0, 1]

    path.write_bytes(path.read_bytes()[:-5])
    assert cache.matrix(TEXTS, NAMES).tolist() == first.tolist()
