"""The plainer-word lists, read from `lists/` and indexed by each form of the hard word."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from readlint.advice.inflection import verb_forms
from readlint.words.inflection import with_s

WordClass = Literal["verb", "noun", "adjective", "adverb", "phrase"]
WORD_CLASSES: tuple[WordClass, ...] = ("verb", "noun", "adjective", "adverb", "phrase")


@dataclass(frozen=True, slots=True)
class Entry:
    word_class: WordClass
    hard: tuple[str, ...]
    plain: str
    conditions: tuple[str, ...]


def read_entries() -> Iterator[Entry]:
    for word_class in WORD_CLASSES:
        path = Path(__file__).with_name("lists") / f"{word_class}s.txt"
        for line in path.read_text("utf-8").splitlines():
            if not line.startswith("#"):
                hard, plain, *conditions = line.split(" | ")
                yield Entry(
                    word_class, tuple(hard.split()), plain, tuple("".join(conditions).split())
                )


@cache
def entries_by_first_word() -> dict[str, list[tuple[str, Entry]]]:
    """For each form, the entries that it can start, longest first, each with the form's base.

    The base is the entry's first word, or that word in its British spelling.
    """
    index = defaultdict(list)
    for entry in sorted(read_entries(), key=lambda entry: -len(entry.hard)):
        word = entry.hard[0]
        for base in {word, word.replace("iz", "is")}:
            for form in _forms(base, entry.word_class):
                index[form].append((base, entry))
    return dict(index)


def _forms(base: str, word_class: WordClass) -> set[str]:
    if word_class == "verb":
        return set(verb_forms(base))
    return {base, with_s(base)} if word_class == "noun" else {base}
