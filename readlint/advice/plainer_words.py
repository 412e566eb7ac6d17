"""Find the hard words that have a plainer one, and fit that word to the sentence."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from readlint.advice.conditions import Place, holds
from readlint.advice.inflection import article_for, verb_forms
from readlint.advice.lexicon import Entry, entries_by_first_word
from readlint.advice.rewrite import Edit
from readlint.spans import Span
from readlint.syntax.clauses import AUXILIARY_LABELS, child, enclosed
from readlint.words.inflection import with_s

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment
    from readlint.words.glossary import Glossary

_TAG_PREFIXES = {"verb": "VB", "noun": "NN", "adjective": "JJ", "adverb": "RB", "phrase": ""}
_MODIFIER_LABELS = ("amod", "compound", "nmod")
_COMPARING = frozenset({"more", "most", "less", "least"})
_MENTIONING = frozenset({"word", "words", "term", "terms", "phrase", "called", "named", "titled"})
_PARTICLES = frozenset({"up", "out", "back", "down", "about", "in"})
_PRONOUNS = frozenset({"PRP", "this", "that", "these", "those"})


@dataclass(frozen=True, slots=True)
class Swap:
    hard: str
    plain: str
    edits: tuple[Edit, ...]
    """The new word, after the new article if it needs one."""


def find_swaps(sentence: "Assessment", glossary: "Glossary") -> Iterator[Swap]:
    """In order, and never overlapping."""
    parse = sentence.parse
    words = [form.lower() for form in parse.forms]
    index = entries_by_first_word()
    is_kept: list[bool] = []
    free_from = 0
    for start, word in enumerate(words):
        for base, entry in index.get(word, ()):
            end = start + len(entry.hard)
            if start < free_from or tuple(words[start + 1 : end]) != entry.hard[1:]:
                continue
            is_kept = is_kept or _kept_tokens(sentence, glossary)
            place = Place(parse, words, start, end)
            if any(is_kept[start:end]) or not _suits(entry, place):
                continue
            if plain := _inflected(entry, base, place):
                yield _swap(sentence, place, plain)
                free_from = end


def _kept_tokens(sentence: "Assessment", glossary: "Glossary") -> list[bool]:
    """The tokens that are not ours to change: quotations, names and the reader's own terms."""
    forms = sentence.parse.forms
    is_name = [form != form.lower() for form in [forms[0][1:], *forms[1:]]]
    is_name[0] = is_name[0] or sentence.parse.tags[0].startswith("NNP")
    is_quoted = enclosed(forms, '"', '"')
    return list(map(any, zip(is_name, is_quoted, glossary.covers(forms), strict=True)))


def _suits(entry: Entry, place: Place) -> bool:
    parse, start = place.parse, place.start
    if not parse.tags[start].startswith(_TAG_PREFIXES[entry.word_class]):
        return False
    joiners = frozenset("-/=")
    if place.is_among(start - 1, joiners | _MENTIONING) or place.is_among(place.end, joiners):
        return False
    return (
        _stands_alone(entry, place)
        and not _is_contrasted(entry, place)
        and all(holds(condition, place) for condition in entry.conditions)
    )


def _stands_alone(entry: Entry, place: Place) -> bool:
    """Whether the word is free of the neighbours that would make it a term or break its grammar."""
    parse, start = place.parse, place.start
    if entry.word_class == "verb":
        has_particle = child(parse, start, "prt") is not None and len(entry.hard) == 1
        # "Speed up it" is wrong.
        parts_at_pronoun = entry.plain.split()[-1] in _PARTICLES and place.is_among(
            place.end, _PRONOUNS
        )
        is_modifier = parse.labels[start] in (*_MODIFIER_LABELS, "acomp")
        follows_determiner = place.is_among(start - 1, frozenset({"a", "an", "the", "PRP$"}))
        return not (has_particle or parts_at_pronoun or is_modifier or follows_determiner)
    if entry.word_class == "noun":
        nouns = frozenset({"NN", "NNS", "NNP"})
        in_compound = place.is_among(start - 1, nouns) or place.is_among(place.end, nouns)
        return not in_compound and parse.labels[start] not in _MODIFIER_LABELS
    # "More arduous" would need "harder".
    before = place.words[max(start - 3, 0) : start]
    return entry.word_class == "phrase" or _COMPARING.isdisjoint(before)


def _is_contrasted(entry: Entry, place: Place) -> bool:
    """A writer who uses both words, as in "use or utilize", means them to differ."""
    if entry.word_class == "phrase" or " " in entry.plain:
        return False
    forms = verb_forms(entry.plain) if entry.word_class == "verb" else (entry.plain,)
    return not set(forms).isdisjoint(place.words[: place.start] + place.words[place.end :])


def _inflected(entry: Entry, base: str, place: Place) -> str | None:
    """The plain wording in the form that the hard word has, or None if that form is unclear."""
    word = place.words[place.start]
    if entry.word_class == "noun":
        return entry.plain if word == base else with_s(entry.plain)
    if entry.word_class != "verb":
        return entry.plain
    verb, space, rest = entry.plain.partition(" ")
    hard, plain = verb_forms(base), verb_forms(verb)
    fitting = {new for old, new in zip(hard, plain, strict=True) if old == word}
    if len(fitting) > 1:
        fitting &= {getattr(plain, form) for form in _likely_forms(place)}
    return fitting.pop() + space + rest if len(fitting) == 1 else None


def _likely_forms(place: Place) -> tuple[str, ...]:
    """Taggers confuse "showed" with "shown", so the tree has to agree with the tag."""
    parse, verb = place.parse, place.start
    has_auxiliary = child(parse, verb, *AUXILIARY_LABELS) is not None
    if parse.tags[verb] == "VBN" and (has_auxiliary or parse.labels[verb] in ("acl", "advcl")):
        return ("participle",)
    if parse.tags[verb] == "VBD" and not has_auxiliary and child(parse, verb, "nsubj") is not None:
        return ("past",)
    return ("base",) if parse.tags[verb] in ("VB", "VBP") else ()


def _swap(sentence: "Assessment", place: Place, plain: str) -> Swap:
    spans = sentence.token_spans
    span = Span(spans[place.start].start, spans[place.end - 1].end)
    hard = sentence.text[span.start : span.end]
    plain = _in_case_of(hard, plain)
    edits = [Edit(span, plain)]
    before = place.start - 1
    if before >= 0 and place.words[before] in ("a", "an"):
        article = article_for(plain)
        if article != place.words[before]:
            edits.insert(0, Edit(spans[before], _in_case_of(place.parse.forms[before], article)))
    return Swap(hard, plain, tuple(edits))


def _in_case_of(model: str, word: str) -> str:
    return word[0].upper() + word[1:] if model[0].isupper() else word
