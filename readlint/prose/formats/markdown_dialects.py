"""Rewrite the syntax that site builders add to Markdown, so that CommonMark can parse the rest.

Tags and comments become marker characters. So the parser never sees HTML, the Markdown inside an
element is still read, and a marker that ends up in a code sample has no effect.
"""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from readlint.prose.blocks import CODE
from readlint.prose.closers import BLANK_LINE, Closers, end_of
from readlint.prose.formats import directives, templates
from readlint.prose.formats.elements import (
    BLOCK_ELEMENTS,
    INLINE_ELEMENTS,
    INLINE_NOTE,
    NEVER_PROSE,
)
from readlint.prose.limits import check_nesting
from readlint.prose.mapping import MappedText, Piece

MARK = "\ufdd0"
"""Stands for a tag or a comment."""
DIVIDER = "\ufdd1"
"""Starts a line that holds only markup. The parser sees a heading, which ends any paragraph."""
ADMONITION = "\ufdd2"
"""Starts an admonition or a tab. The parser sees a list item, whose body is indented alike."""

_TAG_NAME = r"</?(?:[A-Za-z][\w.-]*+(?=[\s/>])|(?=>))"
_LINE_SYNTAX = {
    "admonition": r"(?:!!!|\?\?\?\+?) ?[A-Za-z\"].*|===[+!]{0,2} +[\"'“].*",
    "fence_line": r"(?::{3,}+|/{3,}+(?= |$))(?P<rest>.*)(?:\n[ \t]*+:[\w-]+:(?: .*)?$)*+",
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
    "backticks": r"`++",
    "maths": r"\$\$|\\[(\[]|\\begin\{[a-zA-Z]+\*?\}",
    "dollars": r"\$(?<![\w$]\$)(?:`[^`\n]++`|(?!\s|\{\{|[\d.,]+[kKMB]?[ .,)]+[A-Za-z]{2})"
    r"(?:[^$`\n\\]++|\\.|\n(?![ \t]*+[\n*|-]))++(?<![\s/(]))\$(?!\d)",
    "template": templates.OPENER,
    "comment": r"<!--|\{\s*/\*",
    "tag": _TAG_NAME,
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
_FENCE_PREFIX = re.compile(r"(?:[ \t>]|[-+*:] |\d+[.)] )*+")
_FENCE_DIRECTIVE = re.compile(r"\s*(?:\{([\w:-]+)\}|(admonish|mdx-code-block)\b|ad-(\w+))")
_OPTION_LINES = re.compile(r"(?:\n[ \t>]*+:[\w-]++:.*)*+")
_ATTRIBUTES = re.compile(
    r"""(?:=\s*+(?:"(?:\{[{%][^{}]*+\}|[^"])*+"|'[^']*+'|[^\s"'<>{]++)"""
    r"|(?<=\s)(?://[^\n<>]*+$|/\*[^\n*]*+\*/)|[\w \t:.=/@#-]|\n(?![ \t]*\n))*+",
    re.MULTILINE,
)
_ATTRIBUTE_LIST = re.compile(
    r"""\{(?::[^{}\n]*+|\s*+(?:(?:[.#][\w:-]++|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++)"""
    r"|data-[\w-]++)\s*+)++)\}"
)
_LINK_LABEL = re.compile(r"\[([^\[\]\n]++)\]:")
_ONLY_TAGS = re.compile(r"(?:[ \t]*+<[^<>\n]*+>){0,20}+[ \t]*+(?:\n|\Z)")
_LINE_END = re.compile(r"[ \t]*+(?:\n|\Z)")
_TAG_ON_NEXT_LINE = re.compile(r"[ \t]*+\n[ \t]*+<([\w.-]*+)")
_TAG_OR_VARIABLE = re.compile(r"</?[a-z][^<>]*+>|\{\{[^{}]*+\}\}")
_NESTING = ("div", "section", "details", "blockquote", "ul", "ol", "table")
_CLOSING_TAG = re.compile(r"</([\w.-]++)")
_METADATA = re.compile(
    r"""(?i:title|date|authors?): .*(?:\n(?:[\w-]++:|    ).*)++(?=\n\n)|\{\n\s*+"(?:.*\n)*?\}"""
)
"""Front matter with no marks around it, as in Pelican, MultiMarkdown and Hugo."""

_SCRIPT_TOKENS = (
    r"""[{}]|"(?:[^"\\\n]|\\.)*+"|(?<!\w)'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\]|\\[\s\S])*+`"""
)
_NEW_CONTAINER = r"\n(?:[-+*]|\d++[.)]|===|!!!|\?\?\?) "
_MODULE_STOP = r"\{|\n[ \t]*+\n(?![\s)\]])|\n```"
_STRING = re.compile(r"""\{\s*(["'])([^"'\\\n]*)\1\s*\}""")
_OUTDENT = re.compile(r"\n\n\S")
_MATHS_CLOSERS = {"$$": r"\$\$", "\\(": r"\\\)", "\\[": r"\\\]"}
_MATHS_SIGN = re.compile(r"\\[a-zA-Z]|[=^]|\A\s|\A\w\Z")


class Tag(NamedTuple):
    name: str
    is_closing: bool = False


CITATION = Tag("@")


def prose_directive(fence_info: str) -> str | None:
    """The name of the directive that a code fence stands for, if it holds prose."""
    match = _FENCE_DIRECTIVE.match(fence_info)
    if not match:
        return None
    name = match[match.lastindex or 0]
    is_known = name in directives.PROSE_DIRECTIVES or name == "eval-rst" or name.startswith("prf:")
    return name if is_known or not match[1] else None


class Rewriter:
    """Each handler is named for its syntax, and returns the offset from which to go on."""

    def __init__(self, source: MappedText, *, is_mdx: bool) -> None:
        self.marks: dict[int, Tag | str] = {}
        """The tag, or the comment's text, for each `MARK`, by its offset in the file."""
        self._source = source
        self._text = source.text
        self._is_mdx = is_mdx
        self._closers = Closers(source.text, _SCRIPT_TOKENS)
        self._edits: list[Piece] = []
        self._closing_fences: set[int] = set()
        self._open_run = 0

    def rewrite(self) -> MappedText:
        text = self._text
        metadata = _METADATA.match(text)
        position = self._divider(metadata) if metadata else self._line_start(0)
        while (position := end_of(_NEXT, text, position)) < len(text):
            if text[position] == "\n":
                position = self._line_start(position + 1)
            else:
                position = self._handle(_INLINE.match(text, position)) or position + 1
        return self._source.edited(self._edits)

    def _line_start(self, start: int) -> int:
        position = end_of(_INDENT, self._text, start)
        return self._handle(_LINE.match(self._text, position)) or position

    def _handle(self, match: re.Match[str] | None) -> int | None:
        if not match:
            return None
        handler: Callable[[re.Match[str]], int | None] = getattr(self, f"_{match.lastgroup}")
        return handler(match)

    def _admonition(self, match: re.Match[str]) -> int:
        return self._replace(f"{ADMONITION}   {DIVIDER}", *match.span())

    def _padding(self, match: re.Match[str]) -> int:
        """Non-breaking spaces indent a line without making it code."""
        return self._replace("", *match.span())

    def _footnote(self, match: re.Match[str]) -> int:
        return self._replace(" ", *match.span("wrap"))

    def _definition(self, match: re.Match[str]) -> int:
        """A definition is laid out like a list item."""
        position = end_of(_INDENT, self._text, self._replace("-", *match.span()))
        inner = _LINE.match(self._text, position)
        return self._admonition(inner) if inner and inner["admonition"] else position

    def _divider(self, match: re.Match[str]) -> int:
        return self._replace(DIVIDER, *match.span())

    def _fence_line(self, match: re.Match[str]) -> int:
        rest = match["rest"].strip()
        if rest.endswith(":::") and " " in rest and '="' not in rest:
            start, end = match.start("rest") + len(rest.split()[0]), match.end("rest")
            self._replace("", match.start(), start)
            return self._replace("", start + len(self._text[start:end].rstrip(": ")), end)
        directive = _FENCE_DIRECTIVE.match(rest)
        if directive and directive[1] and not directives.holds_prose(directive[1]):
            closer = self._closers.find(r"\n[ \t]*:::+[ \t]*(?=\n|\Z)", match.end())
            return self._replace(DIVIDER, match.start(), (closer or match).end())
        return self._divider(match)

    def _alert(self, match: re.Match[str]) -> int | None:
        prefix = self._prefix(match.start())
        if ">" not in prefix:
            return None
        has_text = not _LINE_END.match(self._text, match.end())
        return self._replace("[!NOTE]" + (f"\n{prefix}" if has_text else ""), *match.span())

    def _link_comment(self, match: re.Match[str]) -> int:
        return self._mark(match["note"], *match.span(), is_block=True)

    def _percent_comment(self, match: re.Match[str]) -> int | None:
        if self._continues_text(match.start()):
            return None
        return self._mark(match["remark"], *match.span(), is_block=True)

    def _module(self, match: re.Match[str]) -> int | None:
        """JavaScript runs to a blank line that no braces enclose, and that no indent follows."""
        position = match.start()
        if self._prefix(position) or self._continues_text(position):
            return None
        while (stop := self._closers.find(_MODULE_STOP, position)) and stop[0] == "{":
            position = self._closers.brace_end(stop.start()) or stop.end()
        return self._replace(DIVIDER, match.start(), stop.start() if stop else len(self._text))

    def _fence(self, match: re.Match[str]) -> int:
        marks, (start, end) = match[0], match.span()
        prefix = self._prefix(start)
        if start in self._closing_fences:
            return end
        if not _FENCE_PREFIX.fullmatch(prefix):
            return self._backticks(match)
        info = self._text[end : self._line_end(end)]
        if "`" in info and marks[0] == "`":
            return self._backticks(match)
        indent = len(prefix.expandtabs(4)) + 3
        closing = rf"\n[ \t>]{{0,{indent}}}({marks}{marks[0]}*+)[ \t]*(?=\n|\Z)"
        closer = self._closers.find(closing, end)
        if closer and prefix and self._outlives_container(prefix, end, closer):
            return end + len(info)
        directive = prose_directive(info)
        if closer and not directive:
            # Dropping the code keeps lines of it that lack the fence's indent from being read.
            return self._replace(DIVIDER, start, closer.end())
        if closer and directive == "eval-rst":
            return closer.end()
        if closer:
            self._closing_fences.add(closer.start(1))
        return end_of(_OPTION_LINES, self._text, end + len(info))

    def _outlives_container(self, prefix: str, start: int, closer: re.Match[str]) -> bool:
        """Whether the quote, item or tab around a fence ends before the fence is closed."""
        if len(prefix.expandtabs(4)) - len(self._prefix(closer.start(1)).expandtabs(4)) > 3:
            return True
        ending = self._closers.find(BLANK_LINE if ">" in prefix else _NEW_CONTAINER, start)
        return bool(ending and ending.start() < closer.start() and prefix != " ")

    def _backticks(self, match: re.Match[str]) -> int:
        if match[0][0] != "`" or len(match[0]) > 10:
            return match.end()
        closer = self._closers.find_in_paragraph(rf"`(?<!``){match[0][1:]}(?!`)", match.end())
        if not closer:
            return match.end()
        # GitHub ends a table's cell at a bar in code, and drops the cells that are then too many.
        code = self._text[match.end() : closer.start()]
        if "|" in code and "\n" not in code:
            return self._replace(CODE, match.start(), closer.end())
        return closer.end()

    def _maths(self, match: re.Match[str]) -> int:
        closing = _MATHS_CLOSERS.get(match[0], r"\\end\{[a-zA-Z]+\*?\}(?![^\n]*\\end)")
        closer = self._closers.find_in_paragraph(closing, match.end())
        if not closer:
            return match.end()
        # The same marks also escape plain brackets.
        content = self._text[match.end() : min(closer.start(), match.end() + 200)]
        if match[0] in ("\\(", "\\[") and not _MATHS_SIGN.search(content):
            return match.end()
        return self._replace(CODE, match.start(), closer.end())

    def _dollars(self, match: re.Match[str]) -> int:
        return self._replace(CODE, *match.span())

    def _template(self, match: re.Match[str]) -> int:
        start = match.start()
        tag = templates.read_template_tag(self._text, start, self._closers)
        if not tag:
            return (self._is_mdx and match[0][0] == "{" and self._brace(match)) or match.end()
        if tag.effect == "comment":
            return self._mark(tag.comment, start, tag.end, is_block=True)
        if self._is_alone(start, tag.end):
            line_start = start - len(self._prefix(start))
            if tag.effect == "control":
                # The line goes too, or it would cut the table or sentence around it.
                self._replace("", line_start, self._line_end(tag.end))
                if line_start and (len(self._edits) < 2 or self._edits[-2][2] < line_start):
                    self._edits[-1] = ("", line_start - 1, self._edits[-1][2])
                return self._edits[-1][2]
            if (
                match[0] != "{{"
                or self._text[start + 2] in "<%#"
                or "\n" in self._text[start : tag.end]
            ):
                return self._block_tag(start, tag.end)
        if tag.effect == "word":
            return self._replace(CODE, start, tag.end)
        return self._remove(start, tag.end)

    def _block_tag(self, start: int, end: int) -> int:
        caption = templates.find_caption(self._text, start, end)
        if not caption:
            return self._replace(DIVIDER, start, end)
        new_line = f"\n{self._prefix(start)}"
        self._replace(DIVIDER + new_line, start, caption[0])
        for markup in _TAG_OR_VARIABLE.finditer(self._text, *caption):
            self._replace(CODE if markup[0][0] == "{" else "", *markup.span())
        return self._replace(new_line + DIVIDER, caption[1], end)

    def _comment(self, match: re.Match[str]) -> int:
        closer = self._closers.find("-->" if match[0] == "<!--" else r"\*/\s*\}", match.end())
        if not closer:
            return self._replace("", *match.span())
        text = self._text[match.end() : closer.start()]
        if self._prefix(match.start()).startswith(("    ", "\t")) and _OUTDENT.search(text):
            return match.end()  # It stands in an indented code sample, and ends with it.
        return self._mark(text, match.start(), closer.end(), is_block=True)

    def _tag(self, match: re.Match[str]) -> int | None:
        start, end = match.start(), self._tag_end(match.end())
        if end is None:
            return None
        name = match[0].lstrip("</")
        if name.isupper() and name.lower() in BLOCK_ELEMENTS | INLINE_ELEMENTS:
            name = name.lower()
        is_closing, is_empty = match[0].startswith("</"), self._text[end - 2] == "/"
        # The reader counts depth exactly, but only once all is rewritten, which may take long.
        self._open_run = 0 if is_closing or is_empty else self._open_run + (name in _NESTING)
        check_nesting(self._open_run)
        is_code = name in NEVER_PROSE or name in ("CodeBlock", "Code", "SyntaxHighlighter")
        if is_code and not is_closing and not is_empty:
            # In a sentence, such a tag is more likely named than used.
            find = (
                self._closers.find if self._starts_line(start) else self._closers.find_in_paragraph
            )
            if closer := find(rf"</{name}\s*>", end):
                end = closer.end()
                return self._replace(DIVIDER if self._is_alone(start, end) else CODE, start, end)
        is_component = name not in BLOCK_ELEMENTS and name not in INLINE_ELEMENTS
        # One that never closes is a placeholder, as in "<your name>", or else a type, as in "A<T>".
        is_placeholder = not self._text[start - 1 : start].isalnum() and name not in self._closed
        if is_component and (is_empty or is_placeholder) and not self._is_alone(start, end):
            return self._replace(CODE, start, end)
        if is_empty and name in BLOCK_ELEMENTS:
            name = "hr"
        elif is_component and is_closing and _LINE_END.match(self._text, end):
            name = self._component_end(name, start, end)
        return self._mark(Tag(name, is_closing), start, end, is_block=name not in INLINE_ELEMENTS)

    def _component_end(self, name: str, start: int, end: int) -> str:
        """What a component's end tag at the end of a line does: the element that it acts like."""
        fills_line = self._prefix(start).lstrip().startswith(f"<{name}")
        following = _TAG_ON_NEXT_LINE.match(self._text, end)
        if following and (fills_line or following[1] in ("", name)):
            return "hr"
        return "br" if fills_line else name

    @cached_property
    def _closed(self) -> frozenset[str]:
        return frozenset(_CLOSING_TAG.findall(self._text))

    def _tag_end(self, position: int) -> int | None:
        while True:
            position = end_of(_ATTRIBUTES, self._text, position)
            if self._text.startswith(">", position):
                return position + 1
            end = self._text.startswith("{", position) and self._closers.brace_end(position)
            if not end:
                return None
            position = end

    def _role(self, match: re.Match[str]) -> int:
        length = directives.shown_length(match["role_name"], match["content"])
        if length is None:
            return self._replace(CODE, *match.span())
        self._replace("", match.start(), match.start("content"))
        return self._replace("", match.start("content") + length, match.end())

    def _brace(self, match: re.Match[str]) -> int | None:
        start = match.start()
        if attributes := _ATTRIBUTE_LIST.match(self._text, start):
            is_span = self._text[start - 1 : start] == "]"
            return self._replace("()", *attributes.span()) if is_span else self._silent(attributes)
        if not self._is_mdx:
            return None
        if string := _STRING.match(self._text, start):
            self._replace("", start, string.start(2))
            return self._replace("", string.end(2), string.end())
        end = self._closers.brace_end(start)
        if end is None:
            return None
        is_block = self._is_alone(start, end) and "\n" in self._text[start:end]
        return self._replace(DIVIDER if is_block else CODE, start, end)

    def _reference(self, match: re.Match[str]) -> int | None:
        """A label may be defined in another file. Some dialects allow a space before it."""
        if match["gap"]:
            text = self._prefix(match.start()).rpartition("[")[2].lower()
            is_whole = text in self._link_labels or text in ("x", " ")  # A link, or a task's box.
            is_definition = self._text.startswith(":", match.end())
            if is_whole or is_definition or match["label"].lower() not in self._link_labels:
                return None
        return self._replace("()", match.start() + 1, match.end())

    @cached_property
    def _link_labels(self) -> frozenset[str]:
        return frozenset(label.lower() for label in _LINK_LABEL.findall(self._text))

    def _inline_note(self, match: re.Match[str]) -> int:
        start, end = match.span()
        self._mark(Tag(INLINE_NOTE), start, start + 2, is_block=False)
        return self._mark(Tag(INLINE_NOTE, is_closing=True), end - 1, end, is_block=False)

    def _citation(self, match: re.Match[str]) -> int:
        return self._mark(CITATION, *match.span(), is_block=False)

    def _keys(self, match: re.Match[str]) -> int:
        return self._replace(CODE, *match.span())

    def _highlight(self, match: re.Match[str]) -> int:
        self._replace("**", match.start(), match.start() + 2)
        return self._replace("**", match.end() - 2, match.end())

    def _silent(self, match: re.Match[str]) -> int:
        return self._remove(*match.span())

    def _mark(self, meaning: Tag | str, start: int, end: int, *, is_block: bool) -> int:
        self.marks[self._source.locate(start, end).start] = meaning
        if is_block and self._starts_line(start) and _ONLY_TAGS.match(self._text, end):
            self._replace(f"{DIVIDER} ", start, start)
        return self._replace(MARK, start, end)

    def _remove(self, start: int, end: int) -> int:
        # A mark with no meaning keeps the spaces on its two sides from adding up to an indent.
        is_spaced = self._text[end : end + 1] == " " and not self._is_alone(start, end)
        return self._replace(MARK if is_spaced else "", start, end)

    def _replace(self, text: str, start: int, end: int) -> int:
        self._edits.append((text, start, end))
        return end

    def _prefix(self, position: int) -> str:
        """The line up to here, as far as it could be indentation."""
        return self._text[max(position - 500, 0) : position].rpartition("\n")[2]

    def _starts_line(self, position: int) -> bool:
        return not self._prefix(position).strip(" \t>")

    def _continues_text(self, position: int) -> bool:
        """Whether the line before holds unfinished prose, so that this one was only wrapped."""
        line_start = position - len(self._prefix(position))
        before = self._prefix(max(line_start - 1, 0)).strip()
        return before[-1:].isalnum() and not before.startswith(("#", "%", "`", "~", ":"))

    def _is_alone(self, start: int, end: int) -> bool:
        return bool(_LINE_END.match(self._text, end)) and self._starts_line(start)

    def _line_end(self, position: int) -> int:
        end = self._text.find("\n", position)
        return len(self._text) if end < 0 else end
