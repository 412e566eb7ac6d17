"""Rewrite the syntax that site builders add to Markdown, so that CommonMark can parse the rest."""

import re
from collections.abc import Callable
from functools import cached_property

from readlint.prose.blocks import CODE
from readlint.prose.closers import end_of
from readlint.prose.formats import directives, templates
from readlint.prose.formats.elements import INLINE_NOTE
from readlint.prose.formats.markdown_code import Code
from readlint.prose.formats.markdown_draft import ADMONITION, CITATION, DIVIDER, Draft, Tag
from readlint.prose.formats.markdown_tags import Tags
from readlint.prose.mapping import MappedText

_LINE_SYNTAX = {
    "admonition": r"(?:!!!|\?\?\?\+?) ?[A-Za-z\"].*|===[+!]{0,2} +[\"'“].*",
    "colon_fence": r"(?::{3,}+|/{3,}+(?= |$))(?P<rest>.*)(?:\n[ \t]*+:[\w-]+:(?: .*)?$)*+",
    "padding": "\xa0[\xa0 ]*+",
    "footnote": r"\[\^[^\s\]]++\]:(?P<wrap>[ \t]*+\n[ \t]++)(?=\w)",
    "definition": r":(?=[ \t]+\S)",
    "alert": r"\[![A-Za-z]+\][+-]?(?: +(?:\S+ ){0,7}\S*[\w?]$)?",
    "link_comment": r"\[(?://|comment|_)?\]: *(?:#|<>) *[(\"'](?P<note>.*)[)\"'] *$",
    "divider": r"(?:\*\[[^\]\n]+\]:.*|-+8<-+.*"
    r"|\([\w.:-]+\)=|\[+_?(?i:toc)_?\]+|\+\+\+|\[!\w.*\]|<<< [@.].*"
    r"|::(?:[a-z][\w-]*+(?:\[.*\])?(?:\{.*\})?)?) *$",
    "percent_comment": r"% (?P<remark>.*)",
    "module": r"import (?:[\w$, *]*(?:\{[^{}]*\})? *from *)?[\"']"
    r"|export (?:(?:const|let|var) [\w${\[]|(?:async )?function\b|default \S|[{*])",
}
_INLINE_SYNTAX = {
    "fence": r"```++|~~~++",
    "span": r"`++",
    "maths": r"\$\$|\\[(\[]|\\begin\{[a-zA-Z]+\*?\}",
    "dollars": r"\$(?<![\w$]\$)(?:`[^`\n]++`|(?!\s|\{\{|[\d.,]+[kKMB]?[ .,)]+[A-Za-z]{2})"
    r"(?:[^$`\n\\]++|\\.|\n(?![ \t]*+[\n*|-]))++(?<![\s/(]))\$(?!\d)",
    "template": templates.OPENER,
    "comment": r"<!--|\{\s*/\*",
    "tag": r"</?(?:[A-Za-z][\w.-]*+(?=[\s/>])|(?=>))",
    "role": r"\{(?P<role_name>[a-z][\w:-]*+)\}`(?P<content>[^`]{1,500}+)`",
    "brace": r"\{",
    "reference": r"\](?P<gap>[ ]?|\n[ \t]*+)\[(?!\^)(?P<label>[^\[\]\n]*+)\](?![(\[])",
    "inline_note": r"\^\[(?:[^\[\]\n]|\n(?!\s*\n)|\[[^\[\]]*+\]){1,2000}+\]",
    "citation": r"\[(?:[a-z. ]{1,12} )?-?@\w[^\[\]\n]*+\](?![(\[:])",
    "keys": r"\+\+(?<![\w+]\+\+)[\w\"-]+(?:\+[\w\"-]+)*\+\+",
    "highlight": r"(?:==|\^\^)(?<![\w=^]..)(?=\w)[^\n=^`<{]{1,300}(?<=\S)(?:==|\^\^)",
    "silent": r":(?<![A-Za-z0-9:]:)(?:[a-z][a-z0-9_+-]++|[+-]1):(?![A-Za-z0-9`])"
    r"|\[\^[^\s\[\]]++\](?!:)|<(?:!(?i:doctype)|\?xml)[^<>]*+>"
    r"|:(?<=\s:)[a-z]++(?=\[[^\[\]\n]*+\]\{)",
}


