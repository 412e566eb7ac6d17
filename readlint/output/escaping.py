"""Keep document text and file names from acting on a terminal or on a CI log."""

import re

_UNSAFE = re.compile(
    # Control codes, line separators, marks that reorder text, and the bytes of a non-UTF-8 name.
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
    # CI servers obey `##[`, `##vso[` and `##teamcity[` anywhere in a log line.
    r"|#(?=#\S{0,12}\[)"
)
_OPENING_COLONS = re.compile(r"^(\s*):(?=:)")


def printable(text: str) -> str:
    """`text` as one inert line, with backslash escapes for anything else."""
    escaped = _UNSAFE.sub(_escape, text)
    # GitHub obeys a line that opens with `::`.
    return _OPENING_COLONS.sub(r"\1\\x3a", escaped) if "::" in escaped else escaped


def printable_with(text: str, marks: str) -> tuple[str, str]:
    """`text` made safe to follow a margin, and its marks, one for each code point, to match."""
    if not _UNSAFE.search(text):
        return text, marks
    widths = {match.start(): len(_escape(match)) for match in _UNSAFE.finditer(text)}
    widened = "".join(mark * widths.get(offset, 1) for offset, mark in enumerate(marks))
    return _UNSAFE.sub(_escape, text), widened


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"
