"""Questions about the clauses of one parsed sentence. Tokens are named by their index."""

from readlint.syntax.parse import Parse

FINITE_TAGS = frozenset({"MD", "VBD", "VBP", "VBZ"})
AUXILIARY_LABELS = ("aux", "auxpass")
SUBJECT_LABELS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")

_NOUN_SUBJECTS = frozenset({"nsubj", "nsubjpass"})


def children(parse: Parse, head: int) -> list[int]:
    return [index for index, other in enumerate(parse.heads) if other == head and index != head]


def child(parse: Parse, head: int, *labels: str) -> int | None:
    """The first token that depends on `head` with one of these labels."""
    return next((index for index in children(parse, head) if parse.labels[index] in labels), None)


def ancestors(parse: Parse, index: int) -> list[int]:
    """The token's head, that token's head, and so on up to the root."""
    found: list[int] = []
    while (head := parse.heads[index]) != index and head not in found:
        found.append(index := head)
    return found


def subjects(parse: Parse) -> list[int]:
    """The nouns and pronouns that are the subject of a clause."""
    return [index for index, label in enumerate(parse.labels) if label in _NOUN_SUBJECTS]


def finite_verb(parse: Parse, predicate: int) -> int | None:
    """The word that carries the predicate's tense: "has" in "has been sent"."""
    auxiliary = child(parse, predicate, *AUXILIARY_LABELS)
    first = predicate if auxiliary is None else min(auxiliary, predicate)
    return first if parse.tags[first] in FINITE_TAGS else None


def count_words(parse: Parse, start: int, end: int) -> int:
    return sum(parse.starts_word[start:end])


def enclosed(forms: list[str], openers: str, closers: str) -> list[bool]:
    """Which tokens stand between a pair of marks. An unclosed pair runs to the end."""
    depth = 0
    inside = []
    for form in forms:
        if len(form) == 1:
            depth += -1 if depth and form in closers else form in openers
        inside.append(depth > 0)
    return inside
