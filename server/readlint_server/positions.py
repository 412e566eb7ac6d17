"""Convert between the engine's offsets and the protocol's positions."""

from lsprotocol import types

from readlint.prose.lines import LineIndex, Units
from readlint.spans import Span


class Positions:
    """For one version of a document, in the encoding agreed with the client."""

    def __init__(self, source: str, units: Units) -> None:
        self._lines = LineIndex(source)
        self._units = units

    def position(self, offset: int) -> types.Position:
        return types.Position(**self._plain_position(offset))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(span.end))

    def plain_range(self, span: Span) -> dict[str, dict[str, int]]:
        """As JSON has it, which is several times as fast to make and to send."""
        return {"start": self._plain_position(span.start), "end": self._plain_position(span.end)}

    def first_line(self) -> Span:
        return self._lines.line_span(1)

    def offset(self, position: types.Position) -> int:
        return self._lines.offset(position.line + 1, position.character + 1, self._units)

    def span(self, range_: types.Range) -> Span:
        return Span(self.offset(range_.start), self.offset(range_.end))

    def _plain_position(self, offset: int) -> dict[str, int]:
        line, column = self._lines.position(offset, self._units)
        return {"line": line - 1, "character": column - 1}
