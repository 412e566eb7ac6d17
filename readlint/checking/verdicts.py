"""Ask the model and the rules about sentences, apart from any document."""

from collections import defaultdict
from collections.abc import Iterable, MutableMapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from readlint.advice.rewrite import Rewrite
from readlint.bundle.manifest import read_manifest
from readlint.checking.findings import WordMap
from readlint.config.settings import Settings
from readlint.levels import Target
from readlint.rules import RULES, hard_sentence
from readlint.rules.rule import Hit
from readlint.words.glossary import Glossary

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

HARD_SENTENCE = hard_sentence.RULE.name


@dataclass(frozen=True, slots=True)
class Criteria:
    """All that a verdict depends on, bar the sentence."""

    digest: str
    """Stands for the other fields, and for the content of the model."""
    model: Path | None = field(compare=False)
    glossary: Glossary = field(compare=False)
    target: Target = field(compare=False)
    rules: tuple[str, ...] = field(compare=False)
    with_maps: bool = field(compare=False)

    @classmethod
    def of(cls, settings: Settings, with_maps: bool = False) -> "Criteria":
        rules = tuple(name for name in RULES if name in settings.rules)
        model = read_manifest(settings.model).fingerprint
        facts = ascii((model, settings.glossary.terms, str(settings.target), rules, with_maps))
        digest = blake2b(facts.encode(), digest_size=16).hexdigest()
        return cls(digest, settings.model, settings.glossary, settings.target, rules, with_maps)


class Question(NamedTuple):
    criteria: Criteria
    text: str
    wants_rewrites: bool = False
    """They are sought only if the sentence is hard."""

    @property
    def key(self) -> tuple[str, str]:
        return self.criteria.digest, self.text

    def recall(self, memo: "Memo") -> "Verdict | None":
        known = memo.get(self.key)
        return None if known and known.lacks_rewrites and self.wants_rewrites else known


class Verdict(NamedTuple):
    """Plain data, with spans in the sentence's own text."""

    level: float
    cefr: str
    grade: float
    word_count: int
    hits: tuple[tuple[str, Hit], ...]
    """Each with the name of its rule."""
    lacks_rewrites: bool
    """The sentence is hard, and none were sought."""
    word_map: WordMap | None
    rewrites: tuple[Rewrite, ...] = ()


Memo = MutableMapping[tuple[str, str], Verdict]
"""Verdicts from earlier calls. The second part of a key is the sentence's text."""


def judge(questions: Sequence[Question]) -> list[Verdict]:
    """Answer one batch."""
    groups = defaultdict(list)
    for question in dict.fromkeys(questions):
        groups[question.criteria].append(question)
    answers: dict[Question, Verdict] = {}
    for criteria, group in groups.items():
        answers.update(_judge_alike(criteria, group))
    return [answers[question] for question in questions]


def _judge_alike(criteria: Criteria, group: list[Question]) -> Iterable[tuple[Question, Verdict]]:
    from readlint.reader.model import load_model

    model = load_model(criteria.model)
    checks = [(name, RULES[name].check) for name in criteria.rules]
    assessments = model.assess([question.text for question in group], criteria.glossary)
    verdicts = {}
    to_rewrite = {}
    for question, sentence in zip(group, assessments, strict=True):
        hits = {name: hit for name, check in checks if (hit := check(sentence, criteria.target))}
        verdicts[question] = Verdict(
            sentence.level,
            sentence.cefr,
            sentence.grade,
            sentence.word_count,
            (*hits.items(),),
            lacks_rewrites=HARD_SENTENCE in hits and not question.wants_rewrites,
            word_map=_word_map(sentence, criteria.target) if criteria.with_maps else None,
        )
        if question.wants_rewrites and HARD_SENTENCE in hits:
            to_rewrite[question] = sentence
    if to_rewrite:
        from readlint.advice.rewrites import find_rewrites

        found = find_rewrites(model, list(to_rewrite.values()), criteria.glossary)
        for question, rewrites in zip(to_rewrite, found, strict=True):
            verdicts[question] = verdicts[question]._replace(rewrites=rewrites)
    return verdicts.items()


def _word_map(sentence: "Assessment", target: Target) -> WordMap:
    hit = hard_sentence.RULE.check(sentence, target)
    return WordMap(sentence.timed_spans(), hit.causes if hit else ())
