"""The shipped grammar on public data."""

from statistics import fmean

import pytest

from readlint.reader.model import load_model
from readlint.syntax.incremental.parser import BEAM
from readlint.tokens.batch import TokenBatch
from readlint.tokens.tokenizer import tokenize
from readlint_training.grammar.brackets import count_brackets
from readlint_training.grammar.evaluation import WIDER, agreement
from readlint_training.grammar.probes import holds, sap, syntax_gym
from readlint_training.grammar.treebanks import MCTB, find_files, read_trees


@pytest.fixture(scope="module")
def grammar():
    return load_model().featurizers.grammar


@pytest.fixture(scope="module")
def trees(data_dir):
    return [tree for path in find_files(data_dir, MCTB) for tree in list(read_trees(path))[::10]]


def test_the_beam_agrees_with_a_wider_one(grammar, trees):
    texts = (" ".join(leaf.word for leaf in tree.leaves()) for tree in trees)

    correlations = agreement(grammar, TokenBatch(list(map(tokenize, texts))), WIDER * BEAM)

    assert min(correlations["total_surprisal"], correlations["lexical_surprisal"]) >= 0.95
    # The syntactic part suffers most when the beam loses an analysis, as it does on this text.
    assert correlations["syntactic_surprisal"] >= 0.94
    assert correlations["embedding_depth"] >= 0.80


def test_bracket_f1(grammar, trees):
    right, found, gold = count_brackets(grammar, trees)

    assert 2 * right / (found + gold) > 0.65


def test_garden_paths_cost_extra(grammar, data_dir):
    effects = sap(grammar, data_dir)

    garden_paths = [bits for name, bits in effects.items() if name.startswith("Garden path")]
    assert list(map(len, garden_paths)) == [24, 24, 24]
    assert min(map(fmean, garden_paths)) > 0.2


def test_a_subordinate_clause_calls_for_a_main_one(grammar, data_dir):
    suites = syntax_gym(grammar, data_dir)

    assert sum(map(len, suites.values())) == 300
    assert fmean(suites["subordination"]) > 0.8


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("[ (1;%a-b%) + (2;%a-b%) ] > (1;%c%)", True),
        ("[(2;%a-b%) > (1;%a-b%)] & [[(2;%a-b%) - (1;%a-b%)] > (1;%c%)]", False),
        ("(1;%c%) > (2;%c%)", False),
        ("(2;%c%) < (1;%c%)", False),
    ],
)
def test_formulas_hold_only_by_more_than_rounding(formula, expected):
    surprisals = {(1, "a-b"): 2.0, (2, "a-b"): 3.0, (1, "c"): 4.00001, (2, "c"): 4.0}

    assert holds(formula, surprisals) is expected
