"""Nouns in a row, with nothing to show how they relate."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from readlint.levels import Target
from readlint.reader.results import Cause
from readlint.rules.pointing import point_at
from readlint.rules.rule import Hit, Rule
from readlint.syntax.parse import Parse
from readlint.words.glossary import Glossary

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

MOST_NOUNS = 3
_FEWEST_LETTERS = 30
"""In a stack of just one noun too many. Short ones, like "school bus driver test", read well."""

_NOUN_TAGS = frozenset({"NN", "NNS"})
_MODIFIERS = frozenset({"compound", "nmod", "amod", "punct"})
# Pairs that are read as one word.
_SET_PHRASES = Glossary(
    """blog post, case study, code block, command line, credit card, data center, data set, data
    structure, email address, file name, file system, health care, help desk, home page, phone
    number, product manager, product owner, pull request, source code, subject matter, use case,
    user experience, user interface, version control, web browser, web page,
    web site""".split(",")  # noqa: SIM905
)
# In these, the noun belongs to the adjective before it and not to the nouns after it.
_ADJECTIVE_ENDINGS = frozenset(
    {"business", "class", "dollar", "end", "income", "level", "party", "quality", "scale"}
    | {"sector", "source", "term", "time"}
)


def _check(sentence: "Assessment", target: Target) -> Hit | None:
    parse = sentence.parse
    if parse.labels.count("compound") < MOST_NOUNS - 1:
        return None
    for first, last in _runs(parse):
        count = _count_nouns(sentence, first, last)
        if _is_too_dense(parse, first, last, count) and not _is_name(parse, first, last):
            return _hit(sentence, first, last, count)
    return None


def _runs(parse: Parse) -> Iterator[tuple[int, int]]:
    """The first and last token of each long run of common nouns."""
    first = 0
    for end, tag in enumerate([*parse.tags, ""]):
        if tag in ("NN", "NNS", "HYPH", "VBG"):
            continue
        if end - first > MOST_NOUNS:
            for is_run, run in groupby(range(first, end), partial(_is_common_noun, parse)):
                if is_run and len(indices := list(run)) > MOST_NOUNS:
                    yield _first_noun(parse, indices[0]), indices[-1]
        first = end + 1


def _is_common_noun(parse: Parse, index: int) -> bool:
    form, tag = parse.forms[index], parse.tags[index]
    follows_noun = index > 0 and parse.tags[index - 1] in _NOUN_TAGS
    if form == "-":
        return follows_noun
    if tag == "VBG":
        return follows_noun and parse.labels[index] in ("compound", "amod")
    return len(form) > 1 and form.isalpha() and (form if index else form[1:]).islower()


def _first_noun(parse: Parse, first: int) -> int:
    """Skip the end of an adjective such as "two-day" or "large scale"."""
    if not first:
        return first
    is_described = parse.tags[first - 1] in ("JJ", "CD")
    ends_adjective = is_described and parse.forms[first] in _ADJECTIVE_ENDINGS
    return first + (ends_adjective or parse.forms[first - 1] == "-")


def _count_nouns(sentence: "Assessment", first: int, last: int) -> int:
    parse = sentence.parse
    forms = parse.forms[first : last + 1]
    terms = sentence.glossary.covers(parse.forms)[first : last + 1], _SET_PHRASES.covers(forms)
    return 1 + sum(
        parse.starts_word[first + place]
        and not any(is_term[place - 1] and is_term[place] for is_term in terms)
        for place in range(1, len(forms))
    )


def _is_too_dense(parse: Parse, first: int, last: int, count: int) -> bool:
    if count <= MOST_NOUNS or parse.forms[last] == "-" or parse.tags[last] == "VBG":
        return False
    strays = [index for index in range(first, last) if parse.labels[index] not in _MODIFIERS]
    if count > MOST_NOUNS + 1:
        # Parsers lose their way in a long stack, but a stray plural may really be a verb.
        return len(strays) < 2 and all(parse.tags[index] != "NNS" for index in strays)
    is_long = sum(map(len, parse.forms[first : last + 1])) >= _FEWEST_LETTERS
    return is_long and not strays and "VBG" not in parse.tags[first:last]


def _is_name(parse: Parse, first: int, last: int) -> bool:
    """A writer cannot reword what is quoted, or what an abbreviation stands for."""
    before, after = parse.forms[max(first - 1, 0)], parse.forms[last + 1 : last + 3]
    if len(after) == 2 and after[0] == "(" and after[1].isupper():
        return True
    return before == '"' and '"' in after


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
again. Nothing shows which noun goes with which. This rule fires on {MOST_NOUNS + 2} or more
common nouns in a row. It fires on {MOST_NOUNS + 1} if they are long,
with {_FEWEST_LETTERS} letters or more in all.

Names and code do not count. A hyphenated word, a glossary term or a set phrase such as "use case"
counts as one noun.

Hard:

> We began a staff safety training program review.

Easier:

> We began to review how we train staff in safety.
""",
    severity="info",
    is_on_by_default=False,
    check=_check,
)
