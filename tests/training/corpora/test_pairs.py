from collections import defaultdict
from statistics import fmean

import pytest

from readlint.errors import ReadlintError
from readlint_training.corpora import levels, pairs
from readlint_training.corpora.cleaning import sentence_key
from readlint_training.corpora.full_wikipedia import full_wikipedia

HARD, EASY = "The feline -LRB- a cat -RRB- reposed .", "The cat slept ."
RESERVED = "This one is for testing ."


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "yukiar/CEFR-SP/CEFR-SP/Wiki-Auto"
    folder.mkdir(parents=True)
    for split in ("dev", "test"):
        (folder / f"CEFR-SP_Wikiauto_{split}.txt").write_text(f"{RESERVED}\t1\t2\n")
    return tmp_path


@pytest.mark.parametrize(("suffix", "prefix"), [("training.txt", ""), ("aligned", "Cats\t3\t")])
def test_kauchaks_releases_load_without_pairs_that_mislead_or_leak(data, suffix, prefix):
    rows = [
        (HARD, EASY),
        (HARD, EASY),
        ("The same .", "the same"),
        ("A cafÃ opened .", "A shop opened ."),
        ("This one is intended for evaluation .", f"Look . {RESERVED}"),
    ]
    for side, lines in zip(("normal", "simple"), zip(*rows, strict=True), strict=True):
        (data / f"{side}.{suffix}").write_text("".join(f"{prefix}{s}\n" for s in lines), "utf-8")
    [pair] = full_wikipedia(data, data)
    assert pair[:2] == ("The feline (a cat) reposed.", "The cat slept.")


def test_hwangs_alignments_load_and_a_bad_line_is_named(data):
    path = data / "aligned-good"
    path.write_text(f"{HARD}\t{EASY}\t0.9\n\n")
    assert [pair.easy for pair in full_wikipedia(data, path)] == ["The cat slept."]
    path.write_text(f"{HARD}\t{EASY}\t0.9\n{HARD}\n")
    with pytest.raises(ReadlintError, match="aligned-good:2: expected a sentence, a tab"):
        full_wikipedia(data, path)


def test_files_of_different_lengths_are_refused(data):
    (data / "normal.aligned").write_text(f"{HARD}\n{HARD}\n")
    (data / "simple.aligned").write_text(f"{EASY}\n")
    with pytest.raises(ReadlintError, match=r"has 2 lines but .* has 1"):
        full_wikipedia(data, data)


def test_onestop_has_the_hard_side_first_and_each_sentence_in_one_article(data_dir):
    articles = defaultdict(set)
    for contrast in pairs.CONTRASTS:
        found = pairs.onestop(data_dir, contrast)
        assert len({pair[:2] for pair in found}) == len(found) > 1000
        assert fmean(len(pair.hard) > len(pair.easy) for pair in found) > 0.7
        assert fmean("’" in pair.hard for pair in found) > 0.1
        assert 0.15 < fmean(pairs.is_held_out(pair.group) for pair in found) < 0.35
        for pair in found:
            articles[pair.hard].add(pair.group)
            articles[pair.easy].add(pair.group)
    assert max(map(len, articles.values())) == 1


@pytest.mark.parametrize("read", [pairs.wikipedia, pairs.wikisplit, pairs.legal, pairs.asset])
def test_no_corpus_holds_a_test_sentence_or_a_tokenisers_marks(data_dir, read):
    sides = pairs.both_sides(read(data_dir))
    test = {sentence_key(rated.text) for rated in levels.cefr_sp(data_dir, "test")}
    assert len(sides) > 3000
    assert test.isdisjoint(map(sentence_key, sides))
    assert not [side for side in sides if "-LRB-" in side or "<::::>" in side]
