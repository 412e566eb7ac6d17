import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import readlint
from readlint.syntax.decoding import best_heads

WORDS = ["the", "dog", "runs", "of", "and", ",", "that", "quickly", "(", "`x`", "42", "Zqx", "."]


def assert_is_tree(heads):
    [root] = [index for index, head in enumerate(heads) if head == index]
    for index in range(len(heads)):
        for _ in heads:
            index = heads[index]
        assert index == root


@pytest.mark.parametrize(
    ("text", "tags", "heads", "labels"),
    [
        (
            "The old dog chased a cat.",
            "DT JJ NN VBD DT NN .",
            [2, 2, 3, 3, 5, 3, 3],
            "det amod nsubj ROOT det dobj punct",
        ),
        (
            "Run `make test` in the folder.",
            "VB NN IN DT NN .",
            [0, 0, 0, 4, 2, 0],
            "ROOT dobj prep det pobj punct",
        ),
    ],
)
def test_plain_sentences_get_the_right_tree(text, tags, heads, labels):
    parse = readlint.score([text])[0].parse
    assert (parse.tags, parse.heads, parse.labels) == (tags.split(), heads, labels.split())


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=30), st.sampled_from([1, 1, 12]))
def test_any_words_give_one_tree(words, repeats):
    parse = readlint.score([" ".join(words * repeats)])[0].parse
    assert_is_tree(parse.heads)
    assert [label == "ROOT" for label in parse.labels] == [
        head == index for index, head in enumerate(parse.heads)
    ]


@pytest.mark.parametrize("length", [1, 2, 3, 17])
def test_any_scores_give_trees(length):
    arcs = np.random.default_rng(0).normal(size=(50, length, length)).astype(np.float32)
    for heads in best_heads(arcs):
        assert_is_tree(heads.tolist())


def test_a_cycle_is_broken_at_its_cheapest_arc():
    arcs = np.array([[[0, -9, -9], [-5, -9, -1], [-2, -1, -9]]], np.float32)
    assert best_heads(arcs).tolist() == [[0, 2, 0]]
