"""Code spans and fences in Markdown, inside which no dialect's syntax counts."""

import re

from readlint.prose.blocks import CODE
from readlint.prose.closers import BLANK_LINE, end_of
from readlint.prose.formats import directives
from readlint.prose.formats.markdown_draft import DIVIDER, Draft

_FENCE_PREFIX = re.compile(r"(?:[ \t>]|[-+*:] |\d+[.)] )*+")
_FENCE_DIRECTIVE = re.compile(r"\s*(?:\{([\w:-]+)\}|(admonish|mdx-code-block)\b|ad-(\w+))")
_OPTION_LINES = re.compile(r"(?:\n[ \t>]*+:[\w-]++:.*)*+")
_NEW_CONTAINER = r"\n(?:[-+*]|\d++[.)]|===|!!!|\?\?\?) "


def prose_directive(fence_info: str) -> str | None:
    """The name of the directive that a code fence stands for, if it holds prose."""
    match = _FENCE_DIRECTIVE.match(fence_info)
    if not match:
        return None
    name = match[match.lastindex or 0]
    # R Markdown and Quarto name a language in the same way, but never with these marks in it.
    is_directive = ("-" in name or ":" in name) and directives.holds_prose(name)
    return name if is_directive or name in directives.PROSE_DIRECTIVES or not match[1] else None


class Code:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._closing_fences: set[int] = set()

    def span(self, match: re.Match[str]) -> int:
        draft, marks = self._draft, match[0]
        if marks[0] != "`" or len(marks) > 10:
            return match.end()
        closer = draft.closers.find_in_paragraph(rf"`(?<!``){marks[1:]}(?!`)", match.end())
        if not closer:
            return match.end()
        # GitHub ends a table's cell at a bar in code, and drops the cells that are then too many.
        code = draft.text[match.end() : closer.start()]
        if "|" in code and "\n" not in code:
            return draft.replace(CODE, match.start(), closer.end())
        return closer.end()

    def fence(self, match: re.Match[str]) -> int:
        draft, marks, (start, end) = self._draft, match[0], match.span()
        if start in self._closing_fences:
            return end
        prefix = draft.prefix(start)
        if not _FENCE_PREFIX.fullmatch(prefix):
            return self.span(match)
        info = draft.text[end : draft.line_end(end)]
        if "`" in info and marks[0] == "`":
            return self.span(match)
        closer, directive = self._closing_fence(prefix, marks, end), prose_directive(info)
        if closer and not directive:
            # Dropping the code keeps lines of it that lack the fence's indent from being read.
            return draft.replace(DIVIDER, start, closer.end())
        if closer and directive == "eval-rst":
            return closer.end()
        if closer:
            self._closing_fences.add(closer.start(2))
        return end_of(_OPTION_LINES, draft.text, end + len(info))

    def colon_fence(self, match: re.Match[str]) -> int:
        """A line that opens or closes a container, which may hold code."""
        draft, rest = self._draft, match["rest"].strip()
        if rest.endswith(":::") and " " in rest and '="' not in rest:
            start, end = match.start("rest") + len(rest.split()[0]), match.end("rest")
            draft.replace("", match.start(), start)
            return draft.replace("", start + len(draft.text[start:end].rstrip(": ")), end)
        directive, closer = _FENCE_DIRECTIVE.match(rest), None
        if directive and directive[1] in directives.ADMONITIONS and rest[directive.end() :]:
            return draft.replace("", match.start(), draft.text.index("}", match.start()) + 1)
        if directive and directive[1] and not directives.holds_prose(directive[1]):
            closer = draft.closers.find(r"\n[ \t]*:::+[ \t]*(?=\n|\Z)", match.end())
        return draft.replace(DIVIDER, match.start(), (closer or match).end())

    def _closing_fence(self, prefix: str, marks: str, start: int) -> re.Match[str] | None:
        """None if there is none before the quote, item or tab around the fence ends."""
        closers, width = self._draft.closers, len(prefix.expandtabs(4))
        margin = r"[ \t>]" if ">" in prefix else r"[ \t]"
        closer = closers.find(
            rf"\n({margin}{{0,{width + 3}}})({marks}{marks[0]}*+)[ \t]*(?=\n|\Z)", start
        )
        if not closer or prefix in ("", " "):
            return closer
        ending = closers.find(BLANK_LINE if ">" in prefix else _NEW_CONTAINER, start)
        is_outdented = len(closer[1].expandtabs(4)) < width - 3
        return None if is_outdented or (ending and ending.start() < closer.start()) else closer
