import numpy as np
import pytest

from readlint.errors import ReadlintError
from readlint_training.custom.files import read_gaze, read_levels, read_pairs

PAIRS = [('"Desist," said the café; we did.', "We stopped."), ("It is requisite.", "We need it.")]
CLEAN = (
    'hard,easy\n"""Desist,"" said the café; we did.",We stopped.\nIt is requisite.,We need it.\n'
)
TABS = "hard\teasy\n" + "".join(f"{hard}\t{easy}\n" for hard, easy in PAIRS)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "mine.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("\n", ",,\r\n,,,\r\n"),
        CLEAN.replace("said the", "said\nthe"),
        CLEAN.replace("hard,easy", " Original , SIMPLIFIED "),
        "Our rewrites, by month\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",We", ";We").replace("hard,", "hard;"),
        CLEAN + CLEAN + "Same.,Same.\n",
        TABS,
        TABS.encode("utf-16"),
        CLEAN.replace(",We", "\tWe").replace("hard,", "hard\t"),
        "id|easy|hard\n" + '1|We stopped.|"""Desist,"" said the café; we did."\n'
        "2|We need it.|It is requisite.",
    ],
)
def test_pairs_read_the_same_however_they_were_saved(saved, content):
    assert [pair[:2] for pair in read_pairs(saved(content))] == PAIRS


def test_a_quotation_mark_in_a_scripts_tsv_swallows_no_rows(saved):
    found = read_pairs(saved('hard\teasy\n"Desist now.\tStop.\nDepart.\tGo now."\n'))
    assert [pair[:2] for pair in found] == [('"Desist now.', "Stop."), ("Depart.", 'Go now."')]


@pytest.mark.parametrize(
    ("read", "content", "message"),
    [
        (read_pairs, "", "mine.csv: found no header row with the columns hard and easy"),
        (read_pairs, "Desist.,Stop.\n", "found no header row"),
        (read_pairs, "hard,easy\n\n", "no rows below the header"),
        (read_pairs, b"PK\x03\x04\0\0", "mine.csv: not a text file"),
        (read_pairs, 'hard,easy\n"A\nb.",C.\n\nD.\n', "mine.csv:5: the easy column is empty"),
        (read_pairs, "hard,easy,\nWell, desist.,Stop.\n", "mine.csv:2: 3 cells under 2 headings"),
        (read_pairs, 'hard,easy\nA.,B.\n"C.,D.\nE.,F.\n', "mine.csv:3: cannot read this row"),
        (read_pairs, "before,original,easy\n", "mine.csv:1: 'before' and 'original' could each"),
        (read_levels, "text,level\nHi.,B1\nHo.,B3\n", "mine.csv:3: level 'B3' is neither"),
        (read_levels, "text,level\nHi.,12\n", "mine.csv:2: level '12' is neither"),
        (read_levels, "text,level\nHi.,nan\n", "mine.csv:2: level 'nan' is neither"),
        (read_levels, 'text\tlevel\n"A\tb."\t2\n', "mine.csv:2: .* take any tab out"),
        (read_gaze, "sentence,position,word,total\n1,,Hi,5\n", "mine.csv:2: this word has no pos"),
        (read_gaze, "reader,sentence,word,total\na,1,Go,5\na,1,on,5\nb,1,on,5", "4: .* at line 2"),
        (read_gaze, "sentence,word\n1,Hi\n", "found no times"),
        (read_gaze, "sentence,word,total\n1,Hi,slow\n", "mine.csv:2: total_ms 'slow' is not a"),
        (read_gaze, "sentence,word,total\n1,Hi,5\n1,Ho,-5\n", "mine.csv:3: a reading time is neg"),
        (read_gaze, "sentence;word;total\n1;Hi;1,234\n", "mine.csv:2: .* could be a decimal mark"),
        (read_gaze, "sentence,position,word,total\n1,1,Hi,5\n1,1,Ho,5\n", "mine.csv:3: line 2 has"),
    ],
)
def test_a_bad_file_is_named_with_its_line(saved, read, content, message):
    with pytest.raises(ReadlintError, match=message):
        read(saved(content))


def test_levels_are_bands_or_numbers(saved):
    path = saved("Sentence;CEFR\nOne.; b2\nTwo.;3,5\nThree.;2.125\nFour.;6\n")
    assert [rated.level for rated in read_levels(path)] == [4, 3.5, 2.125, 6]


@pytest.mark.parametrize(
    "cells", [("1234 ms", "80.5"), ("1,234", "80.5"), ("1.234", "80,5"), ("1 234,0", "80,50")]
)
def test_a_columns_other_numbers_settle_what_a_mark_means(saved, cells):
    [sentence] = read_gaze(
        saved("sentence;word;Total reading time (ms)\n1;Go;{}\n1;on.;{}\n".format(*cells))
    )
    assert sentence.total_ms.tolist() == [1234, 80.5]


def test_readers_are_averaged_and_unknown_times_left_out(saved):
    rows = ["a,s1,2,on.,NA", "b,s1,2,on.,50", "a,s1,1,Go,100", "b,s1,1,Go,0", "a,s2,1,No.,"]
    first, second = read_gaze(saved("\n".join(["reader,sentence,position,word,total_ms", *rows])))
    assert (first.words, first.total_ms.tolist()) == (("Go", "on."), [50, 50])
    assert np.isnan([*first.go_past_ms, *second.total_ms]).all()
