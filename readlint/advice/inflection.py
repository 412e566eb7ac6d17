"""The forms of the verbs in the plainer-word lists, and "a" or "an" before a word."""

import re
from typing import NamedTuple

from readlint.words.inflection import with_ed, with_ing, with_s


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
    past, participle = _IRREGULAR_VERBS.get(verb, (with_ed(stem), with_ed(stem)))
    present = {"have": "has", "do": "does", "go": "goes"}.get(verb) or with_s(verb)
    return VerbForms(verb, present, past, participle, with_ing(stem))


def article_for(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word.lower()) else "a"
