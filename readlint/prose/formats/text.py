"""Plain text."""

import re

from readlint.prose.blocks import Prose

_PARAGRAPH = re.compile(r"\S.*(?:\n[^\S\n]*+\S.*)*+")


def read(prose: Prose) -> None:
    for paragraph in _PARAGRAPH.finditer(prose.source.text):
        prose.add_text(*paragraph.span())
        prose.end_block()
