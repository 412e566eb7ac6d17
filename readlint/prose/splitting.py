"""Cut a block of prose into sentences."""

import re

from readlint.prose.blocks import CODE, LINE_BREAK
from readlint.prose.word_sets import LEADING_WORDS, word_set

_TITLES = """
    mr mrs ms mx messrs dr drs prof rev hon fr sen rep gov gen col capt lt sgt maj adm pres mt
"""
_LEADS_ON = frozenset(f"{_TITLES} e.g i.e eg ie cf vs v viz approx ca incl esp resp a.k.a".split())
"""Abbreviations that never end a sentence."""

_BEFORE_NUMBER = word_set("""
    no nos fig figs eq eqs eqn sec sect ch chap vol vols p pp art para pt ver ref refs tab ex op ext
    tel thm def prop pub stat reg est min max c n jan feb mar apr jun jul aug sep sept oct nov dec
""")
_MAY_END = word_set("""
    etc al inc ltd co corp bros jr sr st ave blvd rd dept univ assn govt ft in oz lb lbs mi yd sq hr
    hrs mins secs yr yrs misc avg ed eds ibid esq ph.d mon tue tues thu thur thurs fri calif fla
""")
"""Abbreviations that end a sentence only before a word that usually starts one."""

_ALSO_WORDS = word_set("""
    in no art ref refs tab op def prop pub stat min max ed rep gen
""")
_STARTERS = word_set("""
    A After All Also Although An And Any Are As At Be Because Before Both But By Can Do Does Don
    Each Even Every Finally First For From Have He Her Here His How However I If In Instead Is It
    Its Just Let Make Many More Most My Next No Not Note Now On Once One Only Or Other Otherwise Our
    Please Read See She Since So Some Such That The Their Then There Therefore These They This Those
    Though Thus To Unless Use Using We What When Where Whether Which While Who Why With Yet You Your
""")
_MAX_ASIDE = 400
"""A bracket or quote that stays open for more characters than this was never closed."""

_CLOSERS = r"""["'’”»)\]*_]*+"""
_SILENT = r"[\s\u200b-\u200d\u2060\ufe0f\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_STOP = re.compile(
    rf"([.!?…{LINE_BREAK}](?:(?<={LINE_BREAK})|[.!?…]*+(?:\s\.(?!\w))*+))"
    rf"({_CLOSERS}(?:\[\d{{1,3}}\])*+)({_SILENT}*+)"
)
_WORD_BEFORE = re.compile(r"[\w.'’/&-]*+")
_NEXT_WORD = re.compile(rf"""["'‘“«(\[¿¡*_]*+([^\W_]++|{CODE}|\S?)""")
_DOTTED = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]")
_LABEL = re.compile(r"\(?(?:\d{1,3}(?:\.\d+)*|[A-Za-z]|[ivxIVX]{1,4})")
_ASIDE = re.compile(
    rf"\([^()]{{0,{_MAX_ASIDE}}}+\)|\[[^\[\]]{{0,{_MAX_ASIDE}}}+\]"
    rf"""|["“](?<!\w["“])(?!\s)[^"“”]{{0,{_MAX_ASIDE}}}+["”]"""
    rf"""|['‘](?<![\w{CODE}.]['‘])(?!\s)(?:[^'‘’]|(?<=\w)['’](?=\w)){{0,{_MAX_ASIDE}}}+['’](?!\w)"""
)
_LETTER = re.compile(r"[^\W\d_]")


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The range of each sentence that has a letter in it, without the space around it."""
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    stops = []
    last = start
    for stop in _STOP.finditer(text, start, end):
        if stop.end() < end and _ends_sentence(text, stop, last):
            stops.append(stop)
            last = stop.end()
    if stops and any(mark in text for mark in "(\"“[‘'"):
        stops = _outside_asides(text, stops, end)
    ranges = []
    for stop in stops:
        ranges.append((start, start + len(text[start : stop.end()].rstrip())))
        start = stop.end()
    ranges.append((start, end))
    return [found for found in ranges if _LETTER.search(text, *found)]


def _ends_sentence(text: str, stop: re.Match[str], sentence_start: int) -> bool:
    marks, closers, space = stop.groups()
    if not space and marks != LINE_BREAK:
        return False
    after = _match(_NEXT_WORD, text, stop.end())
    following = after[1]
    before = text[max(sentence_start, stop.start() - 40) : stop.start()]
    if marks == LINE_BREAK:
        words = before.split()
        is_unfinished = not words or words[-1] in LEADING_WORDS or words[-1][-1] in ",("
        return not is_unfinished and not following[:1].islower()
    if following in ",;:)]":
        return False
    is_capital = following[0].isupper()
    if marks != ".":
        if marks[-1] in ".…":
            return is_capital and following != "I"
        return is_capital or (not closers and not following[0].islower() and after[0][0] != "(")
    word = _match(_WORD_BEFORE, before[::-1], 0)[0][::-1].lstrip("'’-")
    if stop.start() - sentence_start <= 8 and _LABEL.fullmatch(before):
        return False
    if closers and following[0].islower():
        return False
    return _period_ends(word, following, is_closed=bool(closers))


def _period_ends(word: str, following: str, *, is_closed: bool) -> bool:
    """Whether a full stop between these two words ends a sentence."""
    lower = word.lower()
    is_capital = following[0].isupper()
    if lower in _LEADS_ON and (word.istitle() or lower not in _TITLES.split()) and word != "V":
        return is_closed and is_capital
    if lower in _BEFORE_NUMBER and (following[0].isdigit() or following == CODE):
        return following == CODE and word in _ALSO_WORDS
    if len(word) == 1 and word.isupper():
        return following in _STARTERS or not (is_capital or following[0].islower())
    if lower in _MAY_END or _DOTTED.fullmatch(lower):
        if word.islower() and "." not in word and lower != "al":
            return is_capital or following == CODE
        return following in _STARTERS
    return not (following[0].islower() and (lower in _BEFORE_NUMBER or following in LEADING_WORDS))


def _outside_asides(text: str, stops: list[re.Match[str]], end: int) -> list[re.Match[str]]:
    """Drop the stops inside brackets or quotes that the sentence goes on after."""
    kept = {stop.end(2) for stop in stops} | {end}
    asides = [aside.span() for aside in _ASIDE.finditer(text) if aside.end() not in kept]
    outside = []
    for stop in reversed(stops):
        while asides and asides[-1][0] > stop.start():
            asides.pop()
        if not asides or asides[-1][1] <= stop.end(2):
            outside.append(stop)
    return outside[::-1]


def _match(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str]:
    match = pattern.match(text, position)
    assert match, "these patterns match the empty string"
    return match
