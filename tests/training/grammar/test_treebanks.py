import pytest

from readlint_training.grammar.treebanks import parse_brackets, training_trees


def shown(node):
    return f"({node.label} {node.word or ' '.join(map(shown, node.children))})"


@pytest.fixture
def prepared(tmp_path):
    def read(text):
        path = tmp_path / "trees.mrg"
        path.write_text(text, "utf-8")
        return list(map(shown, training_trees(path)))

    return read


def test_traces_function_tags_and_surplus_brackets_go(prepared):
    trees = """( (S-IMP (NP-SBJ (-NONE- *))
        (VP (VB Stop) (NP=2 (PRP it))))) ))
        (ROOT (NP (JJ Red) (NN tea)))"""

    assert prepared(trees) == ["(S (VP (VB Stop) (NP (PRP it))))", "(NP (JJ Red) (NN tea))"]


def test_leaves_take_the_engines_forms(prepared):
    tree = """(NP (`` “) (JJ well-known) (NN cat) (POS ’s) (NN bed) ('' '') (CC and) (NN toy)
        (PRN (-LRB- -LRB-) (JJ red) (JJ soft) (JJ old) (NN wool) (-RRB- -RRB-)))"""

    assert prepared(tree) == [
        """(NP (`` ") (JJ known) (NN cat) (POS 's) (NN bed) ('' ") (CC and) (NN toy) """
        "(PRN (-LRB- () (JJ red) (JJ soft) (JJ old) (NN wool) (-RRB- ))))"
    ]


def test_citations_go_and_a_preposition_is_never_an_infinitive_marker(prepared):
    tree = "(PP (TO to) (NP (NN bed) (PRN (-LRB- [) (NP (CD 1) (, ,) (CD 2)) (-RRB- ]))))"

    assert prepared(tree) == ["(PP (IN to) (NP (NN bed)))"]


@pytest.mark.parametrize(
    "tree",
    [
        "( (HEADING (NP (JJ Main) (NNS results))))",
        "(S (EDITED (NP (PRP I))) (NP (PRP I)) (VP (VBD left)))",
        "(NP (CD 1) (SYM +) (CD 2) (NN mg))",
    ],
)
def test_what_is_not_written_prose_is_left_out(prepared, tree):
    assert len(list(parse_brackets(tree))) == 1
    assert prepared(tree) == []
