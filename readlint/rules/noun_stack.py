"""Nouns in a row, with nothing to show how they relate."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from readlint.levels import Target
from readlint.reader.results import Cause
from readlint.rules.pointing import point_at
from readlint.rules.rule import Hit, Rule
from readlint.syntax.parse import Parse

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

MOST_NOUNS = 3

_NOUN_TAGS = frozenset({"NN", "NNS"})
_ENOUGH_TAGS = re.compile(rf"NNS? (?:(?:NNS?|HYPH) ){{{MOST_NOUNS}}}")
_MODIFIERS = frozenset({"compound", "nmod", "amod", "punct"})


def _check(sentence: "Assessment", target: Target) -> Hit | None:
    parse = sentence.parse
    if "compound" not in parse.labels or not _ENOUGH_TAGS.search(" ".join(parse.tags) + " "):
        return None
    is_term = sentence.glossary.covers(parse.forms)
    for first, last in _runs(parse):
        count = 1 + sum(
            parse.starts_word[index] and not (is_term[index - 1] and is_term[index])
            for index in range(first + 1, last + 1)
        )
        if count > MOST_NOUNS and _is_one_phrase(parse, first, last):
            return _hit(sentence, first, last, count)
    return None


def _runs(parse: Parse) -> Iterator[tuple[int, int]]:
    """The first and last token of each run of common nouns."""
    for is_run, run in groupby(range(len(parse.forms)), partial(_is_common_noun, parse)):
        if is_run:
            indices = list(run)
            yield indices[0], indices[-1]


def _is_common_noun(parse: Parse, index: int) -> bool:
    form = parse.forms[index]
    if form == "-":
        return parse.tags[index - 1] in _NOUN_TAGS
    is_lower = (form if index else form[1:]).islower()
    return parse.tags[index] in _NOUN_TAGS and len(form) > 1 and form.isalpha() and is_lower


def _is_one_phrase(parse: Parse, first: int, last: int) -> bool:
    return parse.forms[last] != "-" and _MODIFIERS.issuperset(parse.labels[first:last])


def _hit(sentence: "Assessment", first: int, last: int, count: int) -> Hit:
    spans, words = point_at(sentence, [(first, last)])
    cause = Cause(
        RULE.name,
        f'Nothing shows how the nouns in "{words[0]}" relate.',
        'Start from the last noun, and link the others with a verb or a word such as "of".',
        spans,
        words,
    )
    return Hit(f"{count} nouns in a row, above {MOST_NOUNS}", (cause,))


RULE = Rule(
    name="noun-stack",
    summary="Too many nouns stand in a row.",
    explanation=f"""\
In a row of nouns, the reader takes each one for the thing that is meant, and then has to think
again. Nothing shows which noun goes with which. This rule fires on more than {MOST_NOUNS} common
nouns in a row. Names and code do not count, and a hyphenated word or a glossary term counts as one
noun.

Hard:

> We began a staff safety training program review.

Easier:

> We began to review how we train staff in safety.
""",
    severity="info",
    is_on_by_default=True,
    check=_check,
)
