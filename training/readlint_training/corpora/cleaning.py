"""Turn a corpus's sentences back into text as people type it."""

import re

_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "\\/": "/",
    "\\*": "*",
}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
_SPACED_HYPHEN = re.compile(r"(?<=\w) - (?=\w)")
_DOUBLE_QUOTED = re.compile(r"""(?:``|''|") ?(.*?) ?(?:''|")""")
_SINGLE_QUOTED = re.compile(r"(?<!\S)[`'] (.*?) '(?!\S)")
_NEEDLESS_SPACE = re.compile(
    r" (?=[,;:!?%)\]}]|\.+(?!\w)|(?i:n't|'(?:s|re|ve|ll|d|m))\b)"
    r"|(?<=s) (?='(?!\w))|(?<=[(\[{]) |(?<=[$£€#]) (?=\d)|(?<=\b[Cc]an) (?=not\b)"
)
# The first byte of a UTF-8 sequence, read as Latin-1, whose other bytes the tokeniser dropped.
_MOJIBAKE = re.compile(r"[Â-ÅÎ-ÑØÙâ](?!\w)|(?<!\S)[Â-ï](?!\S)|\ufffd")
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")


def detokenize(text: str) -> str:
    """Undo Penn Treebank tokenisation."""
    text = _ESCAPE.sub(lambda match: _ESCAPES[match[0]], " ".join(text.split()))
    text = _SPACED_HYPHEN.sub("-", text)
    text = _DOUBLE_QUOTED.sub(r'"\1"', text).replace("`` ", '"').replace(" ''", '"')
    return _NEEDLESS_SPACE.sub("", _SINGLE_QUOTED.sub(r"'\1'", text))


def has_mojibake(text: str) -> bool:
    """Whether tokenised text was misdecoded. It has lost bytes, so it cannot be mended."""
    return not text.isascii() and _MOJIBAKE.search(text) is not None


def sentence_key(text: str) -> str:
    """Equal for two copies of a sentence, whatever their case, spacing and punctuation."""
    return _NOT_ALPHANUMERIC.sub("", text.lower())
