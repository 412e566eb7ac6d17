"""HTML, JSX and template tags in Markdown, and their comments."""

import re
from functools import cached_property

from readlint.prose.blocks import CODE
from readlint.prose.closers import end_of
from readlint.prose.formats import templates
from readlint.prose.formats.elements import BLOCK_ELEMENTS, INLINE_ELEMENTS, NEVER_PROSE
from readlint.prose.formats.markdown_draft import DIVIDER, Draft, Tag

_ATTRIBUTES = re.compile(
    r"""(?:=\s*+(?:"(?:\{[{%][^{}]*+\}|[^"])*+"|'[^']*+'|[^\s"'<>{]++)"""
    r"|(?<=\s)(?://[^\n<>]*+$|/\*[^\n*]*+\*/)|[\w \t:.=/@#-]|\n(?![ \t]*\n))*+",
    re.MULTILINE,
)
_ATTRIBUTE_LIST = re.compile(
    r"""\{(?::[^{}\n]*+|\s*+(?:(?:[.#][\w:-]++|[\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++)"""
    r"|data-[\w-]++)\s*+)++)\}"
)
_CLOSING_TAG = re.compile(r"</([\w.-]*+)")
_TAG_ON_NEXT_LINE = re.compile(r"[ \t]*+\n[ \t]*+<([\w.-]*+)")
_TAG_OR_VARIABLE = re.compile(r"</?[a-z][^<>]*+>|\{\{[^{}]*+\}\}")
_STRING = re.compile(r"""\{\s*(["'])([^"'\\\n]*)\1\s*\}""")
_OUTDENT = r"\n\n\S"
_MODULE_STOP = r"\{|\n[ \t]*+\n(?![\s)\]])|\n```"
_ELEMENTS = BLOCK_ELEMENTS | INLINE_ELEMENTS
_CODE_ELEMENTS = NEVER_PROSE | {"CodeBlock", "Code", "SyntaxHighlighter"}


