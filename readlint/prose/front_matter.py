"""The block of settings at the top of a page."""

import re
from typing import Literal, NamedTuple

_YAML = re.compile(
    # The first line must look like YAML, or two rules would hide the prose between them.
    r"\s*+---[ \t]*\n(?=(?:[ \t]*+(?:#.*)?\n)*+(?:[ \t]*+[^\s:][^:\n]*+:(?!\S)|\{|---))"
    r"((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)"
)
_TOML = re.compile(r"\s*+\+\+\+[ \t]*\n((?:.*\n)*?)\+\+\+[ \t]*(?:\n|\Z)")


class FrontMatter(NamedTuple):
    text: str
    syntax: Literal["yaml", "toml"]
    end: int
    """The offset after its closing line, in the text with LF line ends."""


def find_front_matter(text: str) -> FrontMatter | None:
    if match := _YAML.match(text):
        return FrontMatter(match[1], "yaml", match.end())
    if match := _TOML.match(text):
        return FrontMatter(match[1], "toml", match.end())
    return None
