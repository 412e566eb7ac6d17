"""Everyday words of computing. Nobody who edits software docs wants to hear about them."""

from importlib.resources import files

from readlint.words.inflection import with_ed, with_ing, with_s


def software_terms() -> list[str]:
    """With their inflections, some of which are not words."""
    listed = (files(__package__) / "software_terms.txt").read_text("utf-8").split()
    return [form(term) for term in listed for form in (str, with_s, with_ed, with_ing)]
