"""MDX: Markdown with JavaScript expressions, and with no indented code."""

from readlint.prose.blocks import Prose
from readlint.prose.formats import markdown

NESTING = markdown.NESTING


def read(prose: Prose) -> None:
    markdown.read(prose, is_mdx=True)
