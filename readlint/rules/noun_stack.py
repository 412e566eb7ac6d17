"""Nouns in a row, with nothing to show how they relate."""

from typing import TYPE_CHECKING

from readlint.levels import Target
from readlint.reader.results import Cause, Parse
from readlint.rules.pointing import point_at
from readlint.rules.rule import Hit, Rule

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

MOST_NOUNS = 3


def _check(sentence: "Assessment", target: Target) -> Hit | None:
    parse = sentence.parse
    if parse.labels.count("compound") < MOST_NOUNS - 1:
        return None
    for first, last in _runs(parse):
        count = last - first + 1
        if count > MOST_NOUNS and _is_one_phrase(parse, first, last):
            spans, words = point_at(sentence, [(first, last)])
            cause = Cause(
                RULE.name,
                f'Nothing shows how the nouns in "{words[0]}" relate.',
                'Start from the last noun, and link the others with a verb or a word such as "of".',
                spans,
                words,
            )
            return Hit(f"{count} nouns in a row, above {MOST_NOUNS}", (cause,))
    return None


def _runs(parse: Parse) -> list[tuple[int, int]]:
    """The first and last token of each run of two or more common nouns."""
    runs = []
    first = 0
    for index, (form, tag) in enumerate(zip([*parse.forms, ""], [*parse.tags, ""], strict=True)):
        if tag in ("NN", "NNS") and form.isalpha() and (form if index else form[1:]).islower():
            continue
        if index - first > 1:
            runs.append((first, index - 1))
        first = index + 1
    return runs


def _is_one_phrase(parse: Parse, first: int, last: int) -> bool:
    return all(
        index < parse.heads[index] and parse.labels[index] in ("compound", "nmod", "amod")
        for index in range(first, last)
    )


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
