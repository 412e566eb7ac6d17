import pytest

from readlint.advice.placing import source_edits
from readlint.advice.plainer_words import find_swaps
from readlint.advice.rewrite import Rewrite, apply_edits
from readlint.advice.splits import find_splits
from readlint.prose.document import read_document
from readlint.reader.model import load_model
from readlint.words.glossary import NO_GLOSSARY

FIRST = "The local council approved the revised housing plan"
SECOND = "residents criticized its cost at a public meeting."


def rewritten(source, markup="markdown", kind="plainer-word"):
    """The source after its one rewrite of that kind, or None if that cannot be placed."""
    [sentence] = [each for each in read_document(source, markup).sentences if " " in each.text]
    [assessment] = load_model().assess([sentence.text])
    [found] = find_splits(assessment) if kind == "split" else find_swaps(assessment, NO_GLOSSARY)
    rewrite = Rewrite(kind, "", found.edits, "", 1.0, "A1", 0.0)
    edits = source_edits(sentence, source, rewrite)
    return None if edits is None else apply_edits(source, edits)


@pytest.mark.parametrize(
    ("markup", "template"),
    [
        ("markdown", "# Café 😀\r\n\r\nWe will **{}** the `new` rooms.\r\n"),
        ("markdown", "- We will _{}_ the [new](a.md) rooms.\n"),
        ("markdown", "| A |\n|---|\n| We will {} the new rooms. |\n"),
        ("html", "<p>Tom &amp; Ann will <em>{}</em> the new rooms.</p>"),
        ("rst", "We will *{}* the ``new`` rooms.\n"),
        ("asciidoc", "We will *{}* the new rooms.\n"),
        ("latex", "We will \\emph{{{}}} the $n$ rooms.\n"),
        ("python", 'def f():\n    """We will {} the new rooms."""\n'),
    ],
)
def test_a_swap_keeps_the_markup(markup, template):
    assert rewritten(template.format("utilize"), markup) == template.format("use")


def test_an_article_is_mended_across_markup():
    assert rewritten("It was an **arduous** walk up the hill.") == (
        "It was a **hard** walk up the hill."
    )


@pytest.mark.parametrize("line_break", ["\n> ", "\r\n> "])
def test_a_phrase_that_wraps_keeps_its_line_break(line_break):
    source = f"> We left early due to the{line_break}fact that it was raining."
    assert rewritten(source) == f"> We left early because{line_break}it was raining."


@pytest.mark.parametrize(
    ("joined", "apart"),
    [
        (", and the ", ". The "),
        (", and\nthe ", ".\nThe "),
        (",\nand the ", ".\nThe "),
        (", and **the** ", ". **The** "),
        (";\nthe ", ".\nThe "),
        (" &mdash; the ", ". The "),
    ],
)
def test_a_split_keeps_the_markup_and_the_lines(joined, apart):
    assert rewritten(FIRST + joined + SECOND, kind="split") == FIRST + apart + SECOND


def test_a_new_full_stop_goes_after_closing_markup():
    first = "The local council rejected the [housing plan](plan.md)"
    assert rewritten(f"{first} because the {SECOND}", kind="split") == (
        f"{first}. This is because the {SECOND}"
    )


@pytest.mark.parametrize(
    ("markup", "source"),
    [
        ("markdown", "We will [utilize the rooms] today.\n\n[utilize the rooms]: a.md\n"),
        ("markdown", "We left early due to *the fact* that it was raining."),
        ("markdown", "We will uti**lize** the new rooms."),
        ("rst", "We will `utilize the rooms`_ today.\n"),
        ("rst", "We will utilize_ the rooms today.\n"),
        ("rst", f"+{'-' * 32}+\n| We will utilize the new rooms. |\n+{'-' * 32}+\n"),
    ],
)
def test_an_edit_that_could_break_the_markup_is_not_placed(markup, source):
    assert rewritten(source, markup) is None


@pytest.mark.parametrize("joined", [", *and* the ", ",\nand\nthe "])
def test_a_deletion_leaves_no_empty_markup_or_line(joined):
    assert rewritten(FIRST + joined + SECOND, kind="split") is None
