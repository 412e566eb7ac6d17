import json

import numpy as np
import pytest

import readlint
from readlint_training.corpora.levels import Levelled
from readlint_training.corpora.pairs import Pair, both_sides
from readlint_training.custom.adapting import fit_cause_weights
from readlint_training.custom.examples import Examples, split_examples
from readlint_training.papers.gonzalez_garduno import training
from tests.sentences import EASY, HARD
from tests.server.client import PULL, Client
from tests.training.samples import PAIRS, gaze_rows, write_csv


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "FEWEST_STEPS", 100)
    write_csv(tmp_path / "pairs.csv", ["hard", "easy"], PAIRS)
    write_csv(tmp_path / "gaze.csv", ["sentence", "word", "total_ms"], gaze_rows(200))


@pytest.mark.parametrize(
    "recipe",
    [
        "",
        "--method perceptron --features base+surprisal+embed",
        "--method logistic --gaze gaze.csv",
        "--method mlp",
    ],
)
def test_a_recipe_goes_from_training_through_export_to_check(readlint_train, cli, tmp_path, recipe):
    report = readlint_train("train", "--pairs", "pairs.csv", "--out", "mine", *recipe.split())
    assert "Shipped model" in report.stdout
    assert {path.suffix for path in (tmp_path / "mine").iterdir()} <= {
        *(".json", ".onnx", ".npy", ".txt")
    }

    (tmp_path / "page.md").write_text(f"{EASY}\n\n{HARD}\n")
    result = cli("check", "--model", "mine", "--format", "json", "page.md")
    [file] = json.loads(result.stdout)["files"]
    [finding] = [found for found in file["findings"] if found["rule"] == "hard-sentence"]
    assert (result.exit_code, finding["text"]) == (1, HARD)
    assert bool(finding["causes"]) == (recipe == "")


def test_a_bundle_with_no_causes_or_times_serves_every_command(readlint_train, cli, tmp_path):
    options = ["--method", "perceptron", "--features", "baseline"]
    readlint_train("train", "--pairs", "pairs.csv", *options, "--out", "mine")
    [hard], [shipped] = (readlint.score([HARD], model=m) for m in (tmp_path / "mine", None))
    assert (hard.causes, hard.reading_time_ms) == ((), None)
    assert hard.level != shipped.level

    (tmp_path / "readlint.toml").write_text('model = "mine"\n')
    (tmp_path / "page.md").write_text(HARD)
    [file] = json.loads(cli("score", "--format", "json", "page.md").stdout)["files"]
    assert file["sentences"][0]["level"] == pytest.approx(hard.level, abs=0.01)
    for command in (["explain", HARD], ["compare", HARD, EASY], ["report", "page.md"]):
        assert cli(*command).exit_code == 0
    with Client() as client:
        document = client.initialize(PULL).open(tmp_path / "page.md", HARD)
        assert document.hard() == [HARD]
        assert f"(level {hard.level:.1f})" in document.hover(HARD)["contents"]["value"]


def test_the_seed_decides_the_bundle(readlint_train, tmp_path):
    def reader(seed):
        options = ["--pairs", "pairs.csv", "--method", "mlp", "--features", "baseline"]
        readlint_train("train", *options, "--seed", seed, "--out", "mine")
        return (tmp_path / "mine/reader.onnx").read_bytes()

    assert reader(1) == reader(1) != reader(2)


def test_own_levels_set_the_scale(readlint_train, tmp_path):
    rows = [row for hard, easy in PAIRS for row in [(hard, "B1"), (easy, "A1")]]
    write_csv(tmp_path / "levels.csv", ["text", "level"], rows)
    readlint_train("train", "--levels", "levels.csv", "--out", "experts")
    hard, easy = readlint.score(PAIRS[0], model=tmp_path / "experts")
    assert (hard.level, easy.level) == pytest.approx((3, 1), abs=0.6)


def test_adapting_follows_the_pairs_and_its_causes_still_add_up(readlint_train, tmp_path):
    # These readers would rather have one rare word than many plain ones.
    padding = " at the end of the day, when it is time for all of us to go home"
    rows = [(easy[:-1] + padding + ".", hard) for hard, easy in PAIRS]
    write_csv(tmp_path / "terse.csv", ["hard", "easy"], rows)
    readlint_train("train", "--pairs", "terse.csv", "--out", "terse")
    wordy, terse = readlint.score(rows[0], model=tmp_path / "terse")
    shipped_wordy, shipped_terse = readlint.score(rows[0])
    assert shipped_wordy.level < shipped_terse.level
    assert wordy.level > terse.level
    added = sum(wordy.contributions.values()) - sum(terse.contributions.values())
    assert added == pytest.approx(wordy.level - terse.level, abs=1e-3)


def test_adapting_never_makes_a_cause_lower_the_level():
    agreeing, opposed = fit_cause_weights(np.float32([[0.2, -0.5]] * 500))
    assert agreeing > 1
    assert opposed == 0


def test_gaze_alone_changes_the_times_and_not_the_levels(readlint_train, tmp_path):
    readlint_train("train", "--gaze", "gaze.csv", "--out", "slow")
    [slow], [usual] = (readlint.score([EASY], model=m) for m in (tmp_path / "slow", None))
    assert slow.level == usual.level
    assert slow.words[1].total_ms == pytest.approx(200 * len("went"), rel=0.15)
    assert slow.words[1].first_pass_ms > 2 * usual.words[1].first_pass_ms


def test_no_sentence_is_in_two_parts():
    pairs = [Pair(hard, easy, hard) for hard, easy in PAIRS]
    examples = Examples(pairs, [Levelled(easy, 1) for _, easy in PAIRS])
    parts = [
        {*both_sides(part.pairs), *(rated.text for rated in part.levels)}
        for part in split_examples(examples, 0)
    ]
    assert list(map(len, parts)) == [96, 12, 12]
    assert len(set.union(*parts)) == 120


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--out mine", "give --pairs, --levels or --gaze"),
        ("--pairs pears.csv --out mine", "pears.csv is neither a file nor one of these corpora"),
        ("--pairs onestop --out mine", "is missing: run `readlint-train fetch`"),
        ("--gaze gaze.csv --method mlp --out mine", "nothing to rank"),
        ("--pairs pairs.csv --gaze gaze.csv --method mlp --measure go_past_ms --out mine", "no go"),
        ("--pairs pairs.csv --out .", "holds other files"),
        ("--pairs pairs.csv --out pairs.csv/mine", "Not a directory"),
    ],
)
def test_bad_usage_names_its_cause_and_writes_nothing(readlint_train, tmp_path, arguments, message):
    errors = readlint_train("train", *arguments.split(), exit_code=2).stderr
    assert message in errors
    assert "Traceback" not in errors
    assert {path.name for path in tmp_path.iterdir()} == {"pairs.csv", "gaze.csv"}
