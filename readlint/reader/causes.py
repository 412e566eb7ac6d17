"""From the model's attribution to causes that a writer can act on.

The model says how much each kind of cause adds. Here each kind finds the words responsible, from
the same measures that the model was given.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from readlint.features.analysis import Analysis
from readlint.features.sentence_features import EXPECTED_MODIFIERS, EXPECTED_SURPRISAL
from readlint.reader.results import Cause
from readlint.spans import Span
from readlint.syntax.clauses import SUBJECT_LABELS, ancestors, count_words, finite_verb
from readlint.syntax.parse import Parse
from readlint.tokens.batch import Flags, Floats
from readlint.tokens.tokenizer import CODE
from readlint.words.inflection import word_family

_MOST_CAUSES = 3
_SMALLEST_WEIGHT = 0.06
_SMALLEST_SHARE = 0.15  # Of the largest cause: a trifle beside it only distracts.
_MOST_WORDS = 5
_HEAVY = 0.11  # Levels that one word adds. The everyday words of computing stay below it.
_VERY_HEAVY = 0.25
_SLIGHTLY_HEAVY = 0.03
_FEWEST_HEAVY_WORDS = 3
_COMMON_ZIPF = 4.0  # Ten uses in a million words.
_LONG_SENTENCE = 20
_SHORTEST_PART = 6
_WIDE_GAP = 6
_DEEP_NEST = 3


@dataclass(frozen=True)
class Evidence:
    """One sentence of an analysed batch. Token indices count from the start of the sentence."""

    analysis: Analysis
    tokens: slice
    parse: Parse
    text: str
    spans: Sequence[Span]

    def span(self, first: int, last: int | None = None) -> Span:
        return Span(self.spans[first].start, self.spans[first if last is None else last].end)

    def quote(self, index: int) -> str:
        start, end = self.spans[index]
        return "the code" if self.parse.forms[index] == CODE else f'"{self.text[start:end]}"'

    @property
    def word_count(self) -> int:
        return sum(self.parse.starts_word)

    @property
    def added(self) -> Floats:
        """The levels that each token adds."""
        return self.analysis.difficulties[self.tokens, 0]

    @cached_property
    def is_uncommon(self) -> Flags:
        """A word such as "integration" weighs on a sentence, but nobody would call it uncommon."""
        zipf = self.analysis.words.norms["zipf"][self.analysis.words.rows[self.tokens]]
        return np.asarray(self.added >= np.where(zipf < _COMMON_ZIPF, _HEAVY, _VERY_HEAVY))

    @cached_property
    def is_heavy(self) -> Flags:
        return np.asarray((self.added >= _HEAVY) & ~self.is_uncommon)


class _Note(NamedTuple):
    message: str
    advice: str
    spans: Iterable[Span]
    most_weight: float = np.inf
    """What the words named can answer for, if that is less than their kind adds."""


def find_causes(contributions: Mapping[str, float], evidence: Evidence) -> tuple[Cause, ...]:
    shares, notes = dict(contributions), dict(_NOTES)
    # Part of what the words add comes from packing in formal ones, which are not uncommon.
    if (piled := shares.get("uncommon-words", 0) * _share_of_pile(evidence)) > 0:
        shares["uncommon-words"] -= piled
        if piled > shares.get("density", 0):
            notes["density"] = _pile
        shares["density"] = max(shares.get("density", 0), 0) + piled
    causes: list[Cause] = []
    for kind, added in shares.items():
        if added >= _SMALLEST_WEIGHT and kind in notes and (note := notes[kind](evidence)):
            causes.append(_cause(kind, note, min(added, note.most_weight), evidence))
    causes.sort(key=lambda cause: -cause.weight)
    return tuple(c for c in causes[:_MOST_CAUSES] if c.weight >= _SMALLEST_SHARE * causes[0].weight)


def find_mild_cause(contributions: Mapping[str, float], evidence: Evidence) -> tuple[Cause, ...]:
    """What to mend where nothing stands out: an ordinary sentence is too hard for a low target."""
    note = _word_note(evidence, evidence.added >= _SLIGHTLY_HEAVY, "Hardest")
    if "uncommon-words" in contributions and note:
        return (_cause("uncommon-words", note, note.most_weight, evidence),)
    if "length" in contributions and evidence.word_count:
        return (_cause("length", _any_length(evidence), max(contributions["length"], 0), evidence),)
    return ()


def _cause(kind: str, note: _Note, weight: float, evidence: Evidence) -> Cause:
    spans = tuple(sorted(note.spans))
    words = tuple(evidence.text[start:end] for start, end in spans)
    return Cause(kind, note.message, note.advice, spans, words, weight)


def _length(evidence: Evidence) -> _Note | None:
    return _any_length(evidence) if evidence.word_count >= 2 * _SHORTEST_PART else None


def _any_length(evidence: Evidence) -> _Note:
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
        return _Note(message, advice, [evidence.span(joint)])
    words = np.flatnonzero(parse.starts_word).tolist()
    overflow = evidence.span(words[_LONG_SENTENCE if count > _LONG_SENTENCE else 0], words[-1])
    return _Note(message, "Cut what readers do not need, or make it two sentences.", [overflow])


def _is_joint(parse: Parse, index: int) -> bool:
    """Whether a new clause starts here that could be a sentence of its own."""
    form, label = parse.forms[index].lower(), parse.labels[index]
    follows_comma = parse.forms[index - 1] == ","
    if label == "cc":
        return follows_comma and parse.tags[parse.heads[index]].startswith("VB")
    if form in ("which", "who", "where", "while", "so", "as", "since"):
        return follows_comma and label != "prep"
    return form in (";", "because", "although", "whereas") and label != "prep"


def _uncommon_words(evidence: Evidence) -> _Note | None:
    return _word_note(evidence, evidence.is_uncommon, "Uncommon")


def _share_of_pile(evidence: Evidence) -> float:
    """The heavy words' part in what they and the uncommon words add, if there are enough."""
    if len(_hardest(evidence, evidence.is_heavy)) < _FEWEST_HEAVY_WORDS:
        return 0
    heavy = evidence.added[evidence.is_heavy].sum()
    return float(heavy / (heavy + evidence.added[evidence.is_uncommon].sum()))


