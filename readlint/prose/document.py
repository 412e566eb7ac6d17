"""Read a document's sentences, comments and front matter."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint.prose.blocks import Prose
from readlint.prose.comments import Comment
from readlint.prose.front_matter import FrontMatter, find_front_matter
from readlint.prose.language import is_foreign
from readlint.prose.limits import check_size
from readlint.prose.looking_ahead import SHORT_SOURCE, suspect_passages
from readlint.prose.markups import MARKUPS
from readlint.prose.plain_form import plain_form
from readlint.prose.sentence import Sentence, disentangle
from readlint.prose.splitting import split_sentences

# The server reads a whole document at each edit, and nearly all its blocks are as they were.
_split_again = lru_cache(maxsize=1024)(split_sentences)
_LONGEST_REMEMBERED = 4000


class Document(NamedTuple):
    sentences: tuple[Sentence, ...]
    """In the order of the source, and never overlapping."""
    comments: tuple[Comment, ...]
    front_matter: FrontMatter | None
    foreign_paragraphs: int
    """How many blocks were left out of `sentences` because they are not English."""


def read_document(source: str, markup: str) -> Document:
    """Broken markup is read as far as it can be. Only a source past a limit is refused."""
    if markup not in MARKUPS:
        raise ReadlintError(f"unknown markup {markup!r}: use one of {', '.join(MARKUPS)}")
    check_size(len(source))
    reader = import_module(f"readlint.prose.formats.{markup}")
    if len(source) > SHORT_SOURCE and hasattr(reader, "NESTING"):
        for passage in suspect_passages(source, reader.NESTING):
            reader.read(Prose(plain_form(passage)))
    text = plain_form(source)
    front_matter = find_front_matter(text.text)
    if front_matter:
        text = text.excerpt([(front_matter.end, len(text.text))])
    prose = Prose(text)
    reader.read(prose)
    prose.end_block()
    english = [block for block in prose.blocks if not is_foreign(block.mapped.text)]
    sentences = [
        Sentence(block, start, end) for block in english for start, end in _split(block.mapped.text)
    ]
    if prose.is_interleaved:
        disentangle(sentences)
    return Document(
        tuple(sentences),
        tuple(sorted(prose.comments)),
        front_matter,
        len(prose.blocks) - len(english),
    )


def _split(text: str) -> Sequence[tuple[int, int]]:
    return (_split_again if len(text) <= _LONGEST_REMEMBERED else split_sentences)(text)
