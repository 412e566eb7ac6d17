import pytest
import spacy
from spacy.tokens import Doc

import readlint

TEXT = "The reporter who the senator attacked admitted the error."


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("readlint")
    return pipeline


def parsed(nlp, **changes):
    parse = readlint.score([TEXT])[0].parse
    columns = {"words": parse.forms, "tags": parse.tags, "heads": parse.heads, "deps": parse.labels}
    return Doc(nlp.vocab, spaces=[True] * 8 + [False] * 2, **columns | changes)


def test_the_same_parse_gives_the_same_assessment(nlp):
    [sentence], [own] = nlp(parsed(nlp)).sents, readlint.score([TEXT])
    assert sentence._.readlint.level == pytest.approx(own.level)
    assert sentence._.readlint.features == pytest.approx(own.features)
    assert [(w.text, w.start) for w in sentence._.readlint.words] == [
        (w.text, w.start) for w in own.words
    ]


def test_the_pipelines_own_parse_is_used(nlp):
    chain = parsed(nlp, heads=[0, *range(9)], deps=["ROOT", *["dep"] * 9])
    [sentence] = nlp(chain).sents
    assert sentence._.readlint.features["max_integration_cost"] == 1


def test_each_sentence_is_assessed_across_white_space_and_saving(nlp):
    doc = Doc(
        nlp.vocab,
        words=["Go", "\n", "home", ".", "We", "left", "it", "."],
        tags=["VB", "_SP", "RB", ".", "PRP", "VBD", "PRP", "."],
        heads=[0, 0, 1, 0, 5, 5, 5, 5],
        deps=["ROOT", "dep", "advmod", "punct", "nsubj", "ROOT", "dobj", "punct"],
    )
    restored = Doc(nlp.vocab).from_bytes(nlp(doc).to_bytes())
    for each in (doc, restored):
        assert [sentence._.readlint.word_count for sentence in each.sents] == [2, 3]


def test_a_pipeline_with_no_parser_is_named_as_the_cause(nlp):
    with pytest.raises(readlint.ReadlintError, match="needs a tagger and a parser"):
        nlp(TEXT)
