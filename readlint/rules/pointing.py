"""From the tokens that a rule blames to the words that the writer sees."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from readlint.spans import Span

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment


def point_at(
    sentence: "Assessment", ranges: Iterable[tuple[int, int]]
) -> tuple[tuple[Span, ...], tuple[str, ...]]:
    """The spans and texts of token ranges (first, last), widened to whole words such as "can't"."""
    tokens, forms = sentence.token_spans, sentence.parse.forms

    def is_joined(left: int) -> bool:
        if not 0 <= left < len(tokens) - 1 or tokens[left].end != tokens[left + 1].start:
            return False
        is_negated = forms[left].isalpha() and forms[left + 1].lower() in ("n't", "not")
        return is_negated or "-" in forms[left : left + 2]

    spans = []
    for first, last in ranges:
        while is_joined(first - 1):
            first -= 1
        while is_joined(last):
            last += 1
        spans.append(Span(tokens[first].start, tokens[last].end))
    return tuple(spans), tuple(sentence.text[start:end] for start, end in spans)


def quoted_list(words: Sequence[str]) -> str:
    """Two or more words, as in `"a", "b" and "c"`."""
    *others, last = (f'"{word}"' for word in words)
    return f"{', '.join(others)} and {last}"
