"""HTML pages, and the templates that they are made from."""

import re
from html import unescape

from readlint.prose.blocks import Prose
from readlint.prose.closers import Closers
from readlint.prose.formats import templates
from readlint.prose.formats.elements import (
    BLOCK_ELEMENTS,
    CONTAINER_LEVELS,
    NEVER_PROSE,
    VOID_ELEMENTS,
    Elements,
    tag_marks,
)
from readlint.prose.looking_ahead import Signs

_MARKUP = re.compile(
    r"<(?P<closing>/?)(?P<name>[A-Za-z][^\s/<>]*+)"
    r"""(?P<attributes>(?:[^<>={]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|<%[^%]*+%>|<\?[^?]*+\?>"""
    r"|\{[{%][^{}]*+\}|[={])*+)>"
    rf"|(?P<template>{templates.OPENER})"
    r"|(?P<comment><!--)|<!\[CDATA\[|\]\]>|<[!?][^<>]*+>|(?P<maths>\\[(\[]|\$\$)"
)
_ENTITY = re.compile(r"&#?\w{1,32}+(?:;|(?!=))")
_CLASS = r"""\sclass\s*=\s*["']?(?:[^"'=]*\s)?(?:{})(?![\w-])"""
_NOT_PROSE = re.compile(
    _CLASS.format("headerlink|sig|mermaid|linenos|footnote-reference|sourceCode|material-icons")
    + r"""|\srole=["']?(?:navigation|menu)\b"""
)
_MATHS_CLASS = re.compile(_CLASS.format("math|katex|MathJax|arithmatex"))
_MATHS_CLOSERS = {"\\(": r"\\\)", "\\[": r"\\\]", "$$": r"\$\$"}
_RAW_TEXT = ("script", "style", "textarea", "title", "xmp", "pre")

_RAW_ELEMENT = "|".join(rf"{name}\b(?:[^<]++|<(?!/{name}))*+" for name in _RAW_TEXT)
NESTING = Signs(
    tag_marks(rf"!--(?:[^-]++|-(?!-!?>))*+|(?i:{_RAW_ELEMENT})"), levels=CONTAINER_LEVELS
)


def read(prose: Prose) -> None:
    _Reader(prose).read()


def add_with_entities(prose: Prose, start: int, end: int) -> None:
    """Add text in which character references, such as "&amp;", stand for their characters."""
    for entity in _ENTITY.finditer(prose.source.text, start, end):
        if (text := unescape(entity[0])) != entity[0]:
            prose.add_text(start, entity.start())
            prose.add(text, *entity.span())
            start = entity.end()
    prose.add_text(start, end)


class _Reader:
    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self._text = prose.source.text
        self._elements = Elements(prose)
        self._closers = Closers(self._text)
        self._unclosed: set[str] = set()

    def read(self) -> None:
        position = 0
        while match := _MARKUP.search(self._text, position):
            add_with_entities(self._prose, position, match.start())
            position = self._tag(match) if match["name"] else self._other(match)
        add_with_entities(self._prose, position, len(self._text))

    def _tag(self, tag: re.Match[str]) -> int:
        name, attributes = tag["name"].lower(), tag["attributes"]
        start, end = tag.span()
        if tag["closing"]:
            self._elements.end(name, start, end)
            return end
        is_empty = name in VOID_ELEMENTS or (attributes.endswith("/") and name != "a")
        is_maths = bool(_MATHS_CLASS.search(attributes))
        if not is_empty and (is_maths or name in NEVER_PROSE or _NOT_PROSE.search(attributes)):
            element_end = self._element_end(name, end)
            if element_end is not None:
                if is_maths:
                    self._prose.add_code(start, element_end)
                elif name in BLOCK_ELEMENTS or name == "nav":
                    self._elements.end_block()
                return element_end
        self._elements.start(name, start, end)
        if is_empty and name not in VOID_ELEMENTS:
            self._elements.end(name, start, end)
        return end

    def _element_end(self, name: str, start: int) -> int | None:
        escaped = re.escape(name)
        if name in _RAW_TEXT:
            closer = self._closers.find(rf"(?i)</{escaped}\s*>", start)
            return closer.end() if closer else None
        if name in self._unclosed or len(self._unclosed) > 20:
            return None
        depth = 1
        for tag in re.compile(rf"(?i)<(/?){escaped}(?:\s[^<>]*+)?>").finditer(self._text, start):
            depth += -1 if tag[1] else 1
            if not depth:
                return tag.end()
        self._unclosed.add(name)
        return None

    def _other(self, match: re.Match[str]) -> int:
        prose, (start, end) = self._prose, match.span()
        if match["comment"]:
            if closer := self._closers.find("--!?>", start + 2):
                prose.add_comment(self._text[end : closer.start()], start, closer.end())
                return closer.end()
        elif match["maths"]:
            closer = self._closers.find_in_paragraph(_MATHS_CLOSERS[match[0]], end)
            if closer and "</" not in self._text[end : min(closer.start(), end + 2000)]:
                prose.add_code(start, closer.end())
                return closer.end()
            prose.add_text(start, end)
        elif match["template"]:
            if tag := templates.read_template_tag(self._text, start, self._closers):
                if tag.effect == "comment":
                    prose.add_comment(tag.comment, start, tag.end)
                elif tag.effect == "word":
                    prose.add_code(start, tag.end)
                return tag.end
            prose.add_text(start, end)
        return end
