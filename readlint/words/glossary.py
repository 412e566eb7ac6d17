"""The terms that a project's readers already know."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from readlint.words.inflection import word_family

_Phrase = tuple[frozenset[str], ...]
"""For each word of a term, the forms that match it."""


class Glossary:
    """Words and phrases. They match in any letter case and inflection, hyphenated or not."""

    def __init__(self, terms: Iterable[str] = ()) -> None:
        listed = [terms] if isinstance(terms, str) else terms
        self.terms = tuple(sorted({" ".join(term.split()) for term in listed} - {""}))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Glossary) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(self.terms)

    def __repr__(self) -> str:
        return f"Glossary({list(self.terms)})"

    def covers(self, forms: Sequence[str]) -> list[bool]:
        """Which of a sentence's tokens belong to a term."""
        covered = [False] * len(forms)
        if self._phrases.keys().isdisjoint(map(str.lower, forms)):
            return covered
        places = [place for place, form in enumerate(forms) if form != "-"]
        words = [forms[place].lower() for place in places]
        for start, word in enumerate(words):
            for phrase in self._phrases.get(word, ()):
                end = start + len(phrase)
                if end <= len(words) and all(map(frozenset.__contains__, phrase, words[start:end])):
                    for place in places[start:end]:
                        covered[place] = True
        return covered

    @cached_property
    def _phrases(self) -> dict[str, list[_Phrase]]:
        """The terms, under each form of their first word."""
        # Compiling the tokenizer takes time that a fully cached run need not spend.
        from readlint.tokens.tokenizer import HYPHEN, tokenize

        phrases = defaultdict(list)
        for term in self.terms:
            phrase = tuple(word_family(form.lower()) for form in tokenize(term) if form != HYPHEN)
            for form in phrase[0] if phrase else ():
                phrases[form].append(phrase)
        return dict(phrases)


NO_GLOSSARY = Glossary()
