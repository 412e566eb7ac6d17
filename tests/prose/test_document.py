import json
import unicodedata
from pathlib import Path

import pytest

import readlint
from readlint.errors import ReadlintError
from readlint.files.reading import read_source
from readlint.files.walking import find_files
from readlint.prose.comments import comment_for
from readlint.prose.document import read_document
from readlint.prose.lines import LineIndex
from readlint.prose.markups import MARKUPS, markup_for
from readlint.spans import Span
from readlint.tokens.tokenizer import tokenize
from tests.prose.reading import comments, slices, texts
from tests.sentences import HARD

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))

SAME_PROSE = {
    "markdown": 'Call `f()` *only* if the [café](a.md) isn\'t "full".',
    "mdx": "Call {f} <Em>only</Em> if the [café](a.md) isn’t “full”.",
    "rst": 'Call :func:`f` *only* if the `café <a.html>`_ isn\'t "full".',
    "asciidoc": 'Call `f()` _only_ if the xref:a.adoc[café] isn\'t "`full`".',
    "html": "<p>Call <code>f()</code> <i>only</i> if the <a>caf&eacute;</a> isn&#39;t <q>full</q>.",
    "latex": r"Call \verb|f()| \emph{only} if the \href{a}{caf\'e} isn't ``full''.",
    "text": 'Call f() *only* if the\ncafé isn\'t "full".',
    "python": '"""Call ``f()`` *only* if the café isn\'t "full"."""',
}
SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "no final newline": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "non-breaking spaces": lambda text: text.replace("e ", "e\xa0"),
    "soft hyphens": lambda text: text.replace("ea", "e\xada"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_gives_its_sentences(name):
    assert slices(read_source(CASES / name), markup_for(name)) == EXPECTED[name]


@pytest.mark.parametrize("markup", MARKUPS)
def test_the_same_prose_gives_the_same_tokens_in_every_markup(markup):
    [sentence] = read_document(SAME_PROSE[markup], markup).sentences

    assert tokenize(sentence.text) == tokenize('Call f() only if the café isn\'t "full".')


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_the_way_a_file_is_saved_changes_neither_sentences_nor_lines(saved):
    def read(source, markup):
        lines = LineIndex(source)
        return [
            (sentence.text, *(lines.position(offset).line for offset in sentence.span))
            for sentence in read_document(source, markup).sentences
        ]

    sources = [(read_source(CASES / name), markup_for(name)) for name in EXPECTED]
    for source, markup in sources + [(text, markup) for markup, text in SAME_PROSE.items()]:
        clean = source.replace("\r\n", "\n")
        assert read(saved(clean), markup) == read(clean, markup)


def test_a_finding_is_placed_in_code_points():
    source = f"😀 Cafe\u0301 is o\xadpen.\r\n\r\n> Né.\t{HARD}\r\n"

    [finding] = [f for f in readlint.check(source, markup="markdown") if f.rule == "hard-sentence"]

    assert (finding.line, finding.column, finding.end_column) == (3, 7, 7 + len(HARD))


def test_parts_of_a_sentence_are_traced_to_the_source():
    source = "Go.\r\n\r\n> A  **big** cafe\u0301 &amp;\r\n> `bar` opened."
    sentence = read_document(source, "markdown").sentences[1]

    def span_of(part):
        return Span(sentence.text.index(part), sentence.text.index(part) + len(part))

    assert source[slice(*sentence.source_span(span_of("café & \ufffc")))] == (
        "cafe\u0301 &amp;\r\n> `bar`"
    )
    assert sentence.source_span(Span(2, 2)) == (source.index("big"),) * 2
    assert sentence.source_span(Span(*[len(sentence.text)] * 2)) == (len(source),) * 2
    assert sentence.block == (source.index("A"), len(source))


@pytest.mark.parametrize(
    ("head", "syntax", "text"),
    [
        ("---\ntitle: A page\n---\n", "yaml", "title: A page\n"),
        ("--- \r\n# Note\r\na: b\r\n...\r\n", "yaml", "# Note\na: b\n"),
        ("---\n---\n", "yaml", ""),
        ('\n+++\ntitle = "A page"\n+++\n', "toml", 'title = "A page"\n'),
    ],
)
def test_front_matter_is_kept_apart(head, syntax, text):
    document = read_document(f"{head}Text.", "markdown")

    assert (document.front_matter.syntax, document.front_matter.text) == (syntax, text)
    assert [sentence.span for sentence in document.sentences] == [(len(head), len(head) + 5)]


@pytest.mark.parametrize("markup", MARKUPS)
def test_an_empty_source_has_nothing(markup):
    assert read_document("", markup) == read_document(" \n", markup) == ((), (), None, 0)


@pytest.mark.parametrize("markup", [markup for markup in MARKUPS if markup != "text"])
def test_a_comment_that_is_written_is_read_back(markup):
    comment = comment_for(markup, "readlint-disable a-b")

    assert comments(f"{comment}\n", markup) == [("readlint-disable a-b", comment)]
    assert texts(comment, markup) == ""


def test_a_text_past_the_size_limit_is_refused():
    with pytest.raises(ReadlintError, match="larger than the limit of 20 MB"):
        read_document("a" * 20_000_001, "text")


def test_an_unknown_markup_is_named():
    with pytest.raises(ReadlintError, match="unknown markup 'docx': use one of markdown, mdx"):
        read_document("", "docx")


@pytest.mark.parametrize(
    ("folder", "least"),
    [
        ("rust-lang", 8000),
        ("18F", 25000),
        ("GSA", 2000),
        ("squidfunk", 6500),
        ("reduxjs", 3900),
        ("pallets", 3000),
        ("asciidoctor", 3500),
        ("OpenLogicProject", 1900),
    ],
)
def test_real_documents_are_read_with_little_markup_left(data_dir, folder, least):
    sentences = [
        sentence.text
        for path in find_files([data_dir / folder]).files
        for sentence in read_document(read_source(path), markup_for(path)).sentences
    ]
    marks = ("`", "{{", "{%", "](", "</", "**", "\\", ":::", "!!!", "&amp;")

    assert len(sentences) > least
    assert sum(any(mark in text for mark in marks) for text in sentences) < len(sentences) / 400
