from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlint.tokens.tokenizer import CODE, token_spans, tokenize


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("We can't and won't.", "We ca n't and wo n't ."),
        ("It’s the users’ choice.", "It 's the users ' choice ."),
        ("A well-known fact - or not.", "A well - known fact -- or not ."),
        ("Say ‘hi’ or “bye”.", 'Say " hi " or " bye " .'),
        ("Dr. Lee paid 1,200.50, e.g. in cash.", "Dr. Lee paid 1,200.50 , e.g. in cash ."),
        ("Open src/main.rs or https://example.org/a.", f"Open {CODE} or {CODE} ."),
        ("Call `a + b`, max_size or run().", f"Call {CODE} , {CODE} or {CODE} ."),
        ("A **bold** cafe\u0301 in Den\u00admark 🎉", "A bold café in Denmark"),
    ],
)
def test_forms_ignore_how_the_text_was_typed(text, forms):
    assert tokenize(text) == forms.split()


@given(st.text() | st.text("an't -.'\"/_*`:1é\u00ad\n"))
def test_each_token_has_one_span_in_order(text):
    forms, spans = tokenize(text), token_spans(text)
    assert len(spans) == len(forms)
    assert all(forms)
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(left.end <= right.start for left, right in pairwise(spans))
