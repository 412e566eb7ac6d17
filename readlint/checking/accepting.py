"""Decide which findings are old, so that only new and worsened sentences are reported.

A precedent excuses one sentence: itself, where it stood or wherever it moved; or, once it is
gone, what it was edited into. So a second copy of an old sentence is new.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from readlint.checking.findings import FileResult, Finding, ScoredSentence
from readlint.checking.history import History, Precedent, PrecedentIndex
from readlint.checking.wording import content_stems, wording
from readlint.config.settings import Settings

CLEARLY_HARDER = 0.3
"""Levels. A smaller rise is within what a change of one word can do."""

_EDIT_OVERLAP = 0.5
_MOVED_EDIT_OVERLAP = 0.6
"""Of the many sentences that leave other files, some are alike by chance."""
_REWRITE_OVERLAP = 0.25
"""Enough for a sentence that is clearly easier, since plainer words are other words."""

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


@dataclass(eq=False, slots=True)
class _Claim:
    """A sentence that has findings, and those of them that have been excused."""

    path: Path
    sentence: ScoredSentence
    findings: list[Finding]
    excused: Sequence[Finding] = ()

    def settle_as_same(self, precedent: Precedent) -> None:
        # A comma can move a level, so a change of punctuation excuses what any edit would.
        is_retouched = precedent.text != self.sentence.prose
        self.excused = [one for one in self.findings if is_retouched or precedent.excuses(one.rule)]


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
        for precedent in self._history.index.same(wording(claim.sentence.prose)):
            if self._gone_from(precedent.path).pop(precedent, None) is not None:
                claim.settle_as_same(precedent)
                self._forebears[claim.path][precedent.path] = None
                return True
        return False

    def settle_edited(self, claims: list[_Claim], levels: Levels) -> None:
        by_path = defaultdict(list)
        for claim in claims:
            by_path[claim.path].append(claim)
        matches: list[tuple[tuple[float, _Claim, Precedent], float]] = []
        for path, own_claims in by_path.items():
            family = dict.fromkeys([path, *self._forebears[path]])
            own = PrecedentIndex(old for member in family for old in self._gone_from(member))
            found = [match for claim in own_claims for match in self._matches(claim, own)]
            old_levels = levels([old.text for _, _, old in found], self._results[path].settings)
            matches += zip(found, old_levels, strict=True)
        matches.sort(key=lambda match: -match[0][0])
        for (_, claim, old), old_level in matches:
            stems = content_stems(wording(claim.sentence.prose))
            free = self._gone[old.path][old]
            if not claim.excused and _is_excused_edit(claim, stems, old, old_level, free):
                claim.excused = claim.findings
                # The other half of a split can use the rest, but a copy of this half cannot.
                free.difference_update(stems)

    def _matches(
        self, claim: _Claim, own: PrecedentIndex
    ) -> Iterator[tuple[float, _Claim, Precedent]]:
        stems = content_stems(wording(claim.sentence.prose))
        needed = dict.fromkeys(self._history.index.near(stems), _MOVED_EDIT_OVERLAP)
        needed |= dict.fromkeys(own.near(stems), _REWRITE_OVERLAP)
        for old, least in needed.items():
            overlap = _overlap(stems, old, set(old.stems))
            if overlap >= least and old in self._gone_from(old.path):
                yield overlap, claim, old

    def _gone_from(self, path: Path) -> dict[Precedent, set[str]]:
        if path not in self._gone:
            self._gone[path] = {old: set(old.stems) for old in self._find_gone(path)}
        return self._gone[path]

    def _find_gone(self, path: Path) -> Sequence[Precedent]:
        gone = self._history.of(path)
        if not gone:
            return gone
        result = self._results.get(path)
        texts = [one.prose for one in result.sentences] if result else self._texts_on_disk(path)
        for identify in (str, wording):
            present = Counter(map(identify, texts)) if gone else Counter()
            missing = []
            for old in gone:
                present[identify(old.text)] -= 1
                if present[identify(old.text)] < 0:
                    missing.append(old)
            gone, texts = missing, list(present.elements())
        return gone


def _is_excused_edit(
    claim: _Claim, stems: list[str], old: Precedent, old_level: float, free: set[str]
) -> bool:
    overlap = _overlap(stems, old, free)
    rise = claim.sentence.level - old_level
    if overlap < _EDIT_OVERLAP:
        return overlap >= _REWRITE_OVERLAP and rise < -CLEARLY_HARDER
    return rise <= CLEARLY_HARDER or _is_trim(wording(claim.sentence.prose), old.words)


def _overlap(stems: list[str], old: Precedent, free: set[str]) -> float:
    """The share of the shorter sentence's stems that the two have in common."""
    distinct = set(stems)
    shared = len(distinct & free)
    # One word in common is chance, unless there is only one.
    if shared < min(2, len(distinct)) or not shared:
        return 0.0
    return shared / min(len(distinct), max(len(set(old.stems)), len(distinct) / 2))


def _is_trim(words: str, old_words: str) -> bool:
    """Cutting easy words can raise a level a little, and must pass all the same."""
    remaining = iter(old_words.split())
    return all(word in remaining for word in words.split())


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
