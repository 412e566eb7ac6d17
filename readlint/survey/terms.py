"""Find a project's terms of art: words that are common in its documents and rare in English."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from readlint.advice.lexicon import entries_by_first_word
from readlint.reader.model import load_model
from readlint.tokens.tokenizer import tokenize
from readlint.words.inflection import with_ed, with_ing, with_s

MOST_TERMS = 150
"""A longer list would not be read before it is committed."""

_FEWEST_USES = 5
_FEWEST_FILES = 2
_SMALL_PROJECT_FILES = 3
_RAREST_EVERYDAY_ZIPF = 4.0
"""Ten uses in a million words."""
_LEAST_KEYNESS = 1.6
"""Forty times as frequent here as in English, as a power of ten."""


def propose_terms(files: Sequence[Sequence[str]]) -> list[str]:
    """The terms in these files' sentences, most used first, each in its usual letter case."""
    spellings, words_by_file = _count(files)
    # A capital may only start a sentence, so a lower-case spelling counts for more.
    ranked = sorted(spellings, key=lambda form: spellings[form] * (3 if form.islower() else 1))
    usual = {form.lower(): form for form in ranked}
    base_of = _bases(usual)
    uses: Counter[str] = Counter()
    for form, count in spellings.items():
        uses[base_of[form.lower()]] += count
    spread = Counter(base for words in words_by_file for base in {base_of[word] for word in words})
    fewest_files = _FEWEST_FILES if len(files) > _SMALL_PROJECT_FILES else 1
    common = [
        word
        for word, count in uses.most_common()
        if count >= _FEWEST_USES and spread[word] >= fewest_files and _could_be_term(word)
    ]
    if not common:
        return []
    zipf = load_model().featurizers.words.zipf
    # A plural can be rare where its singular is not.
    in_english = map(max, zipf(common), zipf([word.removesuffix("s") for word in common]))
    billions = uses.total() / 1e9
    return [
        usual[word]
        for word, there in zip(common, in_english, strict=True)
        if there < _RAREST_EVERYDAY_ZIPF
        and math.log10(uses[word] / billions) - there >= _LEAST_KEYNESS
    ][:MOST_TERMS]


def _count(files: Sequence[Sequence[str]]) -> tuple[Counter[str], list[set[str]]]:
    """How many sentences use each spelling, and each file's words."""
    spellings: Counter[str] = Counter()
    words_by_file = []
    seen: set[str] = set()
    for sentences in files:
        # A notice at the foot of each page is one use of its words.
        fresh = [sentence for sentence in dict.fromkeys(sentences) if sentence not in seen]
        seen.update(fresh)
        forms = [form for one in fresh for form in dict.fromkeys(tokenize(one)) if form.isalpha()]
        spellings.update(forms)
        words_by_file.append(set(map(str.lower, forms)))
    return spellings, words_by_file


def _bases(words: Iterable[str]) -> dict[str, str]:
    """For each word, the shortest of the words that it is an inflection of."""
    base_of: dict[str, str] = {}
    for word in sorted(words, key=lambda word: (len(word), word)):
        if base_of.setdefault(word, word) == word and len(word) > 2:
            for inflect in (with_s, with_ed, with_ing):
                base_of.setdefault(inflect(word), word)
    return base_of


def _could_be_term(word: str) -> bool:
    """A writer's habits are common here too, but they are what readlint is meant to find."""
    has_plainer = any(len(entry.hard) == 1 for _, entry in entries_by_first_word().get(word, ()))
    return len(word) > 2 and not word.endswith("ly") and not has_plainer
