"""Tell paragraphs that are plainly in another language."""

import re

_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u036f\u1e00-\u1fff]")
_LATIN = re.compile(r"[A-Za-z]")


def is_foreign(text: str) -> bool:
    if text.isascii() or " the " in text:
        return False
    other = len(_OTHER_SCRIPT.findall(text))
    return other > 3 and other > len(_LATIN.findall(text))
