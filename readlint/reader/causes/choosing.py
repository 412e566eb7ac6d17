"""Choose the few causes that are worth telling."""

from collections.abc import Callable, Mapping

from readlint.reader.causes import structure, words
from readlint.reader.causes.evidence import Evidence, Note
from readlint.reader.results import Cause

_MOST_CAUSES = 3
_SMALLEST_WEIGHT = 0.06

_NOTES: dict[str, Callable[[Evidence], Note | None]] = {
    "length": structure.length,
    "uncommon-words": words.uncommon_words,
    "distance": structure.distance,
    "nesting": structure.nesting,
    "density": structure.density,
    "surprise": structure.surprise,
}


def find_causes(contributions: Mapping[str, float], evidence: Evidence) -> tuple[Cause, ...]:
    shares, notes = dict(contributions), dict(_NOTES)
    # Part of what the words add comes from packing in formal ones, which are not uncommon.
    if (piled := shares.get("uncommon-words", 0) * words.share_of_pile(evidence)) > 0:
        shares["uncommon-words"] -= piled
        notes["density"] = words.pile
        shares["density"] = max(shares.get("density", 0), 0) + piled
    causes: list[Cause] = []
    for kind, added in shares.items():
        if added >= _SMALLEST_WEIGHT and kind in notes and (note := notes[kind](evidence)):
            causes.append(_cause(kind, note, min(added, note.most_weight), evidence))
    causes.sort(key=lambda cause: -cause.weight)
    return tuple(causes[:_MOST_CAUSES])


def find_mild_cause(contributions: Mapping[str, float], evidence: Evidence) -> tuple[Cause, ...]:
    """What to mend where nothing stands out: an ordinary sentence is too hard for a low target."""
    if "uncommon-words" in contributions:
        if note := words.many_names(evidence):
            return (_cause("density", note, max(contributions["uncommon-words"], 0), evidence),)
        if note := words.hardest_words(evidence):
            return (_cause("uncommon-words", note, note.most_weight, evidence),)
    if "length" in contributions and evidence.word_count:
        weight = max(contributions["length"], 0)
        return (_cause("length", structure.any_length(evidence), weight, evidence),)
    return ()


def _cause(kind: str, note: Note, weight: float, evidence: Evidence) -> Cause:
    spans = tuple(sorted(note.spans))
    named = tuple(evidence.text[start:end] for start, end in spans)
    return Cause(kind, note.message, note.advice, spans, named, weight)
