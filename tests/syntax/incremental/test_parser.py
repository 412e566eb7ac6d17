"""The shipped grammar."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readlint.reader.model import load_model
from readlint.syntax.incremental.parser import BEAM, best_trees, measure_prefixes
from readlint.syntax.incremental.search import WINDOW
from readlint.tokens.batch import TokenBatch
from readlint.tokens.tokenizer import CODE, tokenize

PARAPHRASES = [
    ("The rat the cat chased died.", "The cat chased the rat that died."),
    ("The rat the cat the dog bit chased died.", "The dog bit the cat that chased the rat."),
    (
        "The malt that the rat that the cat killed ate lay in the house.",
        "The cat killed the rat that ate the malt that lay in the house.",
    ),
    (
        "The value that the function that you call returns is cached.",
        "You call the function that returns the value that is cached.",
    ),
    ("That the fact that he lied surprised her is odd.", "It is odd that his lie surprised her."),
    ("The people who wrote the tool left.", "We met the people who wrote the tool."),
]
FORMS = st.sampled_from(
    [*tokenize('The the of that and is run ran it, ( ) " . : -- 3.5 1st xqzt Xqzt 日本 ∑'), CODE]
)
SENTENCES = st.lists(FORMS | st.text(min_size=1, max_size=6), min_size=1, max_size=12)


@pytest.fixture(scope="module")
def grammar():
    return load_model().featurizers.grammar


def measure(grammar, text):
    return measure_prefixes(grammar, TokenBatch([tokenize(text)]))


def table(grammar, sentences):
    """[measure, token]"""
    return np.stack(list(vars(measure_prefixes(grammar, TokenBatch(sentences))).values()))


def leaves(tree):
    return [node.children[0] for node in tree.subtrees() if isinstance(node.children[0], int)]


def bracketed(tree, forms):
    if isinstance(tree, int):
        return forms[tree]
    return f"({tree.label} {' '.join(bracketed(child, forms) for child in tree.children)})"


@settings(max_examples=40)
@given(SENTENCES)
def test_any_tokens_get_consistent_values_and_a_tree(grammar, forms):
    batch = TokenBatch([forms])
    measures = measure_prefixes(grammar, batch)
    [tree] = best_trees(grammar, batch)

    assert all(np.isfinite(values).all() for values in vars(measures).values())
    parts = np.stack([measures.syntactic_surprisal, measures.lexical_surprisal])
    assert (parts >= 0).all()
    assert (parts.sum(axis=0) == measures.total_surprisal).all()
    assert -measures.prefix_log_probability == pytest.approx(measures.total_surprisal.cumsum())
    assert (measures.embedding_depth >= 1 - 1e-6).all()
    assert leaves(tree) == list(range(len(forms)))


@settings(max_examples=40)
@given(SENTENCES, SENTENCES, st.lists(SENTENCES, max_size=3))
def test_values_depend_on_neither_later_words_nor_other_sentences(grammar, start, end, others):
    alone = table(grammar, [start])
    skipped = sum(map(len, others))

    among_others = table(grammar, [*others, start + end, *others])

    assert (among_others[:, skipped : skipped + len(start)] == alone).all()


def test_a_batch_too_large_for_one_pass_gives_the_same_values(grammar):
    sentences = [tokenize("Old dogs bark."), tokenize("Run it")]

    assert (table(grammar, sentences * 700) == np.tile(table(grammar, sentences), 700)).all()


def test_an_empty_batch(grammar):
    assert table(grammar, []).size == 0
    assert best_trees(grammar, TokenBatch([])) == []


@pytest.mark.parametrize("phrase", ["the cat that saw", "of the dog", "( the"])
def test_a_sentence_longer_than_the_window(grammar, phrase):
    forms = phrase.split() * WINDOW
    batch = TokenBatch([forms])

    measures = measure_prefixes(grammar, batch)
    [tree] = best_trees(grammar, batch, BEAM)

    assert np.isfinite(measures.total_surprisal).all()
    assert measures.prefix_log_probability[-1] == pytest.approx(-measures.total_surprisal.sum())
    assert leaves(tree) == list(range(len(forms)))


@pytest.mark.parametrize(("embedded", "branching"), PARAPHRASES)
def test_centre_embedding_is_deeper_than_right_branching(grammar, embedded, branching):
    deep, flat = (measure(grammar, text).embedding_depth for text in (embedded, branching))

    assert deep.max() > flat.max() + 0.4
    assert deep.mean() > flat.mean()


def test_depth_counts_the_interrupted_clauses(grammar):
    text = "The value that the function that you call returns is cached."

    depth = measure(grammar, text).embedding_depth

    assert depth.round()[[1, 4, 6, 11]].tolist() == [1, 2, 3, 1]


@pytest.mark.parametrize(
    "text",
    [
        "This is the dog" + " that followed the cat" * 8 + ".",
        "I think" + " that she said" * 8 + " that it works.",
        "We want" + " to try" * 8 + " to leave.",
        "It is the name" + " of the owner" * 8 + ".",
    ],
)
def test_depth_does_not_rise_on_right_branching(grammar, text):
    assert measure(grammar, text).embedding_depth.max() < 1.4


def test_a_garden_path_surprises_at_the_word_that_ends_it(grammar):
    misled = measure(grammar, "When the team checked the results seemed wrong.")
    guided = measure(grammar, "When the team checked, the results seemed wrong.")

    assert misled.syntactic_surprisal[-3] > guided.syntactic_surprisal[-3] + 1


def test_scrambled_words_surprise_by_syntax_and_rare_words_by_themselves(grammar):
    plain = measure(grammar, "The man found a house in the city.")
    scrambled = measure(grammar, "Man the a in found the house city.")
    rare = measure(grammar, "The vintner found a zorblat in the hinterland.")

    assert scrambled.syntactic_surprisal.sum() > plain.syntactic_surprisal.sum() + 15
    assert rare.lexical_surprisal.sum() > plain.lexical_surprisal.sum() + 15
    assert rare.syntactic_surprisal.sum() == pytest.approx(plain.syntactic_surprisal.sum(), abs=5)


def test_an_instruction_is_no_odder_than_a_statement(grammar):
    instruction = measure(grammar, "Open the file in your editor.")
    statement = measure(grammar, "They opened the file in their editor.")

    assert instruction.syntactic_surprisal.sum() < statement.syntactic_surprisal.sum() + 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "She said that the dog died.",
            "(S (NP (PRP She)) (VP (VBD said) (SBAR (IN that) "
            "(S (NP (DT the) (NN dog)) (VP (VBD died))))) (. .))",
        ),
        ("Run `make`.", f"(S (VP (VB Run) (NP (NN {CODE}))) (. .))"),
        (
            "The blickets were frobnicated.",
            "(S (NP (DT The) (NNS blickets)) (VP (VBD were) (VP (VBN frobnicated))) (. .))",
        ),
    ],
)
def test_best_trees_are_in_treebank_style(grammar, text, expected):
    forms = tokenize(text)

    [tree] = best_trees(grammar, TokenBatch([forms]))

    assert bracketed(tree, forms) == f"(ROOT {expected})"


def test_trees_keep_their_order_when_some_sentences_outgrow_the_window(grammar):
    sentences = [["Go"], ["word"] * (WINDOW + 1), ["It", "works"]]

    trees = best_trees(grammar, TokenBatch(sentences))

    assert [len(leaves(tree)) for tree in trees] == [1, WINDOW + 1, 2]
