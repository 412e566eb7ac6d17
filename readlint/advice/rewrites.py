"""Draft rewrites of sentences, and keep those that the model scores easier."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from readlint.advice.plainer_words import Swap, find_swaps
from readlint.advice.rewrite import Edit, Rewrite, RewriteKind, apply_edits
from readlint.advice.splits import Split, find_splits, stands_as_sentence
from readlint.words.glossary import Glossary

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment
    from readlint.reader.model import Model

_SMALLEST_GAIN = 0.02
"""In levels. Less is not worth the writer's time."""

# Each draft costs as much to score as the sentence did.
_MOST_SWAPS = 6
_MOST_SPLITS = 2
_MOST_WORDS = 200


@dataclass(frozen=True, slots=True)
class _Draft:
    kind: RewriteKind
    title: str
    edits: tuple[Edit, ...]
    sentences: tuple[str, ...]


def find_rewrites(
    model: "Model", sentences: Sequence["Assessment"], glossary: Glossary
) -> list[tuple[Rewrite, ...]]:
    """For each sentence, the rewrites that make it easier, the easiest first.

    They are alternatives: each applies to the sentence as it stands, not after another.
    """
    swaps: list[list[Swap]] = []
    drafts: list[list[_Draft]] = []
    for sentence in sentences:
        is_in_reach = 0 < sentence.word_count <= _MOST_WORDS
        found = list(islice(find_swaps(sentence, glossary), _MOST_SWAPS)) if is_in_reach else []
        splits = islice(find_splits(sentence), _MOST_SPLITS) if is_in_reach else ()
        swaps.append(found)
        drafts.append([_swapping(sentence, [swap]) for swap in found])
        drafts[-1] += [_splitting(sentence, split) for split in splits]
    singly = _checked(model, sentences, drafts, glossary)
    together = _checked(model, sentences, list(map(_combined, sentences, swaps, singly)), glossary)
    return [
        tuple(sorted(first + second, key=lambda rewrite: rewrite.level))
        for first, second in zip(singly, together, strict=True)
    ]


def _swapping(sentence: "Assessment", swaps: list[Swap]) -> _Draft:
    *others, last = dict.fromkeys(f'"{swap.hard}" with "{swap.plain}"' for swap in swaps)
    listed = f"{', '.join(others)} and {last}" if others else last
    edits = tuple(edit for swap in swaps for edit in swap.edits)
    return _Draft("plainer-word", f"Replace {listed}", edits, (apply_edits(sentence.text, edits),))


def _splitting(sentence: "Assessment", split: Split) -> _Draft:
    stop = split.edits[0]
    text, end = apply_edits(sentence.text, split.edits), stop.span.start + len(stop.new_text)
    halves = text[:end].strip(), text[end:].strip()
    return _Draft("split", f'Split the sentence after "{split.after}"', split.edits, halves)


def _combined(sentence: "Assessment", swaps: list[Swap], kept: list[Rewrite]) -> list[_Draft]:
    """One draft with all the swaps that help alone, if there are several."""
    helpful = [swap for swap in swaps if any(rewrite.edits == swap.edits for rewrite in kept)]
    return [_swapping(sentence, helpful)] if len(helpful) > 1 else []


def _checked(
    model: "Model",
    sentences: Sequence["Assessment"],
    drafts: list[list[_Draft]],
    glossary: Glossary,
) -> list[list[Rewrite]]:
    texts = [text for own in drafts for draft in own for text in draft.sentences]
    assessments = model.iter_assess(texts, glossary)
    kept: list[list[Rewrite]] = []
    for sentence, own in zip(sentences, drafts, strict=True):
        kept.append([])
        for draft in own:
            new = list(islice(assessments, len(draft.sentences)))
            # Parsing each half afresh is a second opinion on whether the split is grammatical.
            if draft.kind == "split" and not all(stands_as_sentence(half.parse) for half in new):
                continue
            hardest = max(new, key=lambda half: half.level)
            if hardest.level <= sentence.level - _SMALLEST_GAIN:
                kept[-1].append(_rewrite(draft, hardest))
    return kept


def _rewrite(draft: _Draft, hardest: "Assessment") -> Rewrite:
    text = " ".join(draft.sentences)
    return Rewrite(
        draft.kind, draft.title, draft.edits, text, hardest.level, hardest.cefr, hardest.grade
    )
