"""Markdown."""

from typing import Any

import pyromark

from readlint.prose.blocks import CODE, Prose, Role

_O = pyromark.Options
_OPTIONS = (
    _O.ENABLE_TABLES
    | _O.ENABLE_FOOTNOTES
    | _O.ENABLE_STRIKETHROUGH
    | _O.ENABLE_TASKLISTS
    | _O.ENABLE_MATH
    | _O.ENABLE_GFM
)
_ROLES: dict[str, Role] = {
    "Paragraph": "division",
    "Item": "list-item",
    "TableCell": "table-cell",
    "BlockQuote": "quote",
    "Heading": "unscored",
    "CodeBlock": "unscored",
    "List": "division",
}


def read(prose: Prose) -> None:
    text = prose.source.text
    events: Any = pyromark.events_with_range(
        text.encode("ascii", "replace").decode(), options=_OPTIONS
    )
    for event, place in events:
        start, end = place["start"], place["end"]
        if isinstance(event, str):
            prose.add(" ", start, end)
            continue
        [(name, value)] = event.items()
        if name == "Text":
            prose.add(text[start:end] if len(value) == end - start else value, start, end)
        elif name in ("Code", "InlineMath", "DisplayMath"):
            prose.add(CODE, start, end)
        elif name in ("Start", "End"):
            role = _ROLES.get(value if isinstance(value, str) else next(iter(value)))
            if role and name == "Start":
                prose.enter(role)
            elif role:
                prose.leave(prose.depth - 1)
