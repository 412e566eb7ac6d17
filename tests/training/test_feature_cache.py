from readlint.features.featurizers import Featurizers
from readlint.reader.model import load_model
from readlint_training.feature_cache import FeatureCache

TEXTS = ["The cat sat.", "The dog ran home.", "The cat sat."]
NAMES = ["sentence_length", "mean_age_of_acquisition"]


def test_each_text_is_parsed_once_until_the_featurizers_change(tmp_path, monkeypatch):
    parsed, matrix = [], Featurizers.matrix

    def noting_texts(featurizers, texts, names):
        parsed.extend(texts)
        return matrix(featurizers, texts, names)

    monkeypatch.setattr(Featurizers, "matrix", noting_texts)
    featurizers = load_model().featurizers
    first, second = (FeatureCache(featurizers, tmp_path).matrix(TEXTS, NAMES) for _ in range(2))
    assert first[:, 0].tolist() == [3, 4, 3]
    assert first.tolist() == second.tolist()
    assert parsed == TEXTS[:2]

    older = FeatureCache(featurizers.with_ages({"cat": 20.0}), tmp_path).matrix(TEXTS, NAMES)
    assert older[0, 1] > first[0, 1]
