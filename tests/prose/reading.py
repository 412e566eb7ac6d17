"""Short ways to ask what a source reads as."""

from readlint.prose.document import read_document
from readlint.tokens.tokenizer import CODE


def texts(source, markup):
    """The sentences as read, joined by " / ", with "◊" for code."""
    sentences = read_document(source, markup).sentences
    return " / ".join(sentence.text.replace(CODE, "◊") for sentence in sentences)


def slices(source, markup):
    return [source[slice(*sentence.span)] for sentence in read_document(source, markup).sentences]


def kinds(source, markup):
    return [
        sentence.kind + (" quoted" if sentence.is_quoted else "")
        for sentence in read_document(source, markup).sentences
    ]


def comments(source, markup):
    return [
        (comment.text, source[slice(*comment.span)])
        for comment in read_document(source, markup).comments
    ]
