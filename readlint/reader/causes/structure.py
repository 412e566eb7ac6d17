"""The places where a sentence is too long or too tangled."""

from collections.abc import Collection

import numpy as np

from readlint.features.sentence_features import (
    EXPECTED_CROSSINGS,
    EXPECTED_MODIFIERS,
    EXPECTED_SURPRISAL,
)
from readlint.reader.causes.evidence import MOST_WORDS, Evidence, Note
from readlint.syntax.clauses import SUBJECT_LABELS, ancestors, count_words, finite_verb
from readlint.syntax.parse import Parse

_LONG_SENTENCE = 20
_SHORTEST_PART = 6
_WIDE_GAP = 9
_LONG_OPENING = 16
_DEEP_NEST = 3


def length(evidence: Evidence) -> Note | None:
    return any_length(evidence) if evidence.word_count >= 2 * _SHORTEST_PART else None


def any_length(evidence: Evidence) -> Note:
    count, parse = evidence.word_count, evidence.parse
    message = f"The sentence has {count} words."
    seen = np.cumsum(parse.starts_word)
    joints = [
        index
        for index in np.flatnonzero(np.abs(seen - count / 2) <= count / 2 - _SHORTEST_PART).tolist()
        if _is_joint(parse, index)
    ]
    if joints:
        joint = min(joints, key=lambda index: abs(seen[index] - count / 2))
        advice = f"Split it, perhaps at {evidence.quote(joint)}."
        return Note(message, advice, [evidence.span(joint)])
    words = np.flatnonzero(parse.starts_word).tolist()
    overflow = evidence.span(words[_LONG_SENTENCE if count > _LONG_SENTENCE else 0], words[-1])
    return Note(message, "Cut what readers do not need, or make it two sentences.", [overflow])


def _is_joint(parse: Parse, index: int) -> bool:
    """Whether a new clause starts here that could be a sentence of its own."""
    form, label = parse.forms[index].lower(), parse.labels[index]
    follows_comma = parse.forms[index - 1] == ","
    if label == "cc":
        return follows_comma and parse.tags[parse.heads[index]].startswith("VB")
    if form in ("which", "who", "where", "while", "so", "as", "since"):
        return follows_comma and label != "prep"
    return form in (";", "because", "although", "whereas") and label != "prep"


def distance(evidence: Evidence) -> Note | None:
    """Other long links are left out: most are slips of the parser, or do not trouble a reader."""
    return _late_verb(evidence) or _late_main_point(evidence)


def _late_verb(evidence: Evidence) -> Note | None:
    parse = evidence.parse
    links = [
        (index, max(finite_verb(parse, head) or head, index + 1))
        for index, head in _held_links(evidence, SUBJECT_LABELS)
    ]
    gaps = ((count_words(parse, subject + 1, verb), subject, verb) for subject, verb in links)
    gap, subject, verb = max(gaps, default=(0, 0, 0))
    if gap < _WIDE_GAP:
        return None
    message = (
        f"{gap} words separate {evidence.quote(subject)} from its verb {evidence.quote(verb)}."
    )
    advice = "Move those words into a sentence of their own."
    return Note(message, advice, [evidence.span(subject), evidence.span(verb)])


def _late_main_point(evidence: Evidence) -> Note | None:
    parse = evidence.parse
    for _, verb in _held_links(evidence, ("advcl", "prep")):
        is_first_clause = parse.labels[verb] == "ROOT" and not {";", ":"} & {*parse.forms[:verb]}
        if is_first_clause and (count := count_words(parse, 0, verb)) >= _LONG_OPENING:
            message = f"{count} words come before the main verb {evidence.quote(verb)}."
            return Note(message, "Put the main point first.", [evidence.span(verb)])
    return None


def _held_links(evidence: Evidence, labels: Collection[str]) -> list[tuple[int, int]]:
    """Words with these labels that a reader must keep in mind, each with its later head."""
    parse, held = evidence.parse, evidence.analysis.integration.held[evidence.tokens]
    return [
        (index, parse.heads[index])
        for index in np.flatnonzero(held >= EXPECTED_CROSSINGS).tolist()
        if parse.labels[index] in labels and index < parse.heads[index]
    ]


def nesting(evidence: Evidence) -> Note | None:
    analysis = evidence.analysis
    is_clause = analysis.heads_subordinate_clause[evidence.tokens]
    deepest = int(analysis.clause_depths[evidence.tokens].argmax())
    # An adjective can head a clause too ("make it easy"), but nobody sees a clause there.
    verbs = [
        index
        for index in [deepest, *ancestors(evidence.parse, deepest)]
        if is_clause[index] and evidence.parse.tags[index].startswith("VB")
    ]
    if len(verbs) < _DEEP_NEST:
        return None
    named = sorted(verbs[:MOST_WORDS])
    message = f"Clauses sit one inside another, at {evidence.quote_all(named)}."
    advice = "Give the innermost clause a sentence of its own."
    return Note(message, advice, map(evidence.span, named))


def density(evidence: Evidence) -> Note | None:
    ideas, tokens = evidence.analysis.ideas, evidence.tokens
    runs = evidence.analysis.modifier_runs[tokens]
    if runs.max() <= EXPECTED_MODIFIERS:
        return None
    kinds = ideas.modifications, ideas.predications, ideas.connections
    count = sum(int(kind[tokens].sum()) for kind in kinds)
    stretches = np.cumsum(runs < 0)
    densest = np.flatnonzero((stretches == stretches[runs.argmax()]) & (runs >= 0)).tolist()
    message = f"It packs {count} ideas into {evidence.word_count} words."
    advice = "Unpack the marked phrase: drop a modifier, or say it with a verb."
    return Note(message, advice, [evidence.span(densest[0], densest[-1])])


def surprise(evidence: Evidence) -> Note | None:
    analysis, tokens = evidence.analysis, evidence.tokens
    is_plain_word = analysis.words.starts_word[tokens] & ~analysis.is_familiar[tokens]
    surprisal = analysis.prefixes.syntactic_surprisal[tokens] * is_plain_word
    index = int(surprisal.argmax())
    if surprisal[index] <= EXPECTED_SURPRISAL or index == 0:
        return None
    message = f"The sentence takes an unexpected turn at {evidence.quote(index)}."
    advice = 'Use the usual word order, or add a small word such as "that" to show the way.'
    return Note(message, advice, [evidence.span(index)])
