"""Whatever the source, nothing raises, and spans are ordered, disjoint and inside it."""

import random
import re
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlint.files.reading import read_source
from readlint.prose.document import read_document
from readlint.prose.markups import MARKUPS
from readlint.spans import Span
from tests.prose.formats import (
    test_asciidoc,
    test_html,
    test_latex,
    test_markdown,
    test_python,
    test_rst,
    test_text,
)

SAMPLES = {
    "markdown": test_markdown.MARKDOWN,
    "mdx": test_markdown.MARKDOWN + test_markdown.MDX,
    "rst": test_rst.CASES,
    "asciidoc": test_asciidoc.CASES,
    "html": test_html.CASES,
    "latex": test_latex.CASES,
    "text": test_text.CASES,
    "python": [(f'"""{text}"""', "") for text, _ in test_python.STYLES + test_rst.CASES],
}
FILES = [read_source(path) for path in sorted((Path(__file__).parent / "cases").glob("*-*"))]
NOISE = [*"\n\r\t \0\f\xa0\xad\u0301\u2028\ufffc\ufdd0\ufdd1\ufdd2\ud800😀é", "\n\n", "    ", ". A"]


def mutated(markup, seed):
    rng = random.Random(seed)
    samples = [source for source, _ in SAMPLES[markup]]
    text = rng.choice(["\n", "\n\n", " "]).join([*rng.sample(samples, 3), rng.choice(FILES)])
    for _ in range(rng.randrange(8)):
        other = rng.choice(samples)
        start, at = rng.randrange(len(other)), rng.randrange(len(text) + 1)
        inserted = rng.choice([other[start : start + rng.randrange(30)], rng.choice(NOISE), ""])
        text = text[:at] + inserted + text[at + rng.choice([0, 0, 1, 5, 40]) :]
    return text


def assert_sound(source, markup):
    document = read_document(source, markup)
    edges = [0, *(edge for sentence in document.sentences for edge in sentence.span), len(source)]
    assert all(left <= right for left, right in pairwise(edges)), source
    for comment in document.comments:
        assert 0 <= comment.span.start < comment.span.end <= len(source), source
    for sentence in document.sentences:
        assert sentence.block.start <= sentence.span.start < sentence.span.end, source
        assert sentence.span.end <= sentence.block.end, source
        assert sentence.text == " ".join(sentence.text.split())
        for word in re.finditer("[A-Za-z]{6,}", sentence.text):
            pieces = (sentence.source_span(Span(at, at + 1)) for at in range(*word.span()))
            traced = "".join(source[slice(*piece)] for piece in pieces)
            assert traced == word[0] or set(traced) & set("\\&{!"), source


@pytest.mark.parametrize("markup", MARKUPS)
def test_mutated_files(markup):
    for seed in range(300):
        assert_sound(mutated(markup, seed), markup)


@given(st.text(max_size=60) | st.text("ab .\n`*_[]{}<>\\$%|:=-+#\"'", max_size=60))
def test_any_text(source):
    for markup in MARKUPS:
        assert_sound(source, markup)
