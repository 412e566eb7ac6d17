import json

import pytest

from readlint_training.corpora import levels
from tests.sentences import EASY, HARD, OTHER_HARD
from tests.training.samples import gaze_rows, write_csv


@pytest.fixture
def evaluate(readlint_train):
    def run(*arguments):
        report = json.loads(readlint_train("evaluate", "--format", "json", *arguments).stdout)
        return {measure["name"]: measure["values"] for measure in report["measures"]}

    return run


def test_a_side_is_its_hardest_sentence_and_a_tie_is_half_right(evaluate, tmp_path):
    rows = [(HARD, " ".join([EASY] * 9)), (f"{EASY} {HARD}", HARD)]
    found = evaluate("--pairs", write_csv(tmp_path / "p.csv", ["hard", "easy"], rows))
    assert found == {"p.csv, ranked rightly, %": {"Length": 75, "Flesch-Kincaid": 75, "Model": 75}}


def test_levels_give_correlation_bias_and_flags(evaluate, tmp_path):
    rows = [(HARD, "A1"), (OTHER_HARD, "A1"), (EASY, "C1")]
    found = evaluate("--levels", write_csv(tmp_path / "l.csv", ["text", "level"], rows))
    assert found["l.csv, Spearman"]["Model"] == pytest.approx(-(0.75**0.5))
    assert found["l.csv, mean signed error in levels"]["Model"] > 1
    assert found["l.csv, C1 and C2 flagged at B2, %"] == {"Model": 0}
    assert found["l.csv, A1 to B1 flagged at B2, %"] == {"Model": 100}


def test_predicted_times_line_up_with_the_words_that_readers_saw(evaluate, tmp_path):
    odd = [("x", word, 40 * len(word)) for word in ["–", "It's", "up/down", "(so-so)", "…"]]
    path = write_csv(tmp_path / "g.csv", ["sentence", "word", "total_ms"], odd + gaze_rows(40))
    [values] = evaluate("--gaze", path).values()
    assert values["Length"] == pytest.approx(1)
    assert values["Model"] > 0.8


def test_the_public_corpora_default_to_their_development_splits(
    readlint_train, data_dir, monkeypatch
):
    passages = levels.clear(data_dir)[::20]
    monkeypatch.setattr(levels, "clear", lambda _: passages)
    lines = readlint_train("evaluate", "--data", data_dir).stdout.splitlines()
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[4:] if line]
    by_name = {name: cells for name, *cells in rows}
    assert not [name for name in by_name if "test" in name]
    items, _, flesch_kincaid, *_ = by_name["ReadMe++ train, Spearman"]
    assert (items, float(flesch_kincaid)) == ("2,243", pytest.approx(0.73, abs=0.02))
    assert float(by_name["CLEAR dev, r with human difficulty"][-1]) > 0.45
    assert float(by_name["GECO dev, r with each word's total time"][-1]) > 0.5
