"""Cut a block of prose into sentences."""

import re

from readlint.prose.blocks import CODE, LINE_BREAK
from readlint.prose.word_sets import LEADING_WORDS, leads_on, word_set

_LEADS_ON = word_set("""
    Mr Mrs Ms Mx Messrs Dr Drs Prof Rev Hon Fr Sen Rep Gov Gen Col Capt Lt Sgt Maj Adm Pres Mt MR
    MRS DR e.g E.g i.e I.e eg Eg ie cf Cf c.f vs Vs v viz approx Approx ca incl excl esp resp a.k.a
    w.r.t s.t P.S
""")
"""Abbreviations that never end a sentence."""

_BEFORE_NUMBER = word_set("""
    no nos fig figs eq eqs eqn sec sect ch chap vol vols p pp art para pt ver ref refs tab ext tel
    thm def ex prop pub stat reg est min max c n jan feb mar apr jun jul aug sep sept oct nov dec
""")
"""Abbreviations only when a number follows."""

_ALSO_WORDS = word_set("no No tab prop art min max ref")

_UNITS = word_set("""
    etc al ft oz lb lbs mi yd sq hr hrs mins secs yr yrs misc avg ed eds ibid dept govt tsp tbsp
""")
"""Abbreviations that end a sentence before a capital."""

_IN_NAMES = word_set("""
    al Inc Ltd Co Corp Bros Jr Sr St Ave Blvd Rd Dept Univ Assn Govt Ft Esq Calif Fla Fed Natl Intl
    Mon Tue Tues Wed Thu Thur Thurs Fri Pub Stat Reg Exec Proc Conf Trans INC LTD CO CORP
""")
"""Abbreviations that end a sentence only before a word that usually starts one."""

_TIMES = word_set("a.m p.m A.M P.M")
_AFTER_TIME = re.compile(
    r"[A-Z]{2,4}|\w+day|Eastern|Central|Mountain|Pacific|Atlantic|January|February|March|April|May"
    r"|June|July|August|September|October|November|December|Mon|Tues?|Wed|Thu|Thurs|Fri|Sat|Sun"
)
_NUMERAL = re.compile(r"[IVX]{2,}|[A-Z]\d\w*|[B-HJ-Z]")

_STARTERS = word_set("""
    A About According Additionally After Again All Also Although An And Another Any Are As At Be
    Because Before Both But By Can Check Click Consider Despite Did Do Does Don During Each Even
    Every Finally First For From Furthermore Given Have He Hence Her Here His How However I If In
    Indeed Instead Is It Its Just Later Learn Let Like Make Many Meanwhile More Moreover Most My
    Next No Not Note Notice Now On Once One Only Or Other Otherwise Our Over People Please Read
    Run Second See Several She Similarly Since So Some Still Such Suppose That The Their Then There
    Therefore These They This Those Though Thus To Today Try Two Under Unfortunately Unless Unlike
    Until Use Using We What When Where Whether Which While Who Why With Without Yes Yet You Your
    Add Almost Always Among Anyone Ask Avoid Below Besides Between Choose Consequently Currently
    Doing Either Enter Everyone Few Find Follow Get Go Keep Neither Never Nevertheless None
    Nothing Often Others Overall Perhaps Rather Recall Remember Select Send Sometimes Specifically
    Take Tell Three Typically Upon Usually Visit Whenever Whereas Within Would Write
""")
_LETTERED = word_set("""
    appendix annex exhibit schedule part section plan option type class grade level group figure
    table step phase point case team module server node drive column vitamin hepatitis series size
    press letter variable value
""")
"""A capital after one of these is a label, not an initial."""

_TAKE_A_LANGUAGE = word_set("in into to from use uses using than like")
"""After one of these, C and R are languages."""

_NAMING_MARKS = word_set("macro macros operator operators character characters sign symbol mark")
"""Before one of these, "!" or "?" is being talked about."""

_LONGEST_ABBREVIATION = 6

_MAX_ASIDE = 400
"""A bracket or quote that stays open for more characters than this was never closed."""

_SHORT_ASIDE = 80
"""A quotation any longer than this is read sentence by sentence, whatever follows it."""

