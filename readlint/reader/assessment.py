"""What the model says about one sentence."""

from collections.abc import Sequence
from functools import cached_property

from readlint.features.sentence_features import SENTENCE_FEATURES
from readlint.levels import cefr_band
from readlint.reader.causes.choosing import find_causes, find_mild_cause
from readlint.reader.causes.evidence import Evidence
from readlint.reader.reading import Reading
from readlint.reader.results import Cause, Word
from readlint.spans import Span
from readlint.syntax.parse import Parse
from readlint.tokens.tokenizer import token_spans
from readlint.words.glossary import Glossary


class Assessment:
    """A sentence's level. The rest is worked out when it is first read."""

    def __init__(
        self, text: str, reading: Reading, index: int, spans: Sequence[Span] | None = None
    ) -> None:
        self.text = text
        self.level = reading.levels[index]
        """From 1.0 (A1) to 6.0 (C2), and beyond."""
        self.grade = reading.grades[index]
        """The approximate US school grade."""
        self.word_count = reading.word_counts[index]
        self._reading = reading
        self._index = index
        self._given_spans = spans

    def __repr__(self) -> str:
        return f"Assessment(text={self.text!r}, level={self.level:.2f}, cefr={self.cefr!r})"

    @property
    def cefr(self) -> str:
        return cefr_band(self.level)

    @property
    def glossary(self) -> Glossary:
        return self._reading.analysis.glossary

    @cached_property
    def contributions(self) -> dict[str, float]:
        """The levels that each kind of cause adds to those of a plain sentence of usual length."""
        return self._reading.contributions(self._index)

    @cached_property
    def causes(self) -> tuple[Cause, ...]:
        """At most three, largest first."""
        return find_causes(self.contributions, self._evidence())

    @cached_property
    def causes_if_hard(self) -> tuple[Cause, ...]:
        """The same, or a mild one if none stands out, so that a finding always says what to do."""
        return self.causes or find_mild_cause(self.contributions, self._evidence())

    @cached_property
    def features(self) -> dict[str, float]:
        values = self._reading.features[self._index].tolist()
        return dict(zip(SENTENCE_FEATURES, values, strict=True))

    @cached_property
    def words(self) -> tuple[Word, ...]:
        spans = self._word_spans()
        times = self._reading.word_times(self._index)
        rows = [(None, None, None)] * len(spans) if times is None else times.tolist()
        return tuple(
            Word(self.text[start:end], start, end, *row)
            for (start, end), row in zip(spans, rows, strict=True)
        )

    def timed_spans(self) -> list[tuple[int, int, int]]:
        """Each word's start, end and total time in whole ms: far cheaper to make than `words`."""
        spans, times = self._word_spans(), self._reading.word_times(self._index)
        totals = [0] * len(spans) if times is None else times[:, -1].round().astype(int).tolist()
        return [(start, end, total) for (start, end), total in zip(spans, totals, strict=True)]

    @property
    def reading_time_ms(self) -> float | None:
        times = self._reading.word_times(self._index)
        return None if times is None else float(times[:, -1].sum())

    @cached_property
    def parse(self) -> Parse:
        tokens = self._reading.tokens(self._index)
        tags, heads, labels, starts_word = self._reading.parse_columns
        forms = list(self._reading.analysis.batch.sentences[self._index])
        return Parse(forms, tags[tokens], heads[tokens], labels[tokens], starts_word[tokens])

    @cached_property
    def token_spans(self) -> Sequence[Span]:
        return self._given_spans or token_spans(self.text) or [Span(0, 0)]

    def _evidence(self) -> Evidence:
        tokens = self._reading.tokens(self._index)
        return Evidence(self._reading.analysis, tokens, self.parse, self.text, self.token_spans)

    def _word_spans(self) -> list[Span]:
        tokens, words = self._reading.tokens(self._index), self._reading.analysis.words
        spans: list[Span] = []
        flags = words.starts_word[tokens].tolist(), words.is_spoken[tokens].tolist()
        for span, starts_word, is_spoken in zip(self.token_spans, *flags, strict=True):
            if starts_word:
                spans.append(span)
            elif is_spoken:
                spans[-1] = Span(spans[-1].start, span.end)
        return spans
