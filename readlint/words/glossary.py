"""The terms that a project's readers already know."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from readlint.words.inflection import with_ed, with_ing, with_s

_Phrase = tuple[frozenset[str], ...]
"""For each word of a term, the forms that match it."""

_LEARNED_PLURALS = (
    *(("is", "es"), ("us", "i"), ("um", "a"), ("on", "a"), ("a", "ae"), ("ma", "mata")),
    *(("ex", "ices"), ("ix", "ices"), ("us", "ora"), ("f", "ves"), ("o", "oes")),
)
_REGULAR_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ied", "y")),
    *(("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")),
)
_SHORTEST_STEM = 4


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
            phrase = tuple(_family(form.lower()) for form in tokenize(term) if form != HYPHEN)
            for form in phrase[0] if phrase else ():
                phrases[form].append(phrase)
        return dict(phrases)


NO_GLOSSARY = Glossary()


def _family(word: str) -> frozenset[str]:
    """The word's inflections, whichever of them was listed. Some are not words, and never match."""
    endings = [*_REGULAR_ENDINGS, *((plural, single) for single, plural in _LEARNED_PLURALS)]
    stems = {word.removesuffix(old) + new for old, new in endings if word.endswith(old)}
    stems |= {stem[:-1] for stem in stems if stem[-2:] == stem[-1:] * 2}
    family = set()
    for stem in [word, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)]:
        doubled = stem + stem[-1]
        family |= {stem, with_s(stem), with_ed(stem), with_ing(stem)}
        family |= {doubled + "ed", doubled + "ing"}
        family |= {
            stem.removesuffix(single) + plural
            for single, plural in _LEARNED_PLURALS
            if stem.endswith(single)
        }
    return frozenset(family)
