import pytest

import readlint
from readlint.tokens.tokenizer import tokenize
from readlint.words.glossary import Glossary


@pytest.mark.parametrize(
    ("term", "text", "covered"),
    [
        ("evict", "It evicts, Evicted or is evicting them.", "evicts Evicted evicting"),
        ("closures", "One closure is close.", "closure"),
        ("memoize", "We memoized it by memoizing.", "memoized memoizing"),
        ("RAGs", "One RAG was raging.", "RAG"),
        ("debug", "We debugged it.", "debugged"),
        ("vertex", "Join the vertices.", "vertices"),
        ("dependency", "Two dependencies depend on it.", "dependencies"),
        ("borrow checker", "The borrow-checkers borrow a checker.", "borrow checkers"),
        ("C++", "Write C++ or C.", "C++"),
    ],
)
def test_a_term_covers_its_inflections_and_nothing_else(term, text, covered):
    forms = tokenize(text)
    flags = Glossary([term]).covers(forms)
    assert [form for form, flag in zip(forms, flags, strict=True) if flag] == covered.split()


def test_terms_lower_the_level_and_leave_the_causes():
    text = "The indemnification of idempotent mutations precedes their arbitration."
    [plain] = readlint.score([text])
    [known] = readlint.score([text], glossary=["indemnification", "Idempotent mutation"])
    assert known.level < plain.level - 0.3
    assert "indemnification" in plain.causes[0].words
    assert {"indemnification", "idempotent", "mutations"}.isdisjoint(known.causes[0].words)
