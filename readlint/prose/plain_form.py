"""Undo the differences in how a file was saved, so that no reader need know of them."""

import re
from unicodedata import is_normalized, normalize

from readlint.prose.mapping import MappedText

_UNSEEN = "\ufeff\xad\u200b\u2060\x1a\x1b"
"""The byte order mark, the soft hyphen, spaces with no width, DOS's end of file, and escape."""

_VARIANT = rf"\r\n?|\x1b\[[\d;]*+m|[{_UNSEEN}]|[^\W\d_][\u0300-\u036f]{{1,8}}+"


def plain_form(source: str) -> MappedText:
    """The source with LF line ends and composed accents, and without unseen characters."""
    text = MappedText(source)
    if not any(mark in source for mark in f"\r{_UNSEEN}") and is_normalized("NFC", source):
        return text
    return text.edited((_plain(match[0]), *match.span()) for match in re.finditer(_VARIANT, source))


def _plain(variant: str) -> str:
    if variant[0] == "\r":
        return "\n"
    return "" if variant[0] in _UNSEEN else normalize("NFC", variant)
