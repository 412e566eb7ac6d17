"""Find the places where one sentence can become two that say the same."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from readlint.advice.inflection import verb_forms
from readlint.advice.rewrite import Edit
from readlint.spans import Span
from readlint.syntax.clauses import (
    SUBJECT_LABELS,
    ancestors,
    child,
    children,
    count_words,
    enclosed,
    finite_verb,
)
from readlint.syntax.parse import Parse
from readlint.tokens.tokenizer import CODE, DASH

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

_FEWEST_WORDS = 5
"""In each of the two sentences."""

_NEGATIONS = frozenset({"not", "n't", "no", "never", "nothing", "none", "only", "neither"})
# What follows one of these may hold only under it, and would not once it stood alone.
_SCOPE_OPENERS = frozenset(
    {"if", "unless", "when", "whenever", "once", "until", "whether", "either", "suppose", "assume"}
    | {"assuming", "imagine", "provided", "otherwise", "where", "after", "before", "while", "only"}
)
_POINTING_AHEAD = frozenset({"following", "follows", "this", "these", "here", "so", "below"})
_LINKING = frozenset({"and", "or", "but", "nor", "yet"})
_MAIN_CLAUSES = frozenset({"ROOT", "conj", "ccomp", "parataxis"})
_CONSEQUENCES = frozenset(
    form
    for verb in """allow cause enable ensure explain force help imply increase lead let make mean
    prevent prompt reduce result save suggest""".split()  # noqa: SIM905
    for form in verb_forms(verb)
)
_QUALIFYING = frozenset({"RB", "RBR", "CC", "VBZ", "VBP", "VBD", "VB"})


@dataclass(frozen=True, slots=True)
class Split:
    after: str
    """The last word of the first sentence."""
    edits: tuple[Edit, ...]
    """The first of them writes the full stop."""


@dataclass(frozen=True, slots=True)
class _Joint:
    end: int
    """The first sentence has the tokens before this one."""
    start: int
    """The second has the tokens from this one on."""
    opening: str = ""
    """Words for the second to start with, in place of the token before `start`."""


def find_splits(sentence: "Assessment") -> Iterator[Split]:
    """The most even split comes first."""
    parse = sentence.parse
    if parse.forms[-1:] not in (["."], [":"]):
        return
    words = [form.lower() for form in parse.forms]
    is_enclosed = enclosed(parse.forms, '([{"', ')]}"')
    joints = [
        joint
        for index, word in enumerate(words[:-2])
        if word in _JOINTS and index > 1 and not is_enclosed[index]
        if (joint := _JOINTS[word](parse, words, index)) and _leaves_two_sentences(parse, joint)
    ]
    for joint in sorted(joints, key=lambda joint: abs(2 * joint.end - len(words))):
        if split := _split(sentence, joint):
            yield split


def stands_as_sentence(parse: Parse) -> bool:
    """Whether the main verb has a tense and a subject, or gives an order."""
    root = _root(parse)
    return _is_statement(parse, root) or _is_order(parse, root)


def _at_mark(parse: Parse, words: list[str], mark: int) -> _Joint | None:
    """A semicolon, colon or dash between two clauses. Two such marks make a list or an aside."""
    if sum(word in (";", ":", DASH) for word in words[:-1]) > 1 or words[mark + 1] in _LINKING:
        return None
    if words[mark] != ";":
        is_lead_in = parse.tags[mark - 1].startswith(("VB", "IN", "TO", "WRB"))
        if is_lead_in or not _POINTING_AHEAD.isdisjoint(words[max(mark - 4, 0) : mark]):
            return None
        if "," in words[mark:]:
            return None  # A list of clauses may follow.
        if words[0] in ("if", "how", "why") or (words[mark] == DASH and _renames(words, mark + 1)):
            return None
        is_label = not _LINKING.isdisjoint(words[max(mark - 3, 0) : mark])
        if is_label or parse.tags[mark - 1] == parse.tags[mark + 1] == "NNP":
            return None  # "..., but in short: ...", or a dash within a name.
    if words[mark + 1] == "that" and parse.tags[mark + 2] in ("DT", "PRP"):
        return None
    is_between_clauses = _has_clause_before(parse, mark) and _clause_from(parse, mark + 1)
    return _Joint(mark, mark + 1) if is_between_clauses else None


def _renames(words: list[str], start: int) -> bool:
    """In "... - a problem we all know", the verb is in a description and makes no statement."""
    return words[start] in ("a", "an", "something") or words[start + 1] in ("kind", "sort", "same")


def _at_conjunction(parse: Parse, words: list[str], conjunction: int) -> _Joint | None:
    """As in "..., and we ...", "..., but we ..." and "..., so we ..."."""
    comma, word = conjunction - 1, words[conjunction]
    if words[comma] != "," or words[conjunction + 1] in ("that", "as", "on", "long", ","):
        return None
    if _opens_scope(parse, words, comma) or "not only" in " ".join(words):
        return None
    root = _root(parse)
    second = _clause_from(parse, conjunction + 1)
    if second is None and word == "so":
        second = _past_result(parse, conjunction)
    if second is None or root not in (second, parse.heads[second]):
        return None
    if parse.labels[conjunction] == "cc" and parse.heads[conjunction] not in (root, second):
        return None
    if word == "so" and _gives_purpose(parse, words, root, second):
        return None
    if word != "and":
        return _Joint(comma, conjunction)
    if any(parse.labels[index] == "mark" or parse.tags[index] == "WRB" for index in range(comma)):
        return None  # "..., because A, and B" may give two reasons.
    is_list = any(
        words[index] == "," and parse.labels[index + 1] in ("nsubj", "det") and index > root
        for index in range(comma)
    )
    return None if is_list else _Joint(comma, conjunction + 1)


def _past_result(parse: Parse, so: int) -> int | None:
    """Parsers often take "so" for "so that", but a clause in the simple past tells a result."""
    clause = parse.heads[so]
    is_past = parse.labels[so] == "mark" and parse.tags[clause] == "VBD"
    return clause if is_past and _is_statement(parse, clause) else None


def _at_which(parse: Parse, words: list[str], which: int) -> _Joint | None:
    """A closing remark: "..., which means ..." becomes "This means ..."."""
    comma, verb = which - 1, which + 1
    if words[comma] != "," or parse.labels[which] not in ("nsubj", "nsubjpass"):
        return None
    if not _closes_sentence(parse, words, which) or _opens_scope(parse, words, comma):
        return None
    return _Joint(comma, verb, "This") if _remarks_on_clause(parse, words, verb) else None


def _remarks_on_clause(parse: Parse, words: list[str], verb: int) -> bool:
    """The new "This" points at the whole clause before it, so it cannot stand for a noun."""
    while parse.tags[verb] in ("RB", "MD") and verb + 2 < len(words):
        verb += 1
    if words[verb] in ("is", "was"):
        return words[verb + 1] in ("because", "how", "what", "why")
    return words[verb] in _CONSEQUENCES and parse.tags[verb] != "VBP"


def _at_because(parse: Parse, words: list[str], because: int) -> _Joint | None:
    """Never after a negative: "It is not slow because it is big" may say that it is slow."""
    end = because - (words[because - 1] == ",")
    root, reason = _root(parse), parse.heads[because]
    if words[because + 1] == "of" or parse.heads[reason] != root or not _is_statement(parse, root):
        return None
    if parse.tags[because - 1] in _QUALIFYING or not _NEGATIONS.isdisjoint(words[:end]):
        return None
    has_other_clause = any(
        parse.labels[index] in ("ccomp", "relcl", "mark") for index in range(end)
    )
    is_guess = not {"may", "might", "could"}.isdisjoint(words[:end])
    if has_other_clause or is_guess or _opens_scope(parse, words, end):
        return None
    is_last = _closes_sentence(parse, words, because) and "because" not in words[because + 1 :]
    return _Joint(end, because + 1, "This is because") if is_last else None


def _at_contrast(parse: Parse, words: list[str], contrast: int) -> _Joint | None:
    comma, clause = contrast - 1, parse.heads[contrast]
    if words[comma] != "," or words[contrast + 1] == "," or not _is_statement(parse, clause):
        return None
    if not _closes_sentence(parse, words, contrast) or _opens_scope(parse, words, comma):
        return None
    opening = "In contrast," if words[contrast] == "whereas" else "However,"
    return _Joint(comma, contrast + 1, opening)


_JOINTS: dict[str, Callable[[Parse, list[str], int], _Joint | None]] = {
    **dict.fromkeys((";", ":", DASH), _at_mark),
    **dict.fromkeys(("and", "but", "so", "yet"), _at_conjunction),
    **dict.fromkeys(("although", "though", "whereas"), _at_contrast),
    "which": _at_which,
    "because": _at_because,
}


def _root(parse: Parse) -> int:
    return next(index for index, head in enumerate(parse.heads) if head == index)


def _clause_from(parse: Parse, start: int) -> int | None:
    """The main verb of the tokens from `start` on, if they make a statement by themselves."""
    for index in range(start, len(parse.forms)):
        is_top = parse.heads[index] < start or parse.heads[index] == index
        if is_top and parse.labels[index] in _MAIN_CLAUSES and _is_statement(parse, index):
            subject = child(parse, index, *SUBJECT_LABELS) or 0
            return index if subject >= start and child(parse, index, "mark") is None else None
    return None


def _has_clause_before(parse: Parse, end: int) -> bool:
    """Whether the tokens before `end` have a main clause, and are not just a label or an "if"."""
    return any(
        (parse.heads[index] > end or parse.heads[index] == index)
        and (_is_statement(parse, index) or _is_order(parse, index))
        and child(parse, index, "mark") is None
        for index in range(end)
    )


def _is_statement(parse: Parse, predicate: int) -> bool:
    subject, verb = child(parse, predicate, *SUBJECT_LABELS), finite_verb(parse, predicate)
    if subject is None or verb is None or subject > verb:
        return False
    return parse.tags[subject] not in ("WDT", "WP")


def _is_order(parse: Parse, predicate: int) -> bool:
    is_bare = parse.tags[predicate] == "VB" and child(parse, predicate, *SUBJECT_LABELS) is None
    return is_bare and all(parse.tags[index] != "TO" for index in children(parse, predicate))


def _opens_scope(parse: Parse, words: list[str], end: int) -> bool:
    """Whether the first part sets a condition, or reports words, that may cover the second."""
    root = _root(parse)
    if not _SCOPE_OPENERS.isdisjoint(words[: min(root, end)]) or words[root] in _SCOPE_OPENERS:
        return True
    if ":" in words[:end] or ";" in words[:end] or words[:end].count(DASH) % 2:
        return True
    return any(
        parse.labels[index] == "ccomp" and parse.heads[index] < index for index in range(end)
    )


def _gives_purpose(parse: Parse, words: list[str], root: int, second: int) -> bool:
    """Whether "so" may mean "so that", as in "Save it, so you can find it"."""
    verb = finite_verb(parse, second)
    return _is_order(parse, root) or (verb is not None and words[verb] in ("can", "could"))


def _closes_sentence(parse: Parse, words: list[str], opener: int) -> bool:
    """Whether the clause that `opener` starts takes up the rest of the sentence."""
    clause = parse.heads[opener]
    if not _root(parse) < opener < clause or not {",", ";", ":", DASH}.isdisjoint(words[opener:-1]):
        return False
    return all(
        index == clause or clause in ancestors(parse, index)
        for index in range(opener, len(words) - 1)
        if parse.labels[index] != "punct"
    )


def _leaves_two_sentences(parse: Parse, joint: _Joint) -> bool:
    lengths = count_words(parse, 0, joint.end), count_words(parse, joint.start, len(parse.forms))
    return min(lengths) >= _FEWEST_WORDS and parse.forms[joint.end - 1] not in (",", '"')


def _split(sentence: "Assessment", joint: _Joint) -> Split | None:
    parse, spans, text = sentence.parse, sentence.token_spans, sentence.text
    last = spans[joint.end - 1]
    has_mark = not parse.starts_word[joint.end]
    mark_end = spans[joint.end].end if has_mark else last.end
    stop = "" if text[last.end - 1] == "." else "."
    edits = [Edit(Span(last.end, mark_end), stop if text[mark_end] == " " else f"{stop} ")]
    first = spans[joint.start]
    if joint.opening:
        edits.append(Edit(spans[joint.start - 1], joint.opening))
    else:
        if joint.start > joint.end + 1:
            edits.append(Edit(Span(spans[joint.start - 1].start, first.start), ""))
        word = parse.forms[joint.start]
        if word.islower():
            if parse.tags[joint.start].startswith("NNP") or not word.isalpha():
                return None  # A name such as "npm" takes no capital.
            edits.append(Edit(Span(first.start, first.start + 1), text[first.start].upper()))
        elif not word[0].isupper() and word != CODE:
            return None
    return Split(text[: last.end].rsplit(" ", 1)[-1], tuple(edits))