def _any_of(syntax: dict[str, str]) -> str:
    return "|".join(f"(?P<{name}>{pattern})" for name, pattern in syntax.items())


_LINE = re.compile(_any_of(_LINE_SYNTAX), re.MULTILINE)
_INLINE = re.compile(_any_of(_INLINE_SYNTAX))
# Passes over text and plain code spans, and stops only where some syntax may start.
_NEXT = re.compile(
    r"(?:[^`~$\\{<\]\[+=^:\n]++|`[^`|\n]++`(?!`)|\\[^(\[b\n]|:(?![a-z+-])|\](?![\[\s])"
    r"|\[(?!\^|[a-z. -]{0,13}+@)"
    r"|\n(?![ \t>]*+(?:[!?=:/\[(+%\xa0]|<<<|\*\[|-+8|(?:im|ex)port )))*+"
)
_INDENT = re.compile(r"[ \t>]*+")
_LINK_LABEL = re.compile(r"\[([^\[\]\n]++)\]:")
_METADATA = re.compile(
    r"""(?i:title|date|authors?): .*(?:\n(?:[\w-]++:|    ).*)++(?=\n\n)|\{\n\s*+"(?:.*\n)*?\}"""
)
"""Front matter with no marks around it, as in Pelican, MultiMarkdown and Hugo."""

_MATHS_CLOSERS = {"$$": r"\$\$", "\\(": r"\\\)", "\\[": r"\\\]"}
_MATHS_SIGN = re.compile(r"\\[a-zA-Z]|[=^]|\A\s|\A\w\Z")


def rewrite(draft: Draft) -> MappedText:
    _Rewriter(draft).scan()
    return draft.edited()


