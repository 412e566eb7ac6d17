"""The lexicon: P(word | tag) for known words, and for classes of unknown ones."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np

from readlint.syntax.incremental.grammar import FIRST_TAG
from readlint.syntax.incremental.lexicon import Lexicon, signatures, spelling
from readlint.syntax.tagset import TAG_IDS, TAGS
from readlint.tokens.tokenizer import CODE
from readlint_training.grammar.left_corners import Matrix

Tagged = tuple[Sequence[str], Sequence[str], float]
"""A sentence's forms, its Penn tags and its weight."""

_VOCABULARY = 36_000
_RARE = 3.0
_LEAST_SIGNATURE = 12
_MOST_TAGS = 4
_LEAST_TAG_SHARE = 0.004
_PRIOR_COUNT = 1.0
_CODE_PROBABILITY = 0.004
_LEAST_PAST_SHARE = 0.08
_IRREGULAR_PASTS = re.compile(
    "arose|ate|awoke|beat|bent|bet|bid|bit|bled|blew|bore|bound|bred|broke|burst|cast|clung|cost|"
    "crept|cut|dove|drank|dug|fed|fell|fit|fled|flew|flung|forbade|forgave|froze|hid|hit|hung|"
    "hurt|knelt|lay|leapt|lent|lit|mistook|overtook|quit|rang|rode|rose|sang|sank|saw|shed|shone|"
    "shook|shot|shrank|shut|slept|slew|slid|slit|sped|spat|split|sprang|spread|spun|stank|stole|"
    "strode|stuck|stung|swam|swept|swore|swung|thrust|tore|trod|upset|wept|woke|wore|wove"
)


