"""The inline markup of AsciiDoc."""

import re

from readlint.prose.blocks import LINE_BREAK, Prose
from readlint.prose.formats.html import add_with_entities
from readlint.prose.limits import check_nesting
from readlint.prose.word_sets import word_set

_BRACKETS = r"\[(?P<label>(?:[^\[\]\\]++|\\.|\[[^\[\]]*+\])*+)\]"
_MACROS = (
    "xref|link|mailto|https?|ftp|irc|file|image|icon|kbd|btn|menu|pass|stem|latexmath|asciimath"
    "|footnote|footnoteref|indexterm2?|anchor|cite|citenp"
)
_SPAN = r"[\s\S]{0,1000}?"
_MARKUP = re.compile(
    r"(?P<escaped>\\{1,2}(?:[*_#`+^~]{1,2}|[{\[<(|&]|(?=[a-z]+:)))"
    r"""|(?P<quote>["']`(?=\S)(?!["'])|`(?<=\S`)["'](?!`))"""
    rf"|(?P<code>``{_SPAN}``|`(?<!\w`)(?!\s)[^`]++(?<!\s)`(?![\w\"']\w*`)"
    rf"|\+\+\+{_SPAN}\+\+\+|\$\${_SPAN}\$\$"
    rf"|\+\+(?<!\w\+\+){_SPAN}\+\+|\+(?<![\w+]\+)(?!\s)[^+]++(?<!\s)\+(?!\w))"
    rf"|(?:\b(?P<macro>{_MACROS}|[a-z]{{2,20}}(?=:[^\s:\[]++\[))"
    rf":(?P<target>[^\s\[]{{0,500}}+)|\{{[\w-]++\}}[^\s\[]{{0,500}}+){_BRACKETS}"
    r"|<<(?![\s<])[^,<>]++(?:,\s*+(?P<link_text>[^<>]++))?>>"
    r"|(?P<hidden>\[\[\[?[\w:][^\[\]]*+\]\]\]?|\(\(\([^()]*+\)\)\)|\[[.#]?[\w.#% -]++\](?=[*_#`]))"
    r"|\(\((?P<term>[^()]++)\)\)"
    r"|\{(?P<attribute>\w[\w:-]*+)\}"
    rf"|(?P<pair>\*\*|__|##)(?P<doubled>[\s\S]{_SPAN})(?P=pair)"
    rf"|(?P<mark>[*_#])(?<![\w;:}}].)(?!\s)(?P<single>(?:(?!\s(?P=mark))[\s\S]){{1,1000}}?)"
    r"(?<!\s)(?P=mark)(?!\w)"
    r"|(?P<shift>[~^])(?P<shifted>[^\s~^]++)(?P=shift)"
    r"|(?P<url>\b(?:https?|ftp)://[^\s\[\]<>]++)"
    r"|(?P<break> \+$)",
    re.MULTILINE,
)
_ANY_MARK = re.compile(r"[\\`+$:{<\[(*_#~^]")
_QUOTES = {'"`': "“", '`"': "”", "'`": "‘", "`'": "’"}
_CHARACTERS = {
    **dict.fromkeys(("empty", "blank", "zwsp", "wj"), ""),
    **dict.fromkeys(("sp", "nbsp"), " "),
    **dict(zip(["apos", "quot", "lsquo", "rsquo", "ldquo", "rdquo"], "'\"‘’“”", strict=True)),
    **dict(zip(["amp", "lt", "gt", "plus", "vbar", "deg"], "&<>+|°", strict=True)),
    "startsb": "[",
    "endsb": "]",
    "cpp": "C++",
    "cxx": "C++",
}
_SILENT_MACROS = ("image", "icon", "indexterm", "anchor", "cite")
_TEXT_MACROS = word_set("xref link mailto http https ftp irc file btn indexterm2")
_LINK_TEXT = re.compile(r'"([^"]*+)"(?=,|$)|((?:(?!,\s*[\w-]+=)[\s\S])*+)')


def read_inline(prose: Prose, start: int, end: int, depth: int = 0) -> None:
    check_nesting(depth)
    text = prose.source.text
    matches = _MARKUP.finditer(text, start, end) if _ANY_MARK.search(text, start, end) else ()
    for match in matches:
        add_with_entities(prose, start, match.start())
        start = match.end()
        first = len(prose.pieces)
        inner = match.lastgroup
        if inner in ("link_text", "term", "doubled", "single", "shifted"):
            read_inline(prose, *match.span(inner), depth + 1)
            prose.wrap(first, *match.span())
        elif inner == "label":
            _macro(prose, match, depth)
        elif inner == "escaped":
            prose.add_text(match.start() + match[0].count("\\"), match.end())
        elif inner == "quote":
            prose.add(_QUOTES[match[0]], *match.span())
        elif inner == "attribute" and match[inner] in _CHARACTERS:
            prose.add(_CHARACTERS[match[inner]], *match.span())
        elif inner == "url":
            prose.add_text(*match.span())
        elif inner == "break":
            prose.add(LINE_BREAK, *match.span())
        elif inner != "hidden":
            prose.add_code(*match.span())
    add_with_entities(prose, start, end)


def _macro(prose: Prose, match: re.Match[str], depth: int) -> None:
    name, (start, end) = match["macro"] or "link", match.span("label")
    if name in ("footnote", "footnoteref"):
        prose.drop_space()
        first = len(prose.pieces)
        read_inline(prose, start, end, depth + 1)
        prose.set_aside(first)
    elif name in _TEXT_MACROS and not re.match(r"$|[\w-]+=", match["label"]):
        label = _LINK_TEXT.match(prose.source.text, start, end)
        assert label
        start, end = label.span(label.lastindex or 0)
        first = len(prose.pieces)
        read_inline(prose, start, end - prose.source.text.endswith("^", start, end), depth + 1)
        prose.wrap(first, *match.span())
    elif name not in _SILENT_MACROS:
        prose.add_code(*match.span())