_EMOJI = "\u200d\ufe0f\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff"
_STOP = re.compile(
    rf"([.!?…{LINE_BREAK}](?:(?<={LINE_BREAK})|[.!?…]*+(?:\s\.(?![\w/]|\./))*+))"
    rf"""(["'’”»)\]*_]*+(?:\[\d{{1,3}}\]|[†‡¹²³])*+)([\s{_EMOJI}]*+)"""
    rf"""(?=["'‘“«(\[¿¡*_]{{0,4}}([^\W_]{{1,20}}+|\S))"""
)
_DOTTED = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]")
_NUMBERING = r"(?:\d{1,3}(?:\.\d+)*|[a-z]|[ivx]{2,4}|[IVX]{2,4})"
_LABEL = re.compile(rf"\s*+(?:(?:{_NUMBERING}\.|\(?(?:{_NUMBERING}|[A-Z])\)|[-*•◦▪●·.,;:])\s++)?")
_ASIDE = re.compile(
    rf"\([^()]{{0,{_MAX_ASIDE}}}+\)|\[[^\[\]]{{0,{_MAX_ASIDE}}}+\]"
    rf"""|"(?<!\w")(?!\s)[^"]{{0,{_MAX_ASIDE}}}+"|“[^“”]{{0,{_MAX_ASIDE}}}+”"""
    rf"""|'(?<![\w{CODE}.]')(?!\s)(?:[^']|(?<=\w)'(?=\w)){{0,{_MAX_ASIDE}}}+'(?!\w)"""
    rf"""|‘(?:[^‘’]|(?<=\w)’(?=\w)){{0,{_MAX_ASIDE}}}+’"""
)
_LETTER = re.compile(r"[^\W\d_]")


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The range of each sentence that has a letter in it, without the space around it."""
    start, end = _after_label(text, 0), len(text.rstrip())
    stops = []
    last = start
    for stop in _STOP.finditer(text, start, end):
        if _ends_sentence(stop, text[max(last, stop.start() - 40) : stop.start()]):
            stops.append(stop)
            last = _next_start(text, stop)
    ranges = []
    for stop in _outside_asides(text, stops, end) if stops else ():
        ranges.append((start, start + len(text[start : stop.end()].rstrip())))
        start = _next_start(text, stop)
    ranges.append((start, end))
    return [found for found in ranges if _LETTER.search(text, *found)]


def _after_label(text: str, start: int) -> int:
    """A list that is typed out, as in "(a) ...", reads as one that is marked up."""
    label = _LABEL.match(text, start)
    return label.end() if label else start


def _next_start(text: str, stop: re.Match[str]) -> int:
    return _after_label(text, stop.end()) if LINE_BREAK in stop[0] else stop.end()


def _ends_sentence(stop: re.Match[str], before: str) -> bool:
    marks, closers, space, following = stop.groups()
    if not (space or marks == LINE_BREAK) or following in ",;:)]":
        return False
    is_capital = _is_capital(following)
    words = before.rsplit(maxsplit=2)
    if not words:
        return False
    if marks == LINE_BREAK:
        if LINE_BREAK in space or _after_label(stop.string, stop.end()) > stop.end():
            return True
        return not leads_on(words[-1]) and not following[0].islower()
    if marks[-1] in ".…" and marks != ".":
        return is_capital and following != "I"
    if closers and following[0].islower() and not is_capital:
        return False
    if marks != ".":
        if following in _NAMING_MARKS:
            return False
        if is_capital or closers or stop.string[stop.end()] == "(":
            return is_capital
        is_question = marks == "?" and before[-1].isalnum() and following not in ("and", "or")
        return is_question or not _is_plain_word(following)
    return _period_ends(words, following, is_closed=bool(closers))


def _period_ends(words: list[str], following: str, *, is_closed: bool) -> bool:
    """Whether a full stop between these words and the next ends a sentence."""
    word = words[-1].lstrip("\"'‘“([*_").rpartition("—")[2]
    is_capital = _is_capital(following)
    if word in _LEADS_ON or (word.isdigit() and len(words) == 1):
        return is_closed and is_capital
    if word.lower() in _BEFORE_NUMBER and word not in ("C", "N", "P"):
        if following[0].isdigit() or (word.istitle() and _NUMERAL.fullmatch(following)):
            return False
        if not is_capital:
            return word in _ALSO_WORDS and following not in LEADING_WORDS
    if word in _TIMES:
        return is_capital and not _AFTER_TIME.fullmatch(following)
    if len(word) == 1 and word.isupper():
        previous = words[-2].lower() if len(words) > 1 else ""
        is_label = previous in _LETTERED or (word in "CR" and previous in _TAKE_A_LANGUAGE)
        if following in _STARTERS or following == CODE:
            return True
        return is_label and is_capital and len(following) > 1
    if word in _IN_NAMES or ("." in word and _DOTTED.fullmatch(word)):
        return following in _STARTERS or (is_closed and is_capital)
    if word in _UNITS:
        return is_capital or following == CODE
    return following not in LEADING_WORDS or len(word) > _LONGEST_ABBREVIATION


def _is_capital(word: str) -> bool:
    """A name such as "iOS" is written as it would be at the start of a sentence."""
    return word != word.lower() and not word[0].isdigit()


def _is_plain_word(word: str) -> bool:
    """A lower-case word may start a sentence only if it could be a name, such as "npm"."""
    return word in LEADING_WORDS or word.capitalize() in _STARTERS


def _outside_asides(text: str, stops: list[re.Match[str]], end: int) -> list[re.Match[str]]:
    """Drop the stops inside brackets or quotes that the sentence goes on after."""
    asides = [aside.span() for aside in _ASIDE.finditer(text)]
    if not asides:
        return stops
    sentence_ends = {stop.end(2) for stop in stops} | {end}
    asides = [
        (first, last)
        for first, last in asides
        if last not in sentence_ends
        and (last - first <= _SHORT_ASIDE or (text[first] in "([" and text[last : last + 1] != "."))
    ]
    outside = []
    for stop in reversed(stops):
        while asides and asides[-1][0] > stop.start():
            asides.pop()
        if not asides or asides[-1][1] <= stop.end(2):
            outside.append(stop)
    return outside[::-1]
