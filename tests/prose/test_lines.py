import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlint.prose.lines import LineIndex


def test_only_lf_crlf_and_cr_end_a_line():
    source = "a\nb\r\nc\rd\f\u2028e\n"
    lines = LineIndex(source)

    assert [source[slice(*lines.line_span(n))] for n in range(1, lines.line_count + 1)] == [
        "a",
        "b",
        "c",
        "d\f\u2028e",
        "",
    ]
    assert lines.position(source.index("e")) == (4, 4)


@pytest.mark.parametrize(("units", "column"), [("utf-32", 3), ("utf-16", 4), ("utf-8", 7)])
def test_columns_count_the_units_asked_for(units, column):
    lines = LineIndex("a\né😀b")

    assert lines.position(4, units) == (2, column)
    assert lines.offset(2, column, units) == 4


def test_a_place_past_an_end_stands_for_that_end():
    lines = LineIndex("ab\r\ncd")

    assert (lines.offset(1, 99), lines.offset(1, 99, "utf-16"), lines.offset(9, 1)) == (2, 2, 6)


@given(st.text("aé😀\n", max_size=20), st.sampled_from(["utf-32", "utf-16", "utf-8"]), st.randoms())
def test_offsets_come_back_in_any_order(source, units, rng):
    lines = LineIndex(source)

    for offset in rng.sample(range(len(source) + 1), len(source) + 1):
        assert lines.offset(*lines.position(offset, units), units) == offset
