"""Regular English inflection of lower-case words."""

import re

_CONSONANT_Y = re.compile(r"[^aeiou]y$")


def with_s(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def with_ed(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ied"
    return word.removesuffix("e") + "ed"


def with_ing(word: str) -> str:
    if word.endswith("ie"):
        return word[:-2] + "ying"
    return (word if word.endswith(("ee", "oe", "ye")) else word.removesuffix("e")) + "ing"
