"""The forms of the words in the plainer-word lists, and "a" or "an" before them."""

import re
from typing import NamedTuple


class VerbForms(NamedTuple):
    base: str
    present: str
    past: str
    participle: str
    gerund: str


_IRREGULAR_VERBS = {
    base: (past, participle)
    for base, past, participle in map(
        str.split,
        (
            *("abide abided abided", "break broke broken", "bring brought brought"),
            *("build built built", "buy bought bought", "choose chose chosen", "come came come"),
            *("deal dealt dealt", "do did done", "draw drew drawn", "drink drank drunk"),
            *("dwell dwelt dwelt", "fight fought fought", "find found found", "get got got"),
            *("give gave given", "go went gone", "grow grew grown", "have had had"),
            *("hide hid hidden", "hold held held", "keep kept kept", "know knew known"),
            *("lead led led", "leave left left", "make made made", "meet met met"),
            *("overcome overcame overcome", "partake partook partaken", "pay paid paid"),
            *("put put put", "cut cut cut", "read read read", "repay repaid repaid"),
            *("run ran run", "say said said", "see saw seen", "seek sought sought"),
            *("send sent sent", "show showed shown", "shrink shrank shrunk", "speed sped sped"),
            *("spend spent spent", "split split split", "spread spread spread"),
            *("strive strove striven", "swing swung swung", "take took taken", "tell told told"),
            *("think thought thought", "understand understood understood"),
            "undertake undertook undertaken",
        ),
    )
}
# A word of one syllable doubles its last letter by rule; longer ones do so only if stressed there.
_ONE_SHORT_SYLLABLE = re.compile(r"[^aeiou]+[aeiou][^aeiouwxy]")
_STRESSED_LAST = frozenset(
    {"abhor", "commit", "compel", "concur", "confer", "extol", "occur", "permit", "prefer"}
    | {"refer", "remit", "transmit"}
)
_VOWEL_SOUND = re.compile(r"(?!eu|one\b|uni[^mn]|u[bst][aeiou])[aeiou]|honest|hour")


def verb_forms(verb: str) -> VerbForms:
    doubles = verb in _STRESSED_LAST or _ONE_SHORT_SYLLABLE.fullmatch(verb)
    stem = verb + verb[-1] if doubles else verb
    regular_past = re.sub(r"(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"
    past, participle = _IRREGULAR_VERBS.get(verb, (regular_past, regular_past))
    present = {"have": "has", "do": "does", "go": "goes"}.get(verb) or with_s(verb)
    return VerbForms(verb, present, past, participle, re.sub(r"(?<!e)e$", "", stem) + "ing")


def with_s(word: str) -> str:
    """A regular plural, or a verb after "it"."""
    if word.endswith(("s", "x", "z", "ch", "sh")) and word != "epoch":
        return word + "es"
    return word[:-1] + "ies" if word[-1] == "y" and word[-2:-1] not in "aeiou" else word + "s"


def article_for(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word.lower()) else "a"
