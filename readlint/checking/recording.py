"""Work out what a baseline should hold after a run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from readlint.bundle.manifest import read_manifest
from readlint.checking.baseline import Baseline, Entry, Header, entry_path, load_baseline
from readlint.checking.edits import CLEARLY_HARDER
from readlint.checking.findings import FileResult, Run
from readlint.checking.verdicts import HARD_SENTENCE
from readlint.config.paths import absolute_path
from readlint.config.settings import Settings
from readlint.rules.hard_sentence import is_hard
from readlint.spans import Span


class Revision(NamedTuple):
    old: Baseline | None
    new: Baseline
    added: int
    """Findings that were reported before, and are accepted now."""

    @property
    def total(self) -> int:
        return _finding_count(self.new.entries)

    @property
    def removed(self) -> int:
        return max(
            _finding_count(self.old.entries if self.old else ()) + self.added - self.total, 0
        )


def revise_baselines(
    run: Run, scope: Sequence[Path], places: Iterable[Settings], *, accept_new: bool
) -> Iterator[Revision]:
    """Each baseline of the run's files and of `places`, with its entries within `scope` renewed.

    Entries stay as they are outside `scope`, and for a file that could not be checked.
    """
    settings_of = {settings.baseline: settings for settings in places}
    results_of = defaultdict(list)
    for result in run.files:
        settings_of[result.settings.baseline] = result.settings
        results_of[result.settings.baseline].append(result)
    named = set(map(absolute_path, scope))
    failed = {absolute_path(skipped.path) for skipped in run.skipped if skipped.is_failure}
    checked = {absolute_path(result.path) for result in run.files}

    def is_kept(path: Path) -> bool:
        line = {path, *path.parents}
        return path not in checked and (line.isdisjoint(named) or not line.isdisjoint(failed))

    for file, settings in settings_of.items():
        old, results = load_baseline(file), results_of[file]
        if file is None or not (old or (results and accept_new)):
            continue
        kept = [entry for entry in old.entries if is_kept(old.path_of(entry))] if old else []
        renewed = [entry for result in results for entry in _entries(result, file, accept_new)]
        # Only a baseline that is renewed as a whole can be said to come from today's model.
        is_refreshed = accept_new and not kept
        header = old.header if old and not is_refreshed else Header.of(settings.model)
        added = sum(found.level is not None for one in results for found in one.findings)
        yield Revision(old, Baseline(file, header, (*kept, *renewed)), added if accept_new else 0)


def _entries(result: FileResult, file: Path, accept_new: bool) -> Iterator[Entry]:
    fired = defaultdict(set)
    for finding in (*result.accepted, *(result.findings if accept_new else ())):
        fired[finding.span].add(finding.rule)
    counts: Counter[str] = Counter()
    rules: dict[str, set[str]] = defaultdict(set)
    near = _near_target(result)
    for sentence in result.sentences:
        if sentence.span in fired or sentence.span in near:
            counts[sentence.prose] += 1
            rules[sentence.prose].update(fired.get(sentence.span, ()))
    path = entry_path(result.path, file)
    for text, count in counts.items():
        yield Entry(path, text, tuple(sorted(rules[text])), count)


def _near_target(result: FileResult) -> set[Span]:
    """The sentences that pass, but that a harmless edit or one more word could make hard."""
    if HARD_SENTENCE not in result.settings.rules:
        return set()
    grades = CLEARLY_HARDER * read_manifest(result.settings.model).grades.slope
    return {
        one.span
        for one in result.sentences
        if not one.is_hard
        and is_hard(
            one.level + CLEARLY_HARDER, one.grade + grades, one.word_count + 1, result.target
        )
    }


def _finding_count(entries: Iterable[Entry]) -> int:
    return sum(len(entry.rules) * entry.count for entry in entries)
