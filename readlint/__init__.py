"""Find the sentences that are too hard for your readers, and see why.

>>> import readlint
>>> readlint.check("We went to the park.", markup="markdown", target="B1")
[]
"""

# Importing `typing` would cost more than the rest of this module.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from readlint.api import check, check_paths, compare, score
    from readlint.checking.findings import Finding, Run
    from readlint.errors import ReadlintError
    from readlint.reader.assessment import Assessment
    from readlint.reader.comparison import Comparison

__all__ = [
    "Assessment",
    "Comparison",
    "Finding",
    "ReadlintError",
    "Run",
    "check",
    "check_paths",
    "compare",
    "score",
]

_HOMES = {
    **dict.fromkeys(("check", "check_paths", "compare", "score"), "readlint.api"),
    **dict.fromkeys(("Finding", "Run"), "readlint.checking.findings"),
    "Assessment": "readlint.reader.assessment",
    "Comparison": "readlint.reader.comparison",
    "ReadlintError": "readlint.errors",
}

if not TYPE_CHECKING:
    # Each name loads when it is first used, so that `import readlint` costs nothing.
    def __getattr__(name):
        if name == "__version__":
            from importlib.metadata import version

            return version("readlint")
        if name not in _HOMES:
            raise AttributeError(f"module 'readlint' has no attribute {name!r}")
        from importlib import import_module

        globals()[name] = getattr(import_module(_HOMES[name]), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
