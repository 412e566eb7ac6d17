"""The comments of each markup, which is where writers leave instructions for readlint."""

from typing import NamedTuple

from readlint.spans import Span

_TEMPLATES = {
    "markdown": "<!-- {} -->",
    "mdx": "{{/* {} */}}",
    "rst": ".. {}",
    "asciidoc": "// {}",
    "html": "<!-- {} -->",
    "latex": "% {}",
    "python": "# {}",
}


class Comment(NamedTuple):
    """`span` covers the whole comment; `text` is what stands between its marks, trimmed."""

    span: Span
    text: str


def comment_for(markup: str, text: str) -> str | None:
    """One line of text as a comment, or None if the markup has no comments."""
    template = _TEMPLATES.get(markup)
    return template.format(text) if template else None
