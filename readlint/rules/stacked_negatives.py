"""Negatives that the reader must cancel against each other."""

from typing import TYPE_CHECKING

from readlint.levels import Target
from readlint.prose.word_sets import word_set
from readlint.reader.results import Cause
from readlint.rules.pointing import point_at, quoted_list
from readlint.rules.rule import Hit, Rule
from readlint.syntax.clauses import SUBJECT_LABELS, ancestors
from readlint.syntax.parse import Parse

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment


_PLAIN = word_set("not n't never no none nobody nothing neither nowhere hardly scarcely")
_EXCEPTIONS = word_set("unless except without")
# Only words whose positive is as easy: "not invalid" is "valid", but "not undefined" is a term.
_PREFIXED = word_set(
    """disagree disagrees disagreed disallow disallows disallowed disapprove disapproved dislike
    dishonest displeased dissatisfied dissimilar illegal illogical implausible impossible
    improbable improper inaccurate inadequate inappropriate incapable incompatible inconceivable
    inconsiderable inconsistent incorrect ineffective ineligible infrequent infrequently
    insignificant insubstantial insufficient invalid irrelevant unable unacceptable unaffected
    unattractive unavailable unaware unclear uncommon unconnected unexpected unfair unfamiliar
    unhappy unhelpful unimportant unjustified unknown unlawful unlike unlikely unnecessary
    unpleasant unreasonable unrelated unsuccessful unsuitable untrue unusual unwelcome unwilling
    unwise unhealthy unfounded unnoticed unpunished undesirable unconvincing unheard
    unsympathetic unfriendly unkind unnatural unprecedented unwarranted unreliable imperfect"""
)
_BEFORE_INFINITIVE = word_set(
    """fail fails failed failing failure neglect neglects neglected refuse refuses refused
    decline declines declined"""
)
_DENYING = word_set(
    """absence deny denies denied lack lacks lacked preclude precludes precluded prohibit prohibits
    prohibited forbid forbids forbidden"""
)
# "Not disabled" names a state, so these count only as one of three.
_UNDOING = word_set(
    """disable disables disabled doubt doubts exclude excludes excluded uncheck unchecked withhold
    withheld"""
)
_NEGATIVES = _PLAIN | _EXCEPTIONS | _PREFIXED | _BEFORE_INFINITIVE | _DENYING | _UNDOING
_AS_TYPED = _NEGATIVES | {word.capitalize() for word in _NEGATIVES} | {"NOT", "NEVER", "NO"}

_CLAIMING = word_set(
    """assume believe believes case claim doubt doubts imagine implies imply indicate mean means
    meant prove said say saying says suggest suppose think thinks true"""
)
_REVERSING = word_set("not n't never no none nobody nothing")
_NOT_NEGATING = word_set("only just merely yet matter doubt")
_SEPARATORS = frozenset(
    {";", ":", "--", "(", ")", '"', ".", "but", "so", "because", "since", "while"}
)
_COMPLEMENTS = ("acomp", "oprd", "ccomp")
_MOST_TOKENS_APART = 12


def _check(sentence: "Assessment", target: Target) -> Hit | None:
    parse = sentence.parse
    if sum(map(_AS_TYPED.__contains__, parse.forms)) < 2:
        return None
    negatives = [index for index in range(len(parse.forms)) if _is_negative(parse, index)]
    stack = next((chain for chain in _chains(parse, negatives) if _is_tangled(parse, chain)), None)
    if stack is None or _is_mentioned(parse, stack):
        return None
    spans, words = point_at(sentence, [(negative, negative) for negative in stack])
    cause = Cause(
        RULE.name,
        f"The reader must work out what {quoted_list(words)} add up to.",
        "Say what is true, or what to do, in positive words.",
        spans,
        words,
    )
    return Hit(f"{len(stack)} negatives act on each other", (cause,))


def _is_mentioned(parse: Parse, stack: list[int]) -> bool:
    """As in a style guide's `Avoid "not uncommon"`."""
    first, last = stack[0], stack[-1]
    return first > 0 and parse.forms[first - 1] == '"' and '"' in parse.forms[last + 1 : last + 3]


def _is_negative(parse: Parse, index: int) -> bool:
    if parse.forms[index] not in _AS_TYPED:
        return False
    word = parse.forms[index].lower()
    before = parse.forms[index - 1].lower() if index else ""
    after = parse.forms[index + 1].lower() if index + 1 < len(parse.forms) else ""
    if "-" in (before, after) or parse.tags[index] in ("UH", "NNP"):
        return False
    if word == "doubt":
        return before != "no"
    if word in _BEFORE_INFINITIVE:
        return after == "to"
    if word in _PLAIN:
        is_alternative = word == "not" and before in ("or", ",", "and", "if")
        return not is_alternative and after not in _NOT_NEGATING
    return word != "unlike" or before == "not"


