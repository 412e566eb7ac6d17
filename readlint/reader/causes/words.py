"""The words that weigh on a sentence."""

import numpy as np

from readlint.reader.causes.evidence import MOST_WORDS, Evidence, Note
from readlint.tokens.batch import Flags, Floats
from readlint.words.inflection import word_family

_HEAVY = 0.11  # Levels that one word adds. The everyday words of computing stay below it.
_VERY_HEAVY = 0.25
_HEAVY_ALONE = 0.5
_SLIGHTLY_HEAVY = 0.03
_FEWEST_IN_PILE = 3
_COMMON_ZIPF = 4.0  # Ten uses in a million words.
_RARE_ZIPF = 3.3  # Two.


def uncommon_words(evidence: Evidence) -> Note | None:
    return _word_note(evidence, _is_uncommon(evidence), "Uncommon")


def hardest_words(evidence: Evidence) -> Note | None:
    return _word_note(evidence, _added(evidence) >= _SLIGHTLY_HEAVY, "Hardest")


def share_of_pile(evidence: Evidence) -> float:
    """The piled words' part in what they and the uncommon words add."""
    added = _added(evidence)
    piled = added[_is_piled(evidence)].sum()
    return float(piled and piled / (piled + added[_is_uncommon(evidence)].sum()))


def pile(evidence: Evidence) -> Note:
    indices = _hardest(evidence, _is_piled(evidence))
    message = f"It packs in formal or technical words: {evidence.quote_all(indices)}."
    advice = "Use everyday words, or add your terms to the glossary."
    return Note(message, advice, map(evidence.span, indices))


def many_names(evidence: Evidence) -> Note | None:
    indices = np.flatnonzero(evidence.analysis.is_rare_name[evidence.tokens])[:MOST_WORDS].tolist()
    if len(indices) < _FEWEST_IN_PILE:
        return None
    message = f"It has many unfamiliar names: {evidence.quote_all(indices)}."
    advice = "Move them to a list, or add those that readers know to the glossary."
    return Note(message, advice, map(evidence.span, indices))


def _hardest(evidence: Evidence, is_candidate: Flags) -> list[int]:
    """A few of these tokens, in order, and no word twice."""
    added = _added(evidence) * is_candidate
    # Beside a very hard word, a mildly hard one is not worth naming.
    floor = added.max() / 3
    indices: list[int] = []
    named: set[str] = set()
    for index in np.argsort(-added, kind="stable").tolist():
        if added[index] <= floor or len(indices) == MOST_WORDS:
            break
        if (word := evidence.parse.forms[index].lower()) not in named:
            named |= word_family(word)
            indices.append(index)
    return sorted(indices)


def _word_note(evidence: Evidence, is_candidate: Flags, adjective: str) -> Note | None:
    if not (indices := _hardest(evidence, is_candidate)):
        return None
    listed = evidence.quote_all(indices)
    if len(indices) == 1:
        message, advice = f"{adjective} word", "Use a plainer word, or add it"
    else:
        message, advice = f"{adjective} words", "Use plainer words, or add those that readers know"
    spans, weight = map(evidence.span, indices), float(_added(evidence)[indices].sum())
    return Note(f"{message}: {listed}.", f"{advice} to the glossary.", spans, weight)


def _added(evidence: Evidence) -> Floats:
    """The levels that each token adds."""
    return evidence.analysis.difficulties[evidence.tokens, 0]


def _zipf(evidence: Evidence) -> Floats:
    words = evidence.analysis.words
    return np.asarray(words.norms["zipf"][words.rows[evidence.tokens]])


def _is_uncommon(evidence: Evidence) -> Flags:
    """A word such as "integration" weighs on a sentence, but nobody would call it uncommon."""
    least = np.where(_zipf(evidence) < _COMMON_ZIPF, _HEAVY, _VERY_HEAVY)
    return np.asarray((_added(evidence) >= least) & ~_is_piled(evidence))


def _is_piled(evidence: Evidence) -> Flags:
    """Heavy words that are not rare, where there are several: the trouble is their number."""
    added = _added(evidence)
    is_formal = (added >= _HEAVY) & (added < _HEAVY_ALONE) & (_zipf(evidence) >= _RARE_ZIPF)
    return np.asarray(is_formal & (len(_hardest(evidence, is_formal)) >= _FEWEST_IN_PILE))
