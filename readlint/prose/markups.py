"""The kinds of document that readlint reads, and the file names that go with them."""

from os import PathLike
from pathlib import PurePath

EXTENSIONS = {
    "markdown": (".md", ".markdown", ".mdown", ".mkd", ".mkdn", ".qmd", ".rmd"),
    "mdx": (".mdx",),
    "rst": (".rst", ".rest"),
    "asciidoc": (".adoc", ".asciidoc"),
    "html": (".html", ".htm", ".xhtml"),
    "latex": (".tex", ".ltx", ".latex"),
    "text": (".txt", ".text"),
    "python": (".py", ".pyi"),
}
MARKUPS = tuple(EXTENSIONS)

_MARKUP_OF = {extension: markup for markup in MARKUPS for extension in EXTENSIONS[markup]}


def markup_for(path: str | PathLike[str]) -> str | None:
    """The markup that a file's extension stands for, in any letter case."""
    return _MARKUP_OF.get(PurePath(path).suffix.lower())
