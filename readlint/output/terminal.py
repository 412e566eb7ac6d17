"""What the place that we write to can show: its colours and its width."""

import os
import shutil
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Literal, TextIO

WIDEST = 120
NARROWEST = 40

Style = Literal["strong", "faint", "margin", "good", "info", "warning", "error"]
_CODES: dict[Style, str] = {
    "strong": "1",
    "faint": "2",
    "margin": "34",
    "good": "1;32",
    "info": "1;36",
    "warning": "1;33",
    "error": "1;31",
}


@dataclass(frozen=True, slots=True)
class Terminal:
    """The defaults suit a file or a pipe."""

    has_colour: bool = False
    width: int = WIDEST

    @classmethod
    def of(cls, stream: TextIO | None) -> "Terminal":
        is_screen = is_interactive(stream)
        is_forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
        columns = shutil.get_terminal_size().columns if is_screen else WIDEST
        return cls(
            has_colour=(is_screen or is_forced) and not os.environ.get("NO_COLOR"),
            width=min(max(columns, NARROWEST), WIDEST),
        )

    def paint(self, text: str, style: Style) -> str:
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self.has_colour and text else text


def is_interactive(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def display_width(text: str) -> int:
    """The columns that printable text takes up."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


@cache
def _character_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
