import math
from pathlib import Path

import pytest

import readlint
from readlint.features.sets import FEATURE_SETS
from readlint.reader.model import load_model

DOCS = Path(__file__).parents[2] / "docs"


def features(text):
    return readlint.score([text])[0].features


@pytest.mark.parametrize(
    ("text", "costs"),
    [
        ("The reporter who the senator attacked admitted the error.", [0, 1, 0, 0, 1, 3, 3, 0, 1]),
        ("The reporter who attacked the senator admitted the error.", [0, 1, 0, 1, 0, 1, 3, 0, 1]),
    ],
)
def test_integration_cost_matches_gibsons_values(text, costs):
    by_word = load_model().featurizers.word_matrix([text.split()], ["integration_cost"])
    assert by_word[:, 0].tolist() == costs
    measured = features(text)
    assert (measured["total_integration_cost"], measured["max_integration_cost"]) == (sum(costs), 3)


def test_ideas_are_counted_by_kind():
    # has chased, barked; old, her, loudly; into, and.
    measured = features("The old dog has chased her cat into the house and barked loudly.")
    kinds = ("predication", "modification", "connection")
    assert [measured[f"{kind}_count"] for kind in kinds] == [2, 3, 2]
    assert measured["modification_density"] == pytest.approx(3 / 13)


def test_surface_features_count_words_and_not_marks():
    measured = features("The cat sat, on the mat.")
    assert measured["sentence_length"] == 6
    assert measured["mean_word_length"] == pytest.approx(17 / 6)
    assert measured["flesch_kincaid_grade"] == pytest.approx(0.39 * 6 + 11.8 - 15.59)
    assert measured["determiner_ratio"] == measured["noun_ratio"] == pytest.approx(2 / 6)
    assert (measured["noun_phrase_count"], measured["prepositional_phrase_count"]) == (2, 1)


def test_the_papers_sets_are_whole():
    assert len(set(FEATURE_SETS["GONZALEZ_GARDUNO_SOGAARD"])) == 33
    assert len(set(FEATURE_SETS["FULLMODEL"])) == 16
    assert {name for names in FEATURE_SETS.values() for name in names} <= features("Go.").keys()


@pytest.mark.parametrize("text", ["", "?!", "Go", "🎉", "of of of the the", "'s -5 -", "\udc80 a"])
def test_every_feature_is_finite_for_any_text(text):
    [assessment] = readlint.score([text])
    assert all(map(math.isfinite, [assessment.level, *assessment.features.values()]))
    assert len(assessment.words) == assessment.word_count


def test_every_feature_and_set_is_documented():
    page = (DOCS / "features.md").read_text("utf-8")
    assert [name for name in [*features("Go."), *FEATURE_SETS] if f"`{name}`" not in page] == []
