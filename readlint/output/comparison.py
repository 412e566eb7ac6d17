"""What `readlint compare` prints: which version is easier, and why."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from readlint.levels import measured
from readlint.output.close_reading import CloseReading
from readlint.output.escaping import printable
from readlint.output.json_format import DECIMALS, VERSION, Json, level_json, sentence_json
from readlint.output.terminal import Style, Terminal
from readlint.output.text import one_line

if TYPE_CHECKING:
    from readlint.reader.comparison import Comparison

Side = Sequence[CloseReading]


def comparison_text(
    comparison: "Comparison", old: Side, new: Side, terminal: Terminal
) -> Iterator[str]:
    yield _verdict(comparison, old, new, terminal)
    for name, side in (("Old", old), ("New", new)):
        yield ""
        yield f"{terminal.paint(name, 'strong')}{_reading_time(side)}:"
        for reading in side:
            scores = measured(reading.scored, reading.file.target)
            if reading.scored.is_hard:
                scores = terminal.paint(scores, "warning")
            yield f"  {scores}  {one_line(reading.scored)}"
    if comparison.changes:
        yield ""
        yield f"{terminal.paint('What changed', 'strong')}, in levels:"
        for change in comparison.changes:
            size = f"{change.difference:+.2f}"
            painted = terminal.paint(size, "good" if change.difference < 0 else "warning")
            yield f"  {painted}  {printable(change.message)}"


def comparison_json(comparison: "Comparison", old: Side, new: Side) -> Json:
    return {
        "version": VERSION,
        "target": str(new[0].file.target),
        "verdict": comparison.verdict,
        "difference": round(comparison.difference, DECIMALS),
        "old": _side_json(old),
        "new": _side_json(new),
        "changes": [
            {
                "kind": change.kind,
                "difference": round(change.difference, DECIMALS),
                "message": change.message,
            }
            for change in comparison.changes
        ],
    }


def _verdict(comparison: "Comparison", old: Side, new: Side, terminal: Terminal) -> str:
    target = new[0].file.target
    if comparison.verdict == "same":
        verdict = terminal.paint("about the same", "strong")
    else:
        style: Style = "good" if comparison.verdict == "easier" else "error"
        size = abs(comparison.difference)
        verdict = f"{terminal.paint(comparison.verdict, style)} by {size:.2f} levels"
    before, after = (measured(_hardest(side).scored, target) for side in (old, new))
    standing = "above" if _is_hard(new) else "within"
    if _is_hard(old) and _is_hard(new):
        standing = "still above"
    return (
        f"The new version is {verdict}: from {before} to {after}, {standing} the target {target}."
    )


def _reading_time(side: Side) -> str:
    total_ms = sum(reading.assessment.reading_time_ms or 0 for reading in side)
    return f", about {total_ms / 1000:.1f} s to read" if total_ms else ""


def _side_json(side: Side) -> Json:
    return level_json(_hardest(side).scored) | {
        "is_hard": _is_hard(side),
        "sentences": [sentence_json(reading.scored) for reading in side],
    }


def _hardest(side: Side) -> CloseReading:
    return max(side, key=lambda reading: reading.scored.level)


def _is_hard(side: Side) -> bool:
    return any(reading.scored.is_hard for reading in side)
