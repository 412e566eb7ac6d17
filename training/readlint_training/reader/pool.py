"""The sentences, from sets marked `ship`, that the model labels refer to."""

from collections.abc import Iterator
from pathlib import Path

from readlint_training.corpora import levels, pairs
from readlint_training.corpora.cleaning import sentence_key
from readlint_training.corpora.running_text import SOURCES, Text, read_texts

POOL_SOURCES = (*SOURCES, "onestop", "legal")

_LONGEST = 700  # Characters.


def pool_sentences(data: Path, source: str) -> list[str]:
    """A source's sentences, each once, without any that is kept for evaluation."""
    reserved = [*levels.cefr_sp(data, "dev"), *levels.cefr_sp(data, "test")]
    seen = {sentence_key(row.text) for row in reserved}
    kept = []
    for sentence in _sentences(data, source):
        if is_prose(sentence) and (key := sentence_key(sentence)) not in seen:
            seen.add(key)
            kept.append(sentence)
    return kept


def is_training_article(article: str) -> bool:
    return not pairs.is_held_out(article) and not pairs.is_development(article)


def paragraph_sentences(text: str) -> list[str]:
    """For text in which each line is a paragraph."""
    return Text("", "\n\n".join(text.splitlines())).sentences()


def _sentences(data: Path, source: str) -> Iterator[str]:
    if source == "legal":
        yield from (pair.hard for pair in pairs.legal(data))
    elif source == "onestop":
        for article, _, text in levels.onestop_texts(data):
            if is_training_article(article):
                yield from paragraph_sentences(text)
    else:
        for document in read_texts(data, source):
            if not document.is_held_out:
                yield from document.sentences()


def is_prose(sentence: str) -> bool:
    letters = sum(map(str.isalpha, sentence))
    is_whole = not sentence[0].islower() and sentence.rstrip("\"')”’").endswith(tuple(".?!:"))
    return is_whole and " " in sentence and 0.6 * len(sentence) < letters < _LONGEST
