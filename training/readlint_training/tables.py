"""Tables that read well in a terminal and paste into Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def __str__(self) -> str:
        widths = [max(map(len, column)) for column in zip(self.header, *self.rows, strict=True)]
        rule = ["-" * width for width in widths]
        lines = (
            f"| {' | '.join(map(str.ljust, row, widths))} |"
            for row in (self.header, rule, *self.rows)
        )
        return "\n\n".join(filter(None, [f"## {self.title}", "\n".join(lines), self.note])) + "\n"
