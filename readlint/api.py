"""The Python API. Only `check_paths` reads a configuration, a baseline or the cache."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from readlint.checking.check import check_document
from readlint.checking.findings import Finding, Run
from readlint.config.flags import Flags
from readlint.config.settings import Settings, default_rules
from readlint.config.validation import choose
from readlint.errors import ReadlintError
from readlint.levels import DEFAULT_TARGET, Target
from readlint.prose.markups import MARKUPS
from readlint.reader import comparison
from readlint.rules import RULES
from readlint.words.glossary import Glossary

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

AnyPath = str | PathLike[str]


def check(
    text: str,
    markup: str = "markdown",
    target: str = str(DEFAULT_TARGET),
    *,
    glossary: Iterable[str] = (),
    rules: Iterable[str] | None = None,
    rewrites: bool = False,
    model: AnyPath | None = None,
) -> list[Finding]:
    """The findings in one document, whose comments and front matter are obeyed.

    `rules` replaces the default rules. With `rewrites`, hard sentences come with easier versions.
    """
    names = default_rules() if rules is None else [rules] if isinstance(rules, str) else rules
    chosen = (RULES[choose(name, RULES, "a rule")] for name in names)
    settings = Settings(
        target=Target.parse(target),
        rules={rule.name: rule.severity for rule in chosen},
        glossary=Glossary(glossary),
        model=_folder(model),
    )
    markup = choose(markup, MARKUPS, "markup")
    return list(check_document(_source(text), markup, settings, with_rewrites=rewrites).findings)


def check_paths(
    *paths: AnyPath,
    target: str | None = None,
    diff: str | None = None,
    rewrites: bool = False,
    cache: bool = True,
    jobs: int = 1,
) -> Run:
    """What `readlint check` finds in these files and folders, or in the current folder."""
    from readlint.checking.request import Request
    from readlint.checking.run import run_check

    request = Request(
        paths=tuple(map(Path, paths or ["."])),
        flags=Flags(target=None if target is None else Target.parse(target)),
        diff_ref=diff,
        use_cache=cache,
        jobs=jobs,
    )
    return run_check(request, with_rewrites=rewrites)


def score(
    sentences: Iterable[str], *, glossary: Iterable[str] = (), model: AnyPath | None = None
) -> list["Assessment"]:
    """Assess each string as one sentence. One call for many is far faster than many calls."""
    from readlint.reader.model import load_model

    if isinstance(sentences, str):
        raise TypeError("score takes a list of sentences: write score([sentence])")
    return load_model(_folder(model)).assess(map(_string, sentences), Glossary(glossary))


def compare(
    old: str,
    new: str,
    *,
    markup: str = "markdown",
    glossary: Iterable[str] = (),
    model: AnyPath | None = None,
) -> comparison.Comparison:
    """Whether `new` is easier than `old`, and why. Each is as hard as its hardest sentence."""
    markup = choose(markup, MARKUPS, "markup")
    before, after = _sentences(old, "old", markup), _sentences(new, "new", markup)
    scored = score([*before, *after], glossary=glossary, model=model)
    return comparison.compare(scored[: len(before)], scored[len(before) :])


def _sentences(text: str, name: str, markup: str) -> list[str]:
    from inspect import cleandoc

    from readlint.prose.document import read_document

    # A string in a program is often indented, which Markdown would take for code.
    document = read_document(cleandoc(_source(text)), markup)
    if not document.sentences:
        raise ReadlintError(f"the {name} text has no English sentence to score")
    return [sentence.text for sentence in document.sentences]


def _source(text: str) -> str:
    return _string(text).removeprefix("\ufeff")


def _string(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    return text


def _folder(model: AnyPath | None) -> Path | None:
    return None if model is None else Path(model).absolute()
