"""What `readlint explain` prints: a sentence's level, its causes and its reading times."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from readlint.advice.rewrite import Rewrite
from readlint.checking.findings import Finding
from readlint.output.close_reading import CloseReading
from readlint.output.escaping import printable
from readlint.output.excerpt import Excerpt
from readlint.output.heat import shade
from readlint.output.json_format import VERSION, Json, cause_json, finding_json, sentence_json
from readlint.output.phrases import counted, measured_fully, rewrite_notes
from readlint.output.terminal import Style, Terminal, display_width
from readlint.prose.lines import LineIndex
from readlint.rules import hard_sentence
from readlint.spans import Span

_BARS = "▁▂▄▆█"
_STYLES: tuple[Style, ...] = ("faint", "margin", "warning", "warning", "error")


def explanation_text(readings: Sequence[CloseReading], terminal: Terminal) -> Iterator[str]:
    for index, reading in enumerate(readings):
        if index:
            yield ""
        yield _headline(reading, terminal)
        yield from _causes(reading, terminal)
        yield from _reading_times(reading, terminal)


def explanation_json(readings: Sequence[CloseReading]) -> Json:
    file = readings[0].file
    lines = LineIndex(file.source)
    return {
        "version": VERSION,
        "target": str(file.target),
        "sentences": [_sentence_json(reading, lines) for reading in readings],
    }


def _headline(reading: CloseReading, terminal: Terminal) -> str:
    scored, target = reading.scored, reading.file.target
    if scored.is_hard:
        verdict = terminal.paint(f"above the target {target}", "warning")
    elif target.is_exceeded_by(scored.level, scored.grade):
        verdict = terminal.paint("too short to count as hard", "good")
    else:
        verdict = terminal.paint(f"within the target {target}", "good")
    return f"{terminal.paint(measured_fully(scored), 'strong')}, {verdict}"


def _causes(reading: CloseReading, terminal: Terminal) -> Iterator[str]:
    excerpt = Excerpt(reading.scored, terminal)
    causes, others = reading.causes, _other_findings(reading)
    marked = [*causes, *(cause for finding in others for cause in finding.causes)]
    yield from excerpt.quote(marked, "warning" if reading.scored.is_hard else "info")
    for cause in causes:
        yield from excerpt.note(f"{cause.message} {cause.advice} (adds {cause.weight:.1f})")
    for finding in others:
        for cause in finding.causes:
            yield from excerpt.note(f"{cause.message} {cause.advice} ({finding.rule})")
    for note in rewrite_notes(_rewrites(reading), reading.file.target):
        yield from excerpt.note(note)


class _Column(NamedTuple):
    word: str
    total_ms: float
    width: int


def _reading_times(reading: CloseReading, terminal: Terminal) -> Iterator[str]:
    """Each word above a bar and its time, in as many rows as it takes."""
    total_ms = reading.assessment.reading_time_ms
    if total_ms is None:
        return
    words = counted(reading.scored.word_count, "word")
    yield ""
    yield f"Predicted reading time: {total_ms / 1000:.1f} s for {words}. In ms for each word:"
    for row in _rows(reading, terminal.width - 2):
        yield ""
        padded = (word + " " * (width - display_width(word)) for word, _, width in row)
        yield printable("  " + " ".join(padded)).rstrip()
        yield "  " + " ".join(
            terminal.paint(_BARS[shade(ms)] * width, _STYLES[shade(ms)]) for _, ms, width in row
        )
        yield "  " + " ".join(f"{ms:<{width}.0f}" for _, ms, width in row).rstrip()


def _rows(reading: CloseReading, room: int) -> list[list[_Column]]:
    rows: list[list[_Column]] = []
    used = room
    for word in reading.assessment.words:
        text, total_ms = printable(reading.shown(Span(word.start, word.end))), word.total_ms or 0
        width = max(display_width(text), len(f"{total_ms:.0f}"))
        if used + width > room:
            rows.append([])
            used = 0
        rows[-1].append(_Column(text, total_ms, width))
        used += width + 1
    return rows


def _sentence_json(reading: CloseReading, lines: LineIndex) -> Json:
    assessment = reading.assessment
    words = []
    for word in assessment.words:
        start, end = reading.sentence.source_span(Span(word.start, word.end))
        words.append(
            {
                "text": reading.file.source[start:end],
                "start": start,
                "end": end,
                "first_pass_ms": _whole(word.first_pass_ms),
                "go_past_ms": _whole(word.go_past_ms),
                "total_ms": _whole(word.total_ms),
            }
        )
    return sentence_json(reading.scored) | {
        "causes": [cause_json(cause, lines) for cause in reading.causes],
        "findings": [finding_json(finding, lines) for finding in reading.findings],
        "reading_time_ms": _whole(assessment.reading_time_ms),
        "words": words,
        "features": {name: round(value, 4) for name, value in assessment.features.items()},
    }


def _other_findings(reading: CloseReading) -> list[Finding]:
    return [finding for finding in reading.findings if finding.rule != hard_sentence.RULE.name]


def _rewrites(reading: CloseReading) -> list[Rewrite]:
    return list(dict.fromkeys(one for finding in reading.findings for one in finding.rewrites))


def _whole(milliseconds: float | None) -> int | None:
    return None if milliseconds is None else round(milliseconds)
