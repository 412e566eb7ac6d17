import json

import numpy as np
import pytest

from readlint.reader.model import load_model
from readlint.syntax.incremental.grammar import GRAMMAR_FILES, load_grammar
from readlint.syntax.incremental.parser import best_trees, measure_prefixes
from readlint.tokens.batch import TokenBatch
from readlint.tokens.tokenizer import tokenize
from readlint_training.grammar.brackets import count_brackets
from readlint_training.grammar.treebanks import TREEBANKS, parse_brackets
from readlint_training.syntax.silver import SilverSentence, shard_path, write_shard

TREES = """
(S (NP (DT The) (NN dog)) (VP (VBD saw) (NP (DT the) (JJ old) (NN cat))) (. .))
(S (NP (PRP We)) (VP (VBD slept) (PP (IN in) (NP (DT the) (NN barn)))) (. .))
"""


def test_fit_writes_a_grammar_that_parses_new_sentences(readlint_train, tmp_path):
    for pattern in TREEBANKS.values():
        path = tmp_path / "data" / pattern.replace("*", "made-up")
        path.parent.mkdir(parents=True)
        path.write_text(TREES * 10)
    forms, tags = ["The", "fox", "ran", "."], ["DT", "NN", "VBD", "."]
    silver = SilverSentence(forms, tags, [1, 2, 2, 2], ["det", "nsubj", "ROOT", "punct"])
    write_shard(shard_path(tmp_path / "work", "train", "web", 0), [silver])

    readlint_train("grammar", "fit", "--data", "data", "--work", "work")

    folder = tmp_path / "work" / "featurizers"
    assert {path.name for path in folder.iterdir()} == set(GRAMMAR_FILES)
    assert json.loads((folder / "grammar.json").read_text())["tag_count"] == 7
    grammar = load_grammar(folder)
    gold = "(S (NP (PRP We)) (VP (VBD saw) (NP (DT the) (NN fox))) (. .))"
    assert count_brackets(grammar, list(parse_brackets(gold))) == (4, 4, 4)
    unseen = TokenBatch([tokenize("Quickly, 3 Xqzts saw?")])
    assert np.isfinite(measure_prefixes(grammar, unseen).total_surprisal).all()
    assert len(best_trees(grammar, unseen)) == 1


@pytest.mark.parametrize(
    ("command", "advice"),
    [("fit", "syntax label"), ("beam", "syntax label"), ("evaluate", "readlint-train fetch")],
)
def test_missing_inputs_are_named(readlint_train, command, advice):
    assert advice in readlint_train("grammar", command, exit_code=2).output


def test_beam_reports_each_measure(readlint_train, tmp_path):
    forms = tokenize("The old man who lives in the house by the sea can fish for hours.")
    write_shard(
        shard_path(tmp_path / "work", "held-out", "web", 0), [SilverSentence(forms, [], [], [])]
    )

    output = readlint_train("grammar", "beam", "--work", "work").output

    [row] = [line for line in output.splitlines() if "total_surprisal" in line]
    assert 0.95 <= float(row.split("|")[2]) <= 1


def test_brackets_ignore_punctuation_and_how_words_are_cut():
    grammar = load_model().featurizers.grammar
    right = "(TOP (S (NP (PRP She)) (VP (VBD bought) (NP (DT the) (NN e-book)) (. .))))"
    wrong = "(TOP (S (NP (PRP She) (VBD bought)) (NP (DT the) (NN book)) (. .)))"

    assert count_brackets(grammar, list(parse_brackets(right))) == (4, 4, 4)
    assert count_brackets(grammar, list(parse_brackets(wrong))) == (2, 4, 3)
