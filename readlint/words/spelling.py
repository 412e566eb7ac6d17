"""What a token's letters say about it, before any table is asked."""

import re
import zlib
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from readlint.tokens.tokenizer import CLITICS, CODE

NUMBER = "0"
"""The one entry that all numbers share."""

SPELLING = np.dtype(
    [
        ("key", np.uint32),
        ("prefix", np.uint32),
        ("suffix", np.uint32),
        ("shape", np.uint8),
        ("letters", np.uint8),
        ("syllables", np.uint8),
        ("looks_derived", np.bool_),
    ]
)

_LONGEST_WORD = 30
_VOWEL_GROUP = re.compile(r"[aeiouy]+")
_SILENT_ENDING = re.compile(r"[aeiouy][^aeiouy]*(?:[^aeiouyl]e|[^aeiouytd]ed|[^aeiouysxzcgl]es)$")
_DERIVED = re.compile(
    r"[a-z]{5,}(?:[st]ion|ment|ness|it(?:y|ie)|ive|ous|[ci]al|[tnrm]ic|ism|ist|i[sz]e|ing|ed|ly"
    r"|[ai]ble|[ae]nc[ey]|[ao]ry|[iyo][ts]is|ia|oma|tomy|pathy|plasty|scopy|[gp]h?y)s?"
)
# These set "thylakoid" apart from "kubectl". Many names end so too, so a capital overrules them.
_SCIENTIFIC = re.compile(
    r"[a-z]{4,}(?:[ld]ic|oid|[rxnhmt]ide|[mnrpzdk]ine|[tdrng]ase|[lnrtdos]ate|[lrnt]ite|phore|vore"
    r"|cyst|[bp]last|gen|[aet]nt|[iel]an|[lr]ar|[ilt]um|[lnc]us|ae|[clrstx]in|[lni]ol|[ndm]al)s?"
    r"|(?:hyper|hypo|intra|hydro|h?a?emo|neuro|cyto|myo|sero|endo|ortho)[a-z]{4,}"
)
_LEARNED_SYLLABLES = 4


class Shape(IntEnum):
    LOWER = 0
    CAPITALISED = 1
    CAPITALS = 2
    MIXED = 3
    """Capitals or digits inside a word: `GitHub`, `utf8`."""
    NUMBER = 4
    CODE = 5
    CLITIC = 6
    MARK = 7


def spell(forms: Sequence[str]) -> NDArray[Any]:
    """One `SPELLING` record for each form."""
    return np.array(list(map(_spell, forms)), SPELLING)


def entry(form: str) -> str:
    """The vocabulary entry that a form is looked up under."""
    return NUMBER if form[0].isdigit() else form.lower()


def key(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


@lru_cache(maxsize=1 << 16)
def _spell(form: str) -> tuple[int, int, int, int, int, int, bool]:
    lower = form.lower()[:_LONGEST_WORD]
    syllables = len(_VOWEL_GROUP.findall(lower)) - bool(_SILENT_ENDING.search(lower))
    looks_learned = syllables >= _LEARNED_SYLLABLES or _SCIENTIFIC.fullmatch(lower) is not None
    return (
        key(entry(form)),
        key(lower[:3]),
        key(lower[-3:]),
        _shape(form),
        len(lower),
        max(syllables, 1),
        _DERIVED.fullmatch(lower) is not None or (looks_learned and form.islower()),
    )


def _shape(form: str) -> Shape:
    if form == CODE:
        return Shape.CODE
    if form.lower() in CLITICS:
        return Shape.CLITIC
    if not form[0].isalpha():
        return Shape.NUMBER if form[0].isalnum() else Shape.MARK
    if any(map(str.isdigit, form)):
        return Shape.MIXED
    if form.islower():
        return Shape.LOWER
    if len(form) == 1 or form[1:].islower():
        return Shape.CAPITALISED
    return Shape.CAPITALS if form.isupper() else Shape.MIXED