def _pile(evidence: Evidence) -> _Note:
    indices = _hardest(evidence, evidence.is_heavy)
    message = f"It packs in formal or abstract words: {', '.join(map(evidence.quote, indices))}."
    return _Note(message, "Say who does what, in everyday words.", map(evidence.span, indices))


def _hardest(evidence: Evidence, is_candidate: Flags) -> list[int]:
    """A few of these tokens, in order, and no word twice."""
    added = evidence.added * is_candidate
    # Beside a very hard word, a mildly hard one is not worth naming.
    floor = added.max() / 3
    indices: list[int] = []
    named: set[str] = set()
    for index in np.argsort(-added, kind="stable").tolist():
        if added[index] <= floor or len(indices) == _MOST_WORDS:
            break
        if (word := evidence.parse.forms[index].lower()) not in named:
            named |= word_family(word)
            indices.append(index)
    return sorted(indices)


def _word_note(evidence: Evidence, is_candidate: Flags, adjective: str) -> _Note | None:
    if not (indices := _hardest(evidence, is_candidate)):
        return None
    listed = ", ".join(map(evidence.quote, indices))
    if len(indices) == 1:
        message, advice = f"{adjective} word", "Use a plainer word, or add it"
    else:
        message, advice = f"{adjective} words", "Use plainer words, or add those that readers know"
    spans, weight = map(evidence.span, indices), float(evidence.added[indices].sum())
    return _Note(f"{message}: {listed}.", f"{advice} to the glossary.", spans, weight)


def _distance(evidence: Evidence) -> _Note | None:
    parse = evidence.parse
    crossed = evidence.analysis.integration.held[evidence.tokens]
    for index in np.argsort(-crossed, kind="stable")[:_MOST_WORDS].tolist():
        head, label = parse.heads[index], parse.labels[index]
        is_subject = label in SUBJECT_LABELS and index < head
        if is_subject:
            head = max(finite_verb(parse, head) or head, index + 1)
        gap = count_words(parse, min(index, head) + 1, max(index, head))
        if gap < _WIDE_GAP or crossed[index] < 2:
            continue
        own, other = evidence.quote(index), evidence.quote(head)
        spans = [evidence.span(index), evidence.span(head)]
        if is_subject:
            message = f"{gap} words separate {own} from its verb {other}."
            return _Note(message, "Move those words into a sentence of their own.", spans)
        if index < head and label in ("advcl", "prep") and parse.labels[head] == "ROOT":
            message = f"{count_words(parse, 0, head)} words come before the main verb {other}."
            return _Note(message, "Put the main point first.", spans[1:])
        if label in ("dobj", "xcomp", "relcl", "acl"):
            message = f"{gap} words separate {own} from {other}, which it belongs with."
            return _Note(message, "Bring the two together.", spans)
    return None


def _nesting(evidence: Evidence) -> _Note | None:
    analysis = evidence.analysis
    is_clause = analysis.heads_subordinate_clause[evidence.tokens]
    deepest = int(analysis.clause_depths[evidence.tokens].argmax())
    verbs = [index for index in [deepest, *ancestors(evidence.parse, deepest)] if is_clause[index]]
    if len(verbs) < _DEEP_NEST:
        return None
    named = sorted(verbs[:_MOST_WORDS])
    listed = ", ".join(map(evidence.quote, named))
    message = f"Clauses sit one inside another, at {listed}."
    advice = "Give the innermost clause a sentence of its own."
    return _Note(message, advice, map(evidence.span, named))


def _density(evidence: Evidence) -> _Note | None:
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
    return _Note(message, advice, [evidence.span(densest[0], densest[-1])])


def _surprise(evidence: Evidence) -> _Note | None:
    analysis, tokens = evidence.analysis, evidence.tokens
    is_plain_word = analysis.words.starts_word[tokens] & ~analysis.is_familiar[tokens]
    surprisal = analysis.prefixes.syntactic_surprisal[tokens] * is_plain_word
    index = int(surprisal.argmax())
    if surprisal[index] <= EXPECTED_SURPRISAL or index == 0:
        return None
    message = f"The sentence takes an unexpected turn at {evidence.quote(index)}."
    advice = 'Use the usual word order, or add a small word such as "that" to show the way.'
    return _Note(message, advice, [evidence.span(index)])


_NOTES: dict[str, Callable[[Evidence], _Note | None]] = {
    "length": _length,
    "uncommon-words": _uncommon_words,
    "distance": _distance,
    "nesting": _nesting,
    "density": _density,
    "surprise": _surprise,
}