def _chains(parse: Parse, negatives: list[int]) -> list[list[int]]:
    """Runs of negatives in which each bears on the next."""
    chains: list[list[int]] = []
    for negative in negatives:
        if chains and _bears_on(parse, chains[-1][-1], negative):
            chains[-1].append(negative)
        else:
            chains.append([negative])
    return chains


def _bears_on(parse: Parse, first: int, second: int) -> bool:
    between = parse.forms[first + 1 : second]
    if not _SEPARATORS.isdisjoint(between):
        return False
    if _is_in_absence(parse, first, second):
        return True
    if len(between) > _MOST_TOKENS_APART:
        return False
    if parse.forms[second] != "unless" and ("," in between or between[-1:] in (["and"], ["or"])):
        return False
    # Negatives that stand side by side, as in "not A and not B", are read one at a time.
    own = {first, *ancestors(parse, first)}
    return not any(
        parse.labels[index] in ("conj", "parataxis", "appos") and index not in own
        for index in (second, *ancestors(parse, second))
    )


def _is_tangled(parse: Parse, chain: list[int]) -> bool:
    """Three negatives, or two that cancel. "Do not pay unless we ask" is plain enough."""
    if len(chain) != 2:
        return len(chain) > 2
    first, second = chain
    outer, inner = parse.forms[first].lower(), parse.forms[second].lower()
    if _is_in_absence(parse, first, second):
        return True
    if "," in parse.forms[first:second]:
        return False
    if outer == "unless":
        return inner in ("not", "n't", "no", "never")
    if inner == "without":
        return outer == "not" and second == first + 1 and parse.tags[first - 1].startswith("VB")
    if inner in _PREFIXED | _BEFORE_INFINITIVE | _DENYING:
        return outer in _PLAIN and _is_same_predicate(parse, first, second)
    if inner in _REVERSING and outer in _PLAIN | _PREFIXED:
        return _denies_subject(parse, first, second) or _is_in_complement(parse, first, second)
    return False


def _is_in_absence(parse: Parse, first: int, second: int) -> bool:
    """As in "No approval is implied in the absence of a letter"."""
    is_phrase = parse.forms[second - 2 : second + 1] == ["in", "the", "absence"]
    is_plain = parse.forms[first].lower() in _PLAIN
    return is_phrase and is_plain and _predicate(parse, first) == _predicate(parse, second)


def _denies_subject(parse: Parse, first: int, second: int) -> bool:
    """As in "Nobody is not invited" and "No member will not vote"."""
    subject = parse.heads[first] if parse.labels[first] == "det" else first
    is_subject = parse.labels[subject] in SUBJECT_LABELS and parse.labels[second] == "neg"
    is_one_clause = {"WDT", "WP", "CC"}.isdisjoint(parse.tags[first:second])
    return is_subject and is_one_clause and parse.heads[subject] == parse.heads[second]


def _is_same_predicate(parse: Parse, first: int, second: int) -> bool:
    predicate = _predicate(parse, first)
    is_complement = parse.heads[second] == predicate and parse.labels[second] in _COMPLEMENTS
    is_complement = is_complement and parse.tags[second] == "JJ"
    is_adjacent = second == first + 1 and parse.forms[first].lower() != "no"
    return is_adjacent or second == predicate or is_complement


def _is_in_complement(parse: Parse, first: int, second: int) -> bool:
    """As in "I do not think that it will not work" and "You cannot not pay"."""
    outer, inner = _predicate(parse, first), _predicate(parse, second)
    if second == first + 1:
        return True
    # The word that reports the claim, as in "not think" or "not the case".
    nearby = parse.forms[first : first + 3] + parse.forms[outer : outer + 1]
    claims = _CLAIMING.intersection(nearby) or parse.forms[first] in _PREFIXED
    is_clause = parse.labels[inner] in ("ccomp", "acl") and outer in ancestors(parse, inner)[:2]
    return bool(claims) and is_clause


def _predicate(parse: Parse, negative: int) -> int:
    """The verb that a negative belongs to."""
    above = (index for index in ancestors(parse, negative) if parse.tags[index].startswith("VB"))
    return next(above, negative)


RULE = Rule(
    name="stacked-negatives",
    summary="Negatives cancel or qualify each other.",
    explanation="""\
Each negative makes the reader reverse what they have just read. This rule fires on two negatives
that cancel, such as "not uncommon" or "never fails to", and on three that bear on each other. Words
such as "unless", "without" and "deny" count. Negatives that stand side by side do not, and nor does
a plain condition such as "Do not pay unless we ask".

Hard:

> You cannot be refused a permit unless you have not paid the fee.

Easier:

> You will get a permit if you have paid the fee.
""",
    severity="info",
    is_on_by_default=False,
    check=_check,
)
