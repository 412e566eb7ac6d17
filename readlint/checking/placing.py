"""Carry causes and rewrites from a sentence as it was read back into its source."""

from dataclasses import replace

from readlint.advice.rewrite import Rewrite
from readlint.prose.sentence import Sentence
from readlint.reader.results import Cause
from readlint.spans import Span
from readlint.tokens.tokenizer import CODE


def place_cause(cause: Cause, sentence: Sentence, source: str) -> Cause:
    spans = tuple(map(sentence.source_span, cause.spans))
    return replace(
        cause,
        message=_with_code(cause.message, cause.spans, sentence, source),
        advice=_with_code(cause.advice, cause.spans, sentence, source),
        spans=spans,
        words=tuple(source[start:end] for start, end in spans),
    )


def place_rewrite(rewrite: Rewrite, sentence: Sentence, source: str) -> Rewrite:
    from readlint.advice.placing import source_edits

    whole = (Span(0, len(sentence.text)),)
    return replace(
        rewrite,
        edits=source_edits(sentence, source, rewrite) or (),
        text=_with_code(rewrite.text, whole, sentence, source),
    )


def _with_code(text: str, quoted: tuple[Span, ...], sentence: Sentence, source: str) -> str:
    """`text`, which quotes those parts of the sentence in order, with their code put back."""
    if CODE not in text:
        return text
    places = (
        sentence.source_span(Span(offset, offset + 1))
        for span in quoted
        for offset in range(*span)
        if sentence.text[offset] == CODE
    )
    code = (" ".join(source[start:end].split()) for start, end in places)
    first, *rest = text.split(CODE)
    return first + "".join(next(code, "…") + piece for piece in rest)