class Tags:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def tag(self, match: re.Match[str]) -> int | None:
        draft, start, end = self._draft, match.start(), self._tag_end(match.end())
        if end is None:
            return None
        name = match[0].lstrip("</")
        if name.isupper() and name.lower() in _ELEMENTS:
            name = name.lower()
        is_closing, is_empty = match[0].startswith("</"), draft.text[end - 2] == "/"
        if name in _CODE_ELEMENTS and not is_closing and not is_empty:
            # In a sentence, such a tag is more likely named than used.
            closers = draft.closers
            find = closers.find if draft.starts_line(start) else closers.find_in_paragraph
            if closer := find(rf"</{name}\s*>", end):
                end = closer.end()
                return draft.replace(DIVIDER if draft.is_alone(start, end) else CODE, start, end)
        if name not in _ELEMENTS:
            is_inline = draft.interrupts_sentence(start, end)
            is_word = is_empty or self._is_placeholder(name, start)
            if is_word and (is_inline or not draft.is_alone(start, end)):
                return draft.replace(CODE, start, end)
            if is_inline and draft.starts_line(start):
                return draft.mark(Tag(name, is_closing), start, end, is_block=False)
            if is_closing and draft.ends_line(end):
                name = self._component_end(name, start, end)
        elif is_empty and name in BLOCK_ELEMENTS:
            name = "hr"
        return draft.mark(Tag(name, is_closing), start, end, is_block=name not in INLINE_ELEMENTS)

    def comment(self, match: re.Match[str]) -> int:
        draft = self._draft
        closer = draft.closers.find("-->" if match[0] == "<!--" else r"\*/\s*\}", match.end())
        if not closer:
            return draft.replace("", *match.span())
        is_indented = draft.prefix(match.start()).startswith(("    ", "\t"))
        outdent = draft.closers.find(_OUTDENT, match.end()) if is_indented else None
        if outdent and outdent.start() < closer.start():
            return match.end()  # It stands in an indented code sample, and ends with it.
        text = draft.text[match.end() : closer.start()]
        is_block = not draft.interrupts_sentence(match.start(), closer.end())
        return draft.mark(text, match.start(), closer.end(), is_block=is_block)

    def template(self, match: re.Match[str]) -> int:
        draft, start = self._draft, match.start()
        tag = templates.read_template_tag(draft.text, start, draft.closers)
        if not tag:
            return (match[0][0] == "{" and self.brace(match)) or match.end()
        if tag.effect == "comment":
            return draft.mark(tag.comment, start, tag.end, is_block=True)
        if draft.is_alone(start, tag.end):
            if tag.effect == "control":
                return draft.remove_lines(start, tag.end)
            if tag.effect == "wrapper":  # As with an element, its content may be indented.
                return draft.mark(Tag("hr"), start, tag.end, is_block=True)
            is_variable = match[0] == "{{" and draft.text[start + 2] not in "<%#"
            is_block = not is_variable or "\n" in draft.text[start : tag.end]
            if is_block and not draft.interrupts_sentence(start, tag.end):
                return self._block_template(start, tag.end)
        if tag.effect == "word":
            return draft.replace(CODE, start, tag.end)
        return draft.remove(start, tag.end)

    def brace(self, match: re.Match[str]) -> int | None:
        """A list of attributes, or in MDX an expression."""
        draft, start = self._draft, match.start()
        if attributes := _ATTRIBUTE_LIST.match(draft.text, start):
            if draft.text[start - 1 : start] == "]":  # Pandoc's span reads like a link.
                return draft.replace("()", *attributes.span())
            return draft.remove(*attributes.span())
        if not draft.is_mdx:
            return None
        if string := _STRING.match(draft.text, start):
            draft.replace("", start, string.start(2))
            return draft.replace("", string.end(2), string.end())
        end = draft.closers.brace_end(start)
        if end is None:
            return None
        is_block = draft.is_alone(start, end) and "\n" in draft.text[start:end]
        return draft.replace(DIVIDER if is_block else CODE, start, end)

    def module(self, match: re.Match[str]) -> int | None:
        """JavaScript runs to a blank line that no braces enclose, and that no indent follows."""
        draft, position = self._draft, match.start()
        if draft.prefix(position) or draft.continues_text(position):
            return None
        while (stop := draft.closers.find(_MODULE_STOP, position)) and stop[0] == "{":
            position = draft.closers.brace_end(stop.start()) or stop.end()
        return draft.replace(DIVIDER, match.start(), stop.start() if stop else len(draft.text))

    def _tag_end(self, position: int) -> int | None:
        text = self._draft.text
        while True:
            position = end_of(_ATTRIBUTES, text, position)
            if text.startswith(">", position):
                return position + 1
            end = text.startswith("{", position) and self._draft.closers.brace_end(position)
            if not end:
                return None
            position = end

    def _is_placeholder(self, name: str, start: int) -> bool:
        """Whether a tag never closes, as in "<your name>", and is not a type, as in "Vec<T>"."""
        return not self._draft.text[start - 1 : start].isalnum() and name not in self._closed_names

    @cached_property
    def _closed_names(self) -> frozenset[str]:
        return frozenset(_CLOSING_TAG.findall(self._draft.text))

    def _component_end(self, name: str, start: int, end: int) -> str:
        """The element that a component's end tag acts like, at the end of a line."""
        fills_line = self._draft.prefix(start).lstrip().startswith(f"<{name}")
        following = _TAG_ON_NEXT_LINE.match(self._draft.text, end)
        if following and (fills_line or following[1] in ("", name)):
            return "hr"
        return "br" if fills_line else name

    def _block_template(self, start: int, end: int) -> int:
        draft = self._draft
        caption = templates.find_caption(draft.text, start, end)
        if not caption:
            return draft.replace(DIVIDER, start, end)
        new_line = f"\n{draft.prefix(start)}"
        draft.replace(DIVIDER + new_line, start, caption[0])
        for markup in _TAG_OR_VARIABLE.finditer(draft.text, *caption):
            draft.replace(CODE if markup[0][0] == "{" else "", *markup.span())
        return draft.replace(new_line + DIVIDER, caption[1], end)
