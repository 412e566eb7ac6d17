from readlint_training.corpora.fixations import reading_times


def test_a_regression_counts_toward_go_past_until_the_eyes_move_on():
    fixations = [(0, 100), (1, 200), (1, 50), (0, 70), (1, 30), (3, 400)]
    first_pass, go_past, total = reading_times(fixations, 4).tolist()
    assert first_pass == [100, 250, 0, 400]
    assert go_past == [100, 350, 0, 400]
    assert total == [170, 280, 0, 400]


def test_a_skipped_word_is_timed_from_when_it_is_first_entered():
    first_pass, go_past, total = reading_times([(2, 100), (1, 20), (0, 3), (2, 4000)], 3).tolist()
    assert first_pass == [3, 20, 100]
    assert go_past == [3, 23, 4123]
    assert total == [3, 20, 4100]