class _Rewriter:
    """A handler returns the offset from which to go on, or None if its syntax was only text."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        code, tags = Code(draft), Tags(draft)
        self._handlers: dict[str | None, Callable[[re.Match[str]], int | None]] = {
            "admonition": self._admonition,
            "alert": self._alert,
            "brace": tags.brace,
            "citation": lambda match: draft.mark(CITATION, *match.span(), is_block=False),
            "colon_fence": code.colon_fence,
            "comment": tags.comment,
            "definition": self._definition,
            "divider": lambda match: draft.replace(DIVIDER, *match.span()),
            "dollars": lambda match: draft.replace(CODE, *match.span()),
            "fence": code.fence,
            "footnote": lambda match: draft.replace(" ", *match.span("wrap")),
            "highlight": self._highlight,
            "inline_note": self._inline_note,
            "keys": lambda match: draft.replace(CODE, *match.span()),
            "link_comment": lambda match: draft.mark(match["note"], *match.span(), is_block=True),
            "maths": self._maths,
            "module": tags.module,
            # Non-breaking spaces indent a line without making it code.
            "padding": lambda match: draft.replace("", *match.span()),
            "percent_comment": self._percent_comment,
            "reference": self._reference,
            "role": self._role,
            "silent": lambda match: draft.remove(*match.span()),
            "span": code.span,
            "tag": tags.tag,
            "template": tags.template,
        }

    def scan(self) -> None:
        text = self._draft.text
        metadata = _METADATA.match(text)
        position = self._draft.replace("", *metadata.span()) if metadata else self._line_start(0)
        while (position := end_of(_NEXT, text, position)) < len(text):
            if text[position] == "\n":
                position = self._line_start(position + 1)
            else:
                position = self._handle(_INLINE.match(text, position)) or position + 1

    def _line_start(self, start: int) -> int:
        position = end_of(_INDENT, self._draft.text, start)
        return self._handle(_LINE.match(self._draft.text, position)) or position

    def _handle(self, match: re.Match[str] | None) -> int | None:
        return self._handlers[match.lastgroup](match) if match else None

    def _admonition(self, match: re.Match[str]) -> int:
        return self._draft.replace(f"{ADMONITION}   {DIVIDER}", *match.span())

    def _definition(self, match: re.Match[str]) -> int:
        """A definition is laid out like a list item."""
        draft = self._draft
        position = end_of(_INDENT, draft.text, draft.replace("-", *match.span()))
        inner = _LINE.match(draft.text, position)
        return self._admonition(inner) if inner and inner["admonition"] else position

    def _alert(self, match: re.Match[str]) -> int | None:
        draft = self._draft
        prefix = draft.prefix(match.start())
        if ">" not in prefix:
            return None
        new_line = "" if draft.ends_line(match.end()) else f"\n{prefix}"
        return draft.replace(f"[!NOTE]{new_line}", *match.span())

    def _percent_comment(self, match: re.Match[str]) -> int | None:
        if self._draft.continues_text(match.start()):
            return None
        return self._draft.mark(match["remark"], *match.span(), is_block=True)

    def _maths(self, match: re.Match[str]) -> int:
        draft = self._draft
        closing = _MATHS_CLOSERS.get(match[0], r"\\end\{[a-zA-Z]+\*?\}(?!.{0,200}?\\end)")
        closer = draft.closers.find_in_paragraph(closing, match.end())
        if not closer and draft.is_alone(*match.span()):  # A block may have blank lines in it.
            far = draft.closers.find(closing, match.end())
            closer = far if far and draft.is_alone(*far.span()) else None
        if not closer:
            return match.end()
        # The same marks also escape plain brackets.
        content = draft.text[match.end() : min(closer.start(), match.end() + 200)]
        if match[0] in ("\\(", "\\[") and not _MATHS_SIGN.search(content):
            return match.end()
        tail = draft.text[max(closer.start() - 20, match.end()) : closer.start()].rstrip()
        if tail.endswith(".") and not tail.endswith(("..", "right.")):  # Its sentence ends in it.
            draft.replace(CODE, match.start(), closer.start())
            return draft.replace(".", *closer.span())
        return draft.replace(CODE, match.start(), closer.end())

    def _role(self, match: re.Match[str]) -> int:
        draft = self._draft
        length = directives.shown_length(match["role_name"], match["content"])
        if length is None:
            return draft.replace(CODE, *match.span())
        draft.replace("", match.start(), match.start("content"))
        return draft.replace("", match.start("content") + length, match.end())

    def _reference(self, match: re.Match[str]) -> int | None:
        """A label may be defined in another file. Some dialects allow a space before it."""
        draft = self._draft
        if match["gap"]:
            text = draft.prefix(match.start()).rpartition("[")[2].lower()
            is_whole = text in self._link_labels or text in ("x", " ")  # A link, or a task's box.
            is_definition = draft.text.startswith(":", match.end())
            if is_whole or is_definition or match["label"].lower() not in self._link_labels:
                return None
        return draft.replace("()", match.start() + 1, match.end())

    @cached_property
    def _link_labels(self) -> frozenset[str]:
        return frozenset(label.lower() for label in _LINK_LABEL.findall(self._draft.text))

    def _inline_note(self, match: re.Match[str]) -> int:
        start, end = match.span()
        self._draft.mark(Tag(INLINE_NOTE), start, start + 2, is_block=False)
        return self._draft.mark(Tag(INLINE_NOTE, is_closing=True), end - 1, end, is_block=False)

    def _highlight(self, match: re.Match[str]) -> int:
        self._draft.replace("**", match.start(), match.start() + 2)
        return self._draft.replace("**", match.end() - 2, match.end())
