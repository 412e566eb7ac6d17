"""Decide which findings are old, so that only new and worsened sentences are reported.

A precedent excuses one sentence: itself, where it stood or wherever it moved; or, once it is
gone, what it was edited into. So a second copy of an old sentence is new.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from readlint.checking.edits import SURE_OVERLAP, is_harmless_edit, overlap
from readlint.checking.findings import FileResult, Finding, ScoredSentence
from readlint.checking.history import History, Precedent, PrecedentIndex
from readlint.checking.wording import content_stems, wording
from readlint.config.settings import Settings

TextsOnDisk = Callable[[Path], Sequence[str]]
Levels = Callable[[Sequence[str], Settings], Sequence[float]]


def accept(
    results: Mapping[Path, FileResult], history: History, texts_on_disk: TextsOnDisk, levels: Levels
) -> dict[Path, FileResult]:
    """The results, with each finding that `history` excuses moved to `accepted`."""
    ledger = _Ledger(results, history, texts_on_disk)
    claims = [claim for path, result in results.items() for claim in _claims(path, result)]
    unsettled = ledger.settle_unchanged(claims)
    unsettled = [claim for claim in unsettled if not ledger.settle_moved(claim)]
    ledger.settle_edited(unsettled, levels)
    excused: dict[Path, set[str]] = defaultdict(set)
    for claim in claims:
        excused[claim.path].update(finding.fingerprint for finding in claim.excused)
    return {path: _without(result, excused[path]) for path, result in results.items()}


@dataclass(eq=False)
class _Claim:
    """A sentence that has findings, and those of them that have been excused."""

    path: Path
    sentence: ScoredSentence
    findings: list[Finding]
    excused: Sequence[Finding] = ()

    @cached_property
    def words(self) -> str:
        return wording(self.sentence.prose)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(content_stems(self.words))

    def settle_as_same(self, precedent: Precedent) -> None:
        # A comma can move a level, so a change of punctuation excuses what any edit would.
        is_retouched = precedent.text != self.sentence.prose
        self.excused = [one for one in self.findings if is_retouched or precedent.excuses(one.rule)]


class _Match(NamedTuple):
    claim: _Claim
    old: Precedent
    overlap: float


class _Ledger:
    """Tracks how much of each precedent is still free to excuse a sentence."""

    def __init__(
        self, results: Mapping[Path, FileResult], history: History, texts_on_disk: TextsOnDisk
    ) -> None:
        self._results = results
        self._history = history
        self._texts_on_disk = texts_on_disk
        self._gone: dict[Path, dict[Precedent, set[str]]] = {}
        """For each file, the precedents that it has lost, with their stems that are still free."""
        self._unseen_twins: dict[str, Iterator[Precedent]] = {}
        self._forebears: dict[Path, dict[Path, None]] = defaultdict(dict)
        """For each file, those that it has taken sentences from, such as its own old name."""

    def settle_unchanged(self, claims: list[_Claim]) -> list[_Claim]:
        """Returns the rest. A sentence with the very same text has the first pick."""
        free = [
            one for path in dict.fromkeys(c.path for c in claims) for one in self._history.of(path)
        ]
        for identify in (str, wording):
            if not claims:
                break
            waiting: dict[tuple[Path, str], deque[_Claim]] = defaultdict(deque)
            for claim in claims:
                waiting[claim.path, identify(claim.sentence.prose)].append(claim)
            untaken = []
            for precedent in free:
                if queue := waiting.get((precedent.path, identify(precedent.text))):
                    queue.popleft().settle_as_same(precedent)
                else:
                    untaken.append(precedent)
            free, claims = untaken, [claim for queue in waiting.values() for claim in queue]
        return claims

    def settle_moved(self, claim: _Claim) -> bool:
        if claim.words not in self._unseen_twins:
            self._unseen_twins[claim.words] = iter(self._history.index.same(claim.words))
        for precedent in self._unseen_twins[claim.words]:
            if self._gone_from(precedent.path).pop(precedent, None) is not None:
                claim.settle_as_same(precedent)
                self._forebears[claim.path][precedent.path] = None
                return True
        return False

    def settle_edited(self, claims: list[_Claim], levels: Levels) -> None:
        by_path = defaultdict(list)
        for claim in claims:
            by_path[claim.path].append(claim)
        old_levels: dict[_Match, float] = {}
        for path, own_claims in by_path.items():
            family = dict.fromkeys([path, *self._forebears[path]])
            own = PrecedentIndex(old for member in family for old in self._gone_from(member))
            matches = [match for claim in own_claims for match in self._matches(claim, own)]
            self._spend_on_mended(self._results[path], matches)
            texts = [match.old.text for match in matches]
            old_levels.update(
                zip(matches, levels(texts, self._results[path].settings), strict=True)
            )
        for match in sorted(old_levels, key=lambda match: -match.overlap):
            claim, old, _ = match
            free, rise = self._gone[old.path][old], claim.sentence.level - old_levels[match]
            if not claim.excused and is_harmless_edit(claim.words, rise, old, free):
                claim.excused = claim.findings
                # The other half of a split can use the rest, but a copy of this half cannot.
                free -= claim.stems

    def _matches(self, claim: _Claim, own: PrecedentIndex) -> Iterator[_Match]:
        needed = dict.fromkeys(self._history.index.near(claim.stems), SURE_OVERLAP)
        needed |= dict.fromkeys(own.near(claim.stems), 0)
        for old, least in needed.items():
            shared = overlap(claim.stems, old, old.stems)
            if shared and shared >= least and old in self._gone_from(old.path):
                yield _Match(claim, old, shared)

    def _spend_on_mended(self, result: FileResult, matches: list[_Match]) -> None:
        """A precedent that was edited until it passed is not left to excuse a stranger."""
        most_shared: Counter[Precedent] = Counter()
        for claim, old, _ in matches:
            most_shared[old] = max(most_shared[old], len(claim.stems & old.stems))
        index = PrecedentIndex(most_shared)
        flagged = {finding.span for finding in (*result.findings, *result.accepted)}
        passing = (one for one in result.sentences if one.span not in flagged)
        for sentence in passing if matches else ():
            stems = set(content_stems(wording(sentence.prose)))
            for old in index.near(stems):
                is_likelier = len(stems & old.stems) > most_shared[old]
                if is_likelier and overlap(stems, old, old.stems) >= SURE_OVERLAP:
                    self._gone[old.path][old] -= stems

    def _gone_from(self, path: Path) -> dict[Precedent, set[str]]:
        if path not in self._gone:
            self._gone[path] = {old: set(old.stems) for old in self._find_gone(path)}
        return self._gone[path]

    def _find_gone(self, path: Path) -> Sequence[Precedent]:
        gone = self._history.of(path)
        if not gone:
            return gone
        result = self._results.get(path)
        if result:
            texts: Sequence[str] = [sentence.prose for sentence in result.sentences]
        else:
            # An old name can still lead to a renamed file: as a link, or in another letter case.
            is_alias = _identity(path) in self._identities
            texts = () if is_alias else self._texts_on_disk(path)
        for identify in (str, wording):
            present = Counter(map(identify, texts)) if gone else Counter()
            missing = []
            for old in gone:
                present[identify(old.text)] -= 1
                if present[identify(old.text)] < 0:
                    missing.append(old)
            gone, texts = missing, list(present.elements())
        return gone

    @cached_property
    def _identities(self) -> set[tuple[int, int] | None]:
        return set(map(_identity, self._results)) - {None}


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None


def _claims(path: Path, result: FileResult) -> Iterator[_Claim]:
    by_span = defaultdict(list)
    # What another history has accepted still uses up its precedent in this one.
    for finding in (*result.findings, *result.accepted):
        by_span[finding.span].append(finding)
    for sentence in result.sentences if by_span else ():
        if sentence.span in by_span:
            yield _Claim(path, sentence, by_span[sentence.span])


def _without(result: FileResult, excused: set[str]) -> FileResult:
    old = [finding for finding in result.findings if finding.fingerprint in excused]
    new = [finding for finding in result.findings if finding.fingerprint not in excused]
    return replace(result, findings=tuple(new), accepted=(*result.accepted, *old))
