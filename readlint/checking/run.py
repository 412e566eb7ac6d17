"""Check files, folders and standard input, as the commands do."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from readlint.bundle.manifest import read_manifest
from readlint.checking.baseline import load_baseline
from readlint.checking.cache import Cache, cache_folder
from readlint.checking.check import Checker, Input, sentence_texts
from readlint.checking.examination import Progress
from readlint.checking.findings import FileResult, Run, Skipped
from readlint.checking.history import History, Precedent
from readlint.checking.request import Request, list_files, markup_of, read_inputs
from readlint.checking.workers import default_jobs
from readlint.config.discovery import Discovery
from readlint.config.paths import absolute_path, shown_path
from readlint.errors import ReadlintError
from readlint.files.reading import decode

if TYPE_CHECKING:
    from readlint.checking.diff import Diff


def run_check(
    request: Request,
    *,
    with_rewrites: bool = False,
    with_maps: bool = False,
    progress: Progress | None = None,
) -> Run:
    """A file that cannot be checked is listed in the result. Any other fault is raised."""
    discovery = request.discovery()
    files, skipped = list_files(request, discovery)
    diff = _diff(request)
    changed = [path for path in files if diff is None or diff.has_changed(path)]
    read = list(read_inputs(request, changed, discovery))
    inputs = [one for one in read if isinstance(one, Input)]
    skipped += [one for one in read if isinstance(one, Skipped)]
    with closing(Cache(cache_folder() if request.use_cache else None)) as cache:
        outcomes = Checker(
            with_rewrites=with_rewrites,
            with_maps=with_maps,
            hides_accepted=request.hides_accepted,
            diff=_diff_history(diff, inputs, discovery, cache) if diff else None,
            cache=cache,
            workers=request.jobs or default_jobs(),
            progress=progress,
        ).check(inputs)
    results: list[FileResult] = []
    for given, outcome in zip(inputs, outcomes, strict=True):
        if isinstance(outcome, ReadlintError):
            skipped.append(Skipped(shown_path(given.path), str(outcome), is_failure=True))
        elif outcome.skip_reason:
            skipped.append(Skipped(outcome.path, outcome.skip_reason))
        else:
            results.append(outcome)
    return Run(
        files=tuple(results),
        skipped=tuple(skipped),
        notices=tuple(_baseline_notices(results)),
        diff_ref=request.diff_ref,
        unchanged_count=len(files) - len(changed),
    )


def _diff(request: Request) -> "Diff | None":
    if request.diff_ref is None:
        return None
    if request.stdin is not None and request.stdin_filename is None:
        raise ReadlintError("--diff needs --stdin-filename to know what standard input replaces")
    from readlint.checking.diff import Diff

    first = absolute_path(request.paths[0] if request.paths else request.stdin_filename or ".")
    return Diff(request.diff_ref, next(one for one in (first, *first.parents) if one.is_dir()))


def _diff_history(diff: "Diff", inputs: list[Input], discovery: Discovery, cache: Cache) -> History:
    markups = {one.path.resolve(): one.markup for one in inputs if one.path}

    def read(path: Path) -> Sequence[Precedent]:
        old_path = diff.origins.get(path, path)
        # A rename can change the markup too.
        markup = markups.get(old_path) or markup_of(old_path, discovery)
        content = diff.old_content(path)
        if content is None or markup is None:
            return ()
        try:
            texts = sentence_texts(decode(content), markup, cache)
        except ReadlintError:
            return ()
        return [Precedent(path, text) for text in texts]

    # Sentences can have moved here from documents that are deleted, or not among the paths.
    others = (p for p in diff.origins if not discovery.is_excluded(p) and discovery.is_wanted(p))
    # A new file under the old name of a renamed one has no past of its own.
    taken = {old for new, old in diff.origins.items() if new != old}
    return History((path for path in (*markups, *others) if path not in taken), read)


def _baseline_notices(results: list[FileResult]) -> Iterator[str]:
    for file, model in {one.settings.baseline: one.settings.model for one in results}.items():
        baseline, manifest = load_baseline(file), read_manifest(model)
        if baseline and baseline.header.fingerprint not in ("", manifest.fingerprint):
            yield (
                f"{shown_path(baseline.file)} was made with another model "
                f"({baseline.header.model} {baseline.header.fingerprint[:8]}, now {manifest.name} "
                f"{manifest.fingerprint[:8]}), so old sentences may be reported. "
                "Run `readlint baseline` to refresh it."
            )
