"""The inline markup of reStructuredText, with the roles of Sphinx."""

import re

from readlint.prose.blocks import Prose
from readlint.prose.formats.directives import shown_length

_START = r"(?<![\w\\*`|])"
_END = r"(?![^\W_])"
_ROLE = r":[A-Za-z][\w.+-]*+(?::[\w.+-]++)*+:"
# Each search stops at the next mark of its own kind, so unclosed markup costs linear time.
_MARKUP = re.compile(
    r"(?=[`:*|\[_\\{])(?:"
    rf"{_START}(?:(?P<code>``(?!\s)(?:[^`]++|`(?!`))*+``+|\|(?!\s)[^|\n]++(?<!\s)\|_{{0,2}}{_END})"
    rf"|(?P<role>{_ROLE})?(?P<target>_)?`(?P<content>(?!\s)(?:[^`\\]++|\\[\s\S])++)`"
    rf"(?:(?P<link>__?)|(?P<late_role>{_ROLE}))?"
    rf"|(?P<stars>\*\*?)(?P<stressed>(?![\s*])(?:[^*\\]++|\\[\s\S])++)(?<!\s)(?P=stars){_END}"
    rf"|(?P<note>\[(?:[#*]?[\w.-]*+)\]_))"
    r"|(?P<name_end>(?<=[^\W_])__?(?![\w*]|\.\w))"
    r"|(?P<variable>\{\{[^{}\n]++\}\})|\{%[^{}\n]++(?<=%)\}"
    r"|\\(?P<escaped>[\W_]|(?<=[`*|_]\\)\w))"
)
_NOT_A_NAME = re.compile(r"(?:(?<!\w)_\w*+|://\S*+)\Z")


def read_inline(prose: Prose, start: int, end: int) -> None:
    text = prose.source.text
    for match in _MARKUP.finditer(text, start, end):
        prose.add_text(start, match.start())
        start = match.end()
        first = len(prose.pieces)
        if match["code"] or match["variable"]:
            prose.add_code(*match.span())
        elif match["content"]:
            _interpreted(prose, match)
        elif match["stressed"]:
            read_inline(prose, *match.span("stressed"))
        elif match["note"]:
            prose.add_citation(*match.span())
        elif match["name_end"] and _NOT_A_NAME.search(text, max(start - 100, 0), start):
            prose.add_text(*match.span())
        elif match["escaped"] and not match["escaped"].isspace():
            prose.add(match["escaped"], *match.span())
        prose.wrap(first, *match.span())
    prose.add_text(start, end)


def _interpreted(prose: Prose, match: re.Match[str]) -> None:
    content = match["content"]
    role = (match["role"] or match["late_role"] or ":code:").strip(":")
    if match["link"] or match["target"]:
        role = "code" if content.startswith("<") else "title"
    length = shown_length(role, content)
    if length is None:
        prose.add_code(*match.span())
    else:
        prose.add_text(match.start("content"), match.start("content") + length)
