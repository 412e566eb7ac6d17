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
    AUXILIARY_LABELS,
    FINITE_TAGS,
    SUBJECT_LABELS,
    ancestors,
    child,
    count_words,
    finite_verb,
    subjects,
)
from readlint.syntax.parse import Parse

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

_MOST_IN_PHRASES = 15
_MOST_IN_CLAUSE_OR_ASIDE = 12
_MOST_IN_NESTED_ASIDE = 9

_DESCRIBING_CLAUSES = frozenset({"relcl", "acl", "advcl", "pcomp", "parataxis"})
_CLAUSE_OPENERS = frozenset({"WDT", "WP", "WP$", "WRB"})
_BREAKS = frozenset({";", ":", ".", "...", "[", "?"})


def _check(sentence: "Assessment", target: Target) -> Hit | None:
    parse = sentence.parse
    if len(parse.forms) <= _MOST_IN_CLAUSE_OR_ASIDE + 2:
        return None
    for subject in subjects(parse):
        if parse.heads[subject] - subject <= _MOST_IN_CLAUSE_OR_ASIDE:
            continue  # With its two commas, even the shortest aside is longer.
        verb = _verb_of(parse, subject)
        if verb is None:
            continue
        last = _last_of_list(parse, subject, verb)
        gap, limit = count_words(parse, last + 1, verb), _limit(parse, last, verb)
        if (
            gap > limit
            and (last != subject or _agree(parse, subject, verb))
            and _is_unbroken(parse, last, verb)
            and _is_one_long_subject(parse, subject, verb)
        ):
            return _hit(sentence, last, verb, gap, limit)
    return None


def _limit(parse: Parse, subject: int, verb: int) -> int:
    """An interruption is harder to read past than a description of the same length."""
    clauses = sum(label in SUBJECT_LABELS for label in parse.labels[subject + 1 : verb])
    is_aside = parse.forms[subject + 1] in (",", "--") and _follows_aside(parse, verb)
    if is_aside and clauses > 1:
        return _MOST_IN_NESTED_ASIDE
    return _MOST_IN_CLAUSE_OR_ASIDE if is_aside or clauses else _MOST_IN_PHRASES


def _follows_aside(parse: Parse, verb: int) -> bool:
    return parse.forms[verb - 1 - (parse.tags[verb - 1] == "RB")] in (",", ")", "--")


def _verb_of(parse: Parse, subject: int) -> int | None:
    """Far from its subject, a plural verb is often tagged as an infinitive."""
    predicate = parse.heads[subject]
    is_bare = parse.tags[predicate] == "VB" and child(parse, predicate, *AUXILIARY_LABELS) is None
    if is_bare and parse.tags[subject] == "NNS" and parse.labels[predicate] == "ROOT":
        return predicate
    return finite_verb(parse, predicate)


def _last_of_list(parse: Parse, item: int, verb: int) -> int:
    """The items of a list are all subjects, so the wait starts at the last."""
    while (following := child(parse, item, "conj")) is not None and item < following < verb:
        if parse.forms[item + 1] == "," and parse.tags[item + 2] in _CLAUSE_OPENERS:
            break  # The list is inside the aside.
        item = following
    return item


def _agree(parse: Parse, subject: int, verb: int) -> bool:
    """If their numbers differ, the parser has missed a list or picked the wrong word."""
    if parse.tags[subject] == "NNS":
        return parse.tags[verb] != "VBZ" and parse.forms[verb] != "was"
    is_plural = parse.tags[verb] == "VBP" or parse.forms[verb] == "were"
    return not is_plural or parse.tags[subject] not in ("NN", "NNP")


def _is_unbroken(parse: Parse, subject: int, verb: int) -> bool:
    """Whether the punctuation on the way marks only asides, and not a list or a fresh start."""
    between = parse.forms[subject + 1 : verb]
    if not _BREAKS.isdisjoint(between) or parse.forms[verb + 1 : verb + 2] == [":"]:
        return False
    if between.count("(") != between.count(")") or between.count("--") % 2:
        return False
    has_clause = not FINITE_TAGS.isdisjoint(parse.tags[subject + 1 : verb])
    return has_clause or between.count(",") < 2 or _follows_aside(parse, verb)


def _is_one_long_subject(parse: Parse, subject: int, verb: int) -> bool:
    if parse.tags[subject] in ("WDT", "WP") or parse.tags[verb - 1] in ("CC", "PRP", "WDT"):
        return False
    if parse.tags[subject] == "PRP" and parse.forms[subject + 1] != ",":
        return False
    has_open_clause = any(
        parse.labels[index] in ("mark", *SUBJECT_LABELS) and parse.heads[index] >= verb
        for index in range(subject + 1, verb)
    )
    return not has_open_clause and all(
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


def _hit(sentence: "Assessment", subject: int, verb: int, gap: int, limit: int) -> Hit:
    spans, words = point_at(sentence, [(subject, subject), (verb, verb)])
    cause = Cause(
        RULE.name,
        f'{gap} words separate "{words[0]}" from its verb "{words[1]}".',
        "Move the words between them to the end, or into a sentence of their own.",
        spans,
        words,
    )
    return Hit(f"{gap} words between subject and verb, above {limit}", (cause,))


RULE = Rule(
    name="distant-verb",
    summary="A subject is far from its verb.",
    explanation=f"""\
Readers cannot tell what a sentence says about its subject until they reach the verb. This rule
fires when more than {_MOST_IN_PHRASES} words come between the two.

The limit is {_MOST_IN_CLAUSE_OR_ASIDE} if those words hold a clause, or if commas or dashes set \
them apart. It is {_MOST_IN_NESTED_ASIDE} if the
words that are set apart hold two clauses. If the subject is a list, the count starts at its last
item.

Hard:

> The form, which you can get from any of our offices or print from our website at home, must be
> signed.

Easier:

> You must sign the form. You can get it from any of our offices, or print it from our website.
""",
    severity="info",
    is_on_by_default=False,
    check=_check,
)
