"""A subject that waits too long for its verb.

Long arcs are the ones that a parser most often gets wrong, so the words between the two must look
like nothing but a description of the subject.
"""

from typing import TYPE_CHECKING

from readlint.levels import Target
from readlint.reader.results import Cause
from readlint.rules.pointing import point_at
from readlint.rules.rule import Hit, Rule
from readlint.syntax.clauses import (
    FINITE_TAGS,
    ancestors,
    child,
    count_words,
    finite_verb,
    subjects,
)
from readlint.syntax.parse import Parse

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

MOST_WORDS_BETWEEN = 12

_DESCRIBING_CLAUSES = frozenset({"relcl", "acl", "advcl", "pcomp", "parataxis"})
_CLAUSE_OPENERS = frozenset({"WDT", "WP", "WP$", "WRB"})


def _check(sentence: "Assessment", target: Target) -> Hit | None:
    parse = sentence.parse
    if len(parse.forms) <= MOST_WORDS_BETWEEN + 2:
        return None
    for subject in subjects(parse):
        if parse.heads[subject] - subject <= MOST_WORDS_BETWEEN:
            continue
        verb = finite_verb(parse, parse.heads[subject])
        if verb is None:
            continue
        gap = count_words(parse, subject + 1, verb)
        if gap > MOST_WORDS_BETWEEN and _is_one_long_subject(parse, subject, verb):
            return _hit(sentence, subject, verb, gap)
    return None


def _is_one_long_subject(parse: Parse, subject: int, verb: int) -> bool:
    between = parse.forms[subject + 1 : verb]
    if ";" in between or ":" in between or between.count("(") != between.count(")"):
        return False
    if parse.tags[subject] in ("PRP", "WDT", "WP") or parse.tags[verb - 1] in ("CC", "PRP", "WDT"):
        return False
    if child(parse, subject, "conj") is not None:
        return False  # The items of a list are all subjects, and the last is near the verb.
    predicate = parse.heads[subject]
    if any(parse.heads[other] == predicate for other in subjects(parse) if other != subject):
        return False
    return all(
        _is_in_description(parse, subject, index)
        for index in range(subject + 1, verb)
        if parse.tags[index] in FINITE_TAGS
    )


def _is_in_description(parse: Parse, subject: int, verb: int) -> bool:
    """Whether a verb on the way has a clause of its own. If not, it may be the subject's verb."""
    has_own_subject = any(
        parse.labels[index] in ("nsubj", "nsubjpass", "expl")
        or parse.tags[index] in _CLAUSE_OPENERS
        for index in range(subject + 1, verb)
    )
    return has_own_subject and any(
        parse.labels[index] in _DESCRIBING_CLAUSES and index > subject
        for index in (verb, *ancestors(parse, verb))
    )


def _hit(sentence: "Assessment", subject: int, verb: int, gap: int) -> Hit:
    spans, words = point_at(sentence, [(subject, subject), (verb, verb)])
    cause = Cause(
        RULE.name,
        f'{gap} words separate "{words[0]}" from its verb "{words[1]}".',
        "Move the words between them to the end, or into a sentence of their own.",
        spans,
        words,
    )
    return Hit(f"{gap} words between subject and verb, above {MOST_WORDS_BETWEEN}", (cause,))


RULE = Rule(
    name="distant-verb",
    summary="A subject is far from its verb.",
    explanation=f"""\
Readers cannot tell what a sentence says about its subject until they reach the verb. This rule
fires when more than {MOST_WORDS_BETWEEN} words come between the two. It leaves a subject that is a
list alone.

Hard:

> The form, which you can get from any of our offices or print from our website at home, must be
> signed.

Easier:

> You must sign the form. You can get it from any of our offices, or print it from our website.
""",
    severity="info",
    is_on_by_default=True,
    check=_check,
)
