"""The sentences that were there before, as a baseline or a commit knows them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from readlint.checking.verdicts import HARD_SENTENCE
from readlint.checking.wording import content_stems, wording

_PROBES = 8
_MOST_HOLDERS = 200
"""A stem that more sentences hold says too little to be worth the time."""


@dataclass(frozen=True, eq=False)
class Precedent:
    """One occurrence of an earlier sentence."""

    path: Path
    text: str
    rules: Collection[str] | None = None
    """The rules whose findings it excuses. None is all of them."""

    @cached_property
    def words(self) -> str:
        return wording(self.text)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(content_stems(self.words))

    def excuses(self, rule: str) -> bool:
        return self.rules is None or rule in self.rules


class PrecedentIndex:
    """Finds precedents that are like a sentence, without a look at each."""

    def __init__(self, precedents: Iterable[Precedent]) -> None:
        self._by_words: dict[str, list[Precedent]] = defaultdict(list)
        self._by_stem: dict[str, list[Precedent]] = defaultdict(list)
        for precedent in precedents:
            self._by_words[precedent.words].append(precedent)
            for stem in precedent.stems:
                self._by_stem[stem].append(precedent)

    def same(self, words: str) -> Sequence[Precedent]:
        return self._by_words.get(words, ())

    def near(self, stems: Iterable[str]) -> list[Precedent]:
        """Those that share some of the rarer stems, most first."""
        holders = sorted(filter(None, map(self._by_stem.get, sorted(stems))), key=len)
        votes = Counter(one for group in holders[:_PROBES] for one in group[:_MOST_HOLDERS])
        return [precedent for precedent, _ in votes.most_common(_PROBES)]


class History:
    """Precedents by file. `read` is called once for each of `paths`, when it is first needed."""

    def __init__(self, paths: Iterable[Path], read: Callable[[Path], Sequence[Precedent]]) -> None:
        self._paths = dict.fromkeys(paths)
        self._read = read
        self._known: dict[Path, Sequence[Precedent]] = {}

    def of(self, path: Path) -> Sequence[Precedent]:
        if path not in self._known:
            self._known[path] = self._read(path) if path in self._paths else ()
        return self._known[path]

    def excused_texts(self, path: Path) -> Counter[str]:
        """The sentences of a file that may be hard, and how often."""
        return Counter(one.text for one in self.of(path) if one.excuses(HARD_SENTENCE))

    @cached_property
    def index(self) -> PrecedentIndex:
        return PrecedentIndex(precedent for path in self._paths for precedent in self.of(path))