def learn_lexicon(
    sentences: Iterable[Tagged],
    frequencies: Mapping[str, float],
    tags: Sequence[str],
    refine: Callable[[str, str], str],
) -> Lexicon:
    """P(word | tag) by Bayes' rule, from P(tag | word) and P(word).

    P(word) is the mean of its share of `sentences` and of its general `frequencies` (lower case).
    """
    counts = _count(sentences)
    guesses = _guess_by_signature(counts)
    shares = _word_shares(counts, frequencies)
    words = sorted(shares, key=lambda word: (-shares[word], word))[:_VOCABULARY]
    related = _related_tags(counts)

    def given_word(word: str) -> Matrix:
        guess = next(guesses[key] for key in signatures(word) if key in guesses)
        if (seen := counts.get(word)) is None:
            return _with_irregular_pasts(word, guess)
        prior = (guess + seen @ related / seen.sum()) / 2
        smoothed: Matrix = (seen + _PRIOR_COUNT * prior) / (seen.sum() + _PRIOR_COUNT)
        return _with_irregular_pasts(word, smoothed)

    # An unknown word is taken to be half as common as the rarest known one.
    unknown_share = shares[words[-1]] / 2
    entries = [(word, shares[word], given_word(word)) for word in words]
    entries += [(key, unknown_share, guess) for key, guess in guesses.items()]
    tag_ids = {tag: index for index, tag in enumerate(tags, FIRST_TAG)}
    offsets, reading_tags, joint = [0], [], []
    for key, share, distribution in entries:
        for tag, probability in _readings(key, distribution, tag_ids, refine).items():
            reading_tags.append(tag)
            joint.append(share * probability)
        offsets.append(len(joint))

    # Each tag keeps some probability for unknown words: as much as its rarest words have.
    totals = np.bincount(reading_tags, joint)
    tail = slice(offsets[len(words) // 2], offsets[len(words)])
    totals += np.bincount(reading_tags[tail], joint[tail], len(totals))
    return Lexicon(
        [key for key, _, _ in entries],
        np.array(offsets),
        np.array(reading_tags),
        np.array(joint) / totals[reading_tags],
    )


def _count(sentences: Iterable[Tagged]) -> dict[str, Matrix]:
    pairs: defaultdict[tuple[str, str], float] = defaultdict(float)
    for forms, tags, weight in sentences:
        first = forms[0] if tags[0].startswith("NNP") or forms[0] == "I" else forms[0].lower()
        for pair in zip([first, *forms[1:]], tags, strict=True):
            pairs[pair] += weight
    counts: defaultdict[str, Matrix] = defaultdict(lambda: np.zeros(len(TAGS)))
    for (form, tag), weight in pairs.items():
        if tag in TAG_IDS and form != CODE:
            counts[spelling(form)][TAG_IDS[tag]] += weight
    counts[CODE][TAG_IDS["NN"]] = 1e6
    return dict(counts)


def _guess_by_signature(counts: Mapping[str, Matrix]) -> dict[str, Matrix]:
    """P(tag | signature) among rare words, each signature smoothed by the next wider one."""
    seen: defaultdict[str, Matrix] = defaultdict(lambda: np.zeros(len(TAGS)))
    wider: dict[str, str] = {}
    for word, tag_counts in counts.items():
        if (total := tag_counts.sum()) <= _RARE:
            keys = list(signatures(word))
            wider.update(pairwise(keys))
            for key in keys:
                seen[key] += tag_counts / max(total, 1)
    seen[" "][TAG_IDS["NN"]] += 1
    guesses = {" ": seen[" "] / seen[" "].sum()}
    for key in sorted(wider, key=len):
        if seen[key].sum() >= _LEAST_SIGNATURE:
            guesses[key] = (seen[key] + 3 * guesses[wider[key]]) / (seen[key].sum() + 3)
    return guesses


def _word_shares(counts: Mapping[str, Matrix], general: Mapping[str, float]) -> dict[str, float]:
    own = {word: float(seen.sum()) for word, seen in counts.items() if word != CODE}
    total = sum(own.values())
    any_case: defaultdict[str, float] = defaultdict(float)
    for word, count in own.items():
        any_case[word.lower()] += count
    shares = {word: share / 2 for word, share in general.items() if word not in any_case}
    for word, count in own.items():
        if word.isalpha():
            # A word met once is usually rarer than that suggests.
            usual = general.get(word.lower(), 0) * count / any_case[word.lower()]
            shares[word] = (max(count - 0.75, count / 4) / total + usual) / 2
        else:
            shares[word] = count / total
    return shares | {CODE: _CODE_PROBABILITY}


def _related_tags(counts: Mapping[str, Matrix]) -> Matrix:
    """P(a word's tag in one use | its tag in another), so that a VBD may well be a VBN too."""
    table = np.array(
        [seen for seen in counts.values() if 2 <= seen.sum() <= 200] or [np.zeros(len(TAGS))]
    )
    shares = table / table.sum(axis=1, keepdims=True).clip(1)
    together: Matrix = shares.T @ shares + 1e-3 * np.eye(len(TAGS))
    together /= together.sum(axis=1, keepdims=True)
    return together


def _with_irregular_pasts(word: str, distribution: Matrix) -> Matrix:
    """No suffix shows that "bit" or "rose" can be a verb, and a corpus may never show it."""
    if not _IRREGULAR_PASTS.fullmatch(word):
        return distribution
    raised: Matrix = distribution.copy()
    raised[TAG_IDS["VBD"]] = max(raised[TAG_IDS["VBD"]], _LEAST_PAST_SHARE)
    raised /= raised.sum()
    return raised


def _readings(
    key: str, distribution: Matrix, tag_ids: Mapping[str, int], refine: Callable[[str, str], str]
) -> dict[int, float]:
    readings = {}
    for index in np.argsort(-distribution)[:_MOST_TAGS].tolist():
        tag = TAGS[index]
        symbol = tag_ids.get(refine(tag, key)) or tag_ids.get(tag)
        if symbol and distribution[index] >= _LEAST_TAG_SHARE:
            readings[symbol] = float(distribution[index])
    return readings or {tag_ids["NN"]: 1.0}
