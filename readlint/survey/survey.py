"""How hard a repository's documents are, and which target suits them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace

from readlint.checking.cache import Cache, cache_folder
from readlint.checking.check import Input, sentence_texts
from readlint.checking.examination import Progress
from readlint.checking.findings import Run
from readlint.checking.request import Request, list_files, read_inputs
from readlint.checking.run import run_check
from readlint.errors import ReadlintError
from readlint.levels import DEFAULT_TARGET, Target
from readlint.rules.hard_sentence import is_hard

MOST_HARD_SHARE = 0.1
"""A target that flags more than this gets ignored."""

_FEWEST_SENTENCES = 30
"""Fewer say too little to move the target from its default."""
_BOILERPLATE = re.compile(
    r"(?:(?:UN)?LICEN[CS]E|COPYING|NOTICE|CODE[-_]OF[-_]CONDUCT)(?:[-_.][\w.-]+)?"
)
_SHOWN = tuple(map(Target.parse, ("A2", "B1", "B2", "C1", "C2")))
_PROPOSABLE = tuple(map(Target.parse, ("B1", "B2", "C1")))


@dataclass(frozen=True)
class Survey:
    run: Run
    """With the terms as its glossary."""
    terms: Sequence[str]
    """Most used first."""
    boilerplate: Sequence[str]
    """The names of files that were left out, because others wrote their text."""

    def hard_count(self, target: Target) -> int:
        sentences = (sentence for file in self.run.files for sentence in file.sentences)
        return sum(is_hard(one.level, one.grade, one.word_count, target) for one in sentences)

    def proposed_target(self) -> Target:
        """The easiest band that nearly all of the text meets today."""
        if self.run.sentence_count < _FEWEST_SENTENCES:
            return DEFAULT_TARGET
        most = MOST_HARD_SHARE * self.run.sentence_count
        return next((one for one in _PROPOSABLE if self.hard_count(one) <= most), _PROPOSABLE[-1])

    def targets(self, chosen: Target) -> Sequence[Target]:
        """The targets that are worth comparing."""
        return _SHOWN if chosen in _SHOWN else (chosen, *_SHOWN)


def survey_documents(
    request: Request, *, with_glossary: bool, progress: Progress | None = None
) -> Survey:
    files, _ = list_files(request, request.discovery())
    boilerplate = sorted({file.name for file in files if _BOILERPLATE.fullmatch(file.name)})
    request = replace(request, flags=replace(request.flags, exclude=tuple(boilerplate)))
    terms = []
    if with_glossary:
        from readlint.survey.terms import propose_terms

        terms = propose_terms(list(_texts(request)))
    flags = replace(request.flags, glossary=tuple(terms))
    return Survey(run_check(replace(request, flags=flags), progress=progress), terms, boilerplate)


def _texts(request: Request) -> Iterator[Sequence[str]]:
    discovery = request.discovery()
    files, _ = list_files(request, discovery)
    with closing(Cache(cache_folder() if request.use_cache else None)) as cache:
        for given in read_inputs(request, files, discovery):
            # The run that follows names each file that cannot be read.
            with suppress(ReadlintError):
                if isinstance(given, Input):
                    yield sentence_texts(given.source, given.markup, cache)
