from difflib import SequenceMatcher

import numpy as np
import pytest

from readlint_training.corpora import gaze
from readlint_training.corpora.folder import read_csv

MEANS = "samuki/reverse-engineering-the-reader/data/data_splits/original_data/provo.csv"
SCALED_MEANS = "SPOClab-ca/cmcl-shared-task/data/provo.csv"


def test_provos_raw_fixations_give_its_published_word_means(data_dir):
    sentences = gaze.provo(data_dir)
    means, scaled = list(read_csv(data_dir / MEANS)), list(read_csv(data_dir / SCALED_MEANS))
    words = [word for sentence in sentences for word in sentence.words]
    blocks = SequenceMatcher(None, words, [row["word"] for row in means]).get_matching_blocks()
    ours, theirs = np.array([(a + i, b + i) for a, b, size in blocks for i in range(size)]).T
    assert len(sentences) == 134
    assert len(ours) > 2500

    for measure, rows, column in [
        ("first_pass_ms", means, "first_pass_dur"),
        ("total_ms", means, "total_fix_dur"),
        ("go_past_ms", scaled, "GPT"),
    ]:
        derived = np.concatenate([getattr(sentence, measure) for sentence in sentences])[ours]
        published = np.array([float(row[column]) for row in rows])[theirs]
        assert np.corrcoef(derived, published)[0, 1] > 0.999
        if rows is means:
            assert derived.mean() == pytest.approx(published.mean(), abs=1)


def test_zucos_go_past_times_come_back_in_milliseconds(data_dir):
    timed = [s for s in gaze.zuco(data_dir) if np.isfinite(s.go_past_ms).all()]
    first_pass = np.concatenate([sentence.first_pass_ms for sentence in timed])
    go_past = np.concatenate([sentence.go_past_ms for sentence in timed])
    assert len(timed) > 650
    assert 1 < go_past.mean() / first_pass.mean() < 2
    assert (go_past > first_pass - 1).mean() > 0.95


@pytest.mark.parametrize("read", [gaze.zuco, gaze.geco])
def test_each_text_comes_once_with_a_time_for_each_word(data_dir, read):
    sentences = read(data_dir)
    assert len({sentence.text for sentence in sentences}) == len(sentences) > 200
    lengths = np.array([len(word) for sentence in sentences for word in sentence.words])
    times = np.concatenate([sentence.first_pass_ms for sentence in sentences])
    is_known = np.isfinite(times)
    assert np.corrcoef(lengths[is_known], times[is_known])[0, 1] > 0.4
