"""What HTML elements do to prose, in an HTML page or inside Markdown."""

import re
from typing import NamedTuple

from readlint.prose.blocks import LINE_BREAK, Prose, Role
from readlint.prose.mapping import Piece
from readlint.prose.word_sets import word_set

NEVER_PROSE = word_set("""
    script style pre xmp listing textarea svg template title select datalist iframe object nav rt rp
""")
_CODE = word_set("code kbd samp var tt math")
VOID_ELEMENTS = word_set("area base br col embed hr img input link meta param source track wbr")
_HEADINGS = word_set("h1 h2 h3 h4 h5 h6")
_DIVISIONS = word_set("""
    address article aside body caption center dd details dialog div dl fieldset figcaption figure
    footer form header hgroup html legend main menu ol section summary table tbody tfoot thead tr ul
    audio canvas noscript video
""")
_ROLES: dict[str, Role] = {
    **dict.fromkeys(_DIVISIONS, "division"),
    **dict.fromkeys(_HEADINGS, "unscored"),
    **dict.fromkeys(("li", "dt", "dd"), "list-item"),
    **dict.fromkeys(("td", "th"), "table-cell"),
    "blockquote": "quote",
}
BLOCK_ELEMENTS = frozenset({*_ROLES, "p", "hr", "pre"})
CONTAINER_LEVELS = {"table": 4, **dict.fromkeys(("ul", "ol", "menu", "dl"), 2)}
"""With their parts, which are too many to follow one by one."""
_PARTS = word_set("tbody tfoot thead tr dd")
_CONTAINER = rf"(?i:blockquote|{'|'.join(sorted(_DIVISIONS - _PARTS))})(?![\w-])"
INLINE_ELEMENTS = (_CODE | VOID_ELEMENTS) - BLOCK_ELEMENTS | word_set("""
    a abbr b bdi bdo big button cite data del dfn em font i ins label mark picture q ruby s small
    span strike strong sub sup time u
""")
_CLOSED_BY = {
    "li": (("li",), ("ul", "ol", "menu")),
    **dict.fromkeys(("dt", "dd"), (("dt", "dd"), ("dl",))),
    **dict.fromkeys(("td", "th"), (("td", "th"), ("table",))),
    "tr": (("tr",), ("table",)),
}
"""For a start tag, the elements that it ends, and the containers that it cannot reach out of."""

INLINE_NOTE = "^"
"""Names the element that stands for a footnote written in mid-sentence."""

_CONTROL = re.compile(r"a|button|label|[a-z]++-.*")
_NOTE_MARK = re.compile(r"\W*(?:\d{0,3}|[a-z]|note \d+|citation needed)(?:\W+\d{1,3})*\W*")


def tag_marks(passed_over: str) -> str:
    """For `Signs`: the tags that nest, and what else starts with "<" and may hide some."""
    return (
        r"<(?!/?(?:t[dr]|a|p|li|code|em|span)[ >])"  # The commonest others are turned down first.
        rf"(?:/(?P<closes>{_CONTAINER})(?:>[^<]*+<div[^<>]*+>[^<]*+</div)*+"
        rf"|(?P<opens>{_CONTAINER})|{passed_over})"
    )


class _Inline(NamedTuple):
    name: str
    start: int
    first_piece: int


class Elements:
    """Follows start and end tags, which need not balance."""

    def __init__(self, prose: Prose) -> None:
        self._prose = prose
        self._blocks: list[tuple[str, int]] = []
        self._inlines: list[_Inline] = []
        self._control_piece: Piece | None = None
        """The last text of the latest link, button or custom element."""

    def start(self, name: str, start: int, end: int) -> None:
        prose = self._prose
        if name == "div" and self._is_in_heading():
            self._inlines.append(_Inline(name, start, len(prose.pieces)))
        elif name in BLOCK_ELEMENTS:
            self.end_block()
            if name in _CLOSED_BY:
                self._close(*_CLOSED_BY[name])
            if name in _ROLES:
                self._blocks.append((name, prose.depth))
                prose.enter(_ROLES[name])
        elif name == "br":
            prose.add(LINE_BREAK, start, end)
        elif name not in VOID_ELEMENTS:
            if name == "q":
                prose.add("“", start, end)
            elif _CONTROL.fullmatch(name) and self._follows_control():
                prose.add(LINE_BREAK, start, start)  # A row of links or buttons is no sentence.
            self._inlines.append(_Inline(name, start, len(prose.pieces)))

    def end(self, name: str, start: int, end: int) -> None:
        if name in BLOCK_ELEMENTS and not (self._inlines and self._inlines[-1].name == name):
            self.end_block()
            self._close((name,))
        elif name == "br":
            self._prose.add(LINE_BREAK, start, end)
        else:
            # Only the last few are searched, since tags such as `<T>` pile up unclosed.
            for index in reversed(range(len(self._inlines))[-8:]):
                if self._inlines[index].name == name:
                    self._end_inline(self._inlines[index], start, end)
                    del self._inlines[index:]
                    break

    def end_block(self) -> None:
        """End the paragraph, and with it any heading or inline element that was left open."""
        self._inlines.clear()
        self._prose.end_block()
        if self._is_in_heading():
            self._prose.leave(self._blocks.pop()[1])

    def leave(self, depth: int) -> None:
        """End a container of the host format, and the elements left open in it."""
        self._inlines.clear()
        self._prose.leave(depth)
        while self._blocks and self._blocks[-1][1] >= depth:
            self._blocks.pop()

    def _is_in_heading(self) -> bool:
        return bool(self._blocks) and self._blocks[-1][0] in _HEADINGS

    def _follows_control(self) -> bool:
        visible = [piece for piece in self._prose.pieces[-3:] if piece[0].strip()]
        return bool(visible) and visible[-1] is self._control_piece

    def _close(self, names: tuple[str, ...], limits: tuple[str, ...] = ()) -> None:
        """Close the innermost element with one of these names, unless it lies beyond a limit."""
        for index, (name, depth) in reversed(list(enumerate(self._blocks))):
            if name in names:
                self._prose.leave(depth)
                del self._blocks[index:]
            if name in names or name in limits:
                return

    def _end_inline(self, element: _Inline, start: int, end: int) -> None:
        prose, first = self._prose, element.first_piece
        if element.name in _CODE:
            prose.drop_from(first)
            prose.add_code(element.start, end)
        elif element.name == "sup" and _NOTE_MARK.fullmatch(prose.text_from(first)[:40]):
            prose.drop_from(first)
        elif element.name == "q":
            prose.add("”", start, end)
        elif element.name == INLINE_NOTE:
            prose.set_aside(first)
        else:
            prose.wrap(first, element.start, end)
            if first < len(prose.pieces) and _CONTROL.fullmatch(element.name):
                self._control_piece = prose.pieces[-1]
