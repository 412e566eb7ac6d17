"""The tags of Liquid, Jinja, Hugo, ERB and their kin, which site builders expand."""

import re
from typing import Literal, NamedTuple

from readlint.prose.closers import Closers
from readlint.prose.word_sets import word_set

OPENER = r"\{[{%]|\{#(?=[\s-])|<%|<\?(?:php\b|=)"

_CLOSERS = {"{{": r"\}\}\}?", "{%": r"%\}", "{#": r"#\}", "<%": "%>", "<?": r"\?>"}
_NAME = re.compile(r"..[-+~<%]?\s*+([/#]?)\s*+([\w.-]*+)")
_COMMENT = re.compile(r"\{\{-?\s*/\*(.*)\*/\s*-?\}\}|\{\{!-*(.*?)-*\}\}|\{#-?(.*?)-?#\}", re.DOTALL)
_CAPTION = re.compile(r"""\s(?:caption|content)\s*+[=:]\s*+(?:"([^"]++)"|'([^']++)')""")
_CONTROL = word_set("""
    if ifversion elsif elif else unless case when for each with range end assign set raw load
    blocktrans blocktranslate spaceless filter verbatim extends block macro import from
""")
_CODE_BLOCKS = word_set("""
    highlight code codeblock code-block code-toggle mermaid katex math comment javascript schema
    stylesheet plantuml
""")


class TemplateTag(NamedTuple):
    end: int
    effect: Literal["word", "control", "wrapper", "comment"]
    """It prints a word; or steers the template; or opens or closes some content; or is a note."""
    comment: str = ""


def find_caption(text: str, start: int, end: int) -> tuple[int, int] | None:
    """The range of the prose that a tag is handed to show, as a figure or a note is."""
    caption = _CAPTION.search(text, start, end)
    return caption.span(caption.lastindex or 0) if caption else None


def read_template_tag(text: str, start: int, closers: Closers) -> TemplateTag | None:
    """The tag that `OPENER` matches at `start`, if it is closed."""
    opener = text[start : start + 2]
    find = closers.find_in_paragraph if opener == "{{" else closers.find
    closer = find(_CLOSERS[opener], start + 2)
    head = _NAME.match(text, start)
    if not closer or not head:
        return None
    if opener in ("{%", "<%") and text.find(opener, start + 2, closer.start()) >= 0:
        return None  # That closer belongs to a later tag.
    end, (sign, name) = closer.end(), head.groups()
    if comment := _COMMENT.fullmatch(text, start, end):
        return TemplateTag(end, "comment", comment[comment.lastindex or 0])
    is_shortcode = opener == "{{" and text[start + 2] in "<%"
    if opener.startswith("<"):
        return TemplateTag(end, "word" if text[start + 2] == "=" else "control")
    if name.removeprefix("end") in _CONTROL or name == "end":
        return TemplateTag(end, "control")
    if opener == "{{" and not is_shortcode:
        return TemplateTag(end, "word")
    if sign == "/" or name.startswith("end"):
        return TemplateTag(end, "wrapper")
    ending = rf"\{{\{{[<%]\s*/\s*{name}\s*[>%]\}}\}}|\{{%-?\s*(?:end|/){name}\s*-?%\}}"
    is_code = name in _CODE_BLOCKS or "codelang=" in text[start:end]
    if is_code and (last := closers.find(ending, end)):
        if name == "comment":
            return TemplateTag(last.end(), "comment", text[end : last.start()])
        return TemplateTag(last.end(), "word")
    nearby = text[end : end + 1000]
    is_paired = any(f"{mark}{name}" in nearby for mark in ("end", " /", "</", "%/"))
    return TemplateTag(end, "wrapper" if is_paired else "word")
