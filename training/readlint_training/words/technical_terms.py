"""Everyday words of computing and maths. No editor in those fields wants to hear about them."""

from importlib.resources import files

from readlint.words.inflection import with_ed, with_ing, with_s

_LISTS = ("software_terms.txt", "maths_terms.txt")


def technical_terms() -> list[str]:
    """With their inflections, some of which are not words."""
    lists = ((files(__package__) / name).read_text("utf-8").split() for name in _LISTS)
    forms = (str, with_s, with_ed, with_ing)
    return [form(term) for terms in lists for term in terms for form in forms]
