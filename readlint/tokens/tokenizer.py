"""Cut a sentence into tokens, and give each a form that ignores how it was typed."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate

from readlint.spans import Span

CODE = "\ufffc"
"""The form of inline code, a URL, a path, an identifier or maths: one ordinary word."""

HYPHEN = "-"
DASH = "--"
QUOTE = '"'
CLITICS = frozenset({"n't", "'s", "'re", "'ve", "'ll", "'d", "'m"})

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff"
_EMOJI = "\u20e3\u231a-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\U000e0020-\U000e007f"
_LETTER = rf"[\w\u0300-\u036f{_INVISIBLE}]"
_APOSTROPHE = "['\u2019\u02bc]"
_CLITIC = rf"{_APOSTROPHE}(?i:s|re|ve|ll|d|m)\b"
_NEGATION = rf"[nN]{_APOSTROPHE}[tT]\b"
# Emoji and stray emphasis marks are not read, so they count as space.
_GAP = rf"[\s*{_INVISIBLE}{_EMOJI}]*+"
_SHORTENED = "Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Inc|Ltd|Co|Corp|Fig|Gen|Sen|Rev|etc|vs|cf|al|approx"

_ABBREVIATION = rf"(?:(?:[A-Za-z]\.){{2,6}}(?!\w)|Ph\.D\.|(?:{_SHORTENED}|[A-Z])\.(?=[\s,;:)]+\S))"
_NUMBER = r"\d++(?:[.,:/]\d++)*+"
# Every repeat is bounded or possessive, so that a long run of marks costs linear time.
_CODE_LIKE = "|".join(
    [
        rf"{CODE}++\w*+",
        r"`{1,2}[^`]{1,500}+`{1,2}",
        r"(?:[a-z]{2,16}://|www\.)[^\s<>]*[^\s<>.,;:!?)\]\"'\u2019\u201d]",
        r"\w[\w.+-]{0,63}+@\w[\w-]{0,63}+(?:\.\w[\w-]{0,63}+)++",
        r"(?<![\w/])(?:~|\.{1,2})?/[\w.-]{0,200}\w(?:/[\w.-]{0,200}\w)*+/?",
        r"(?:[A-Za-z]:|[\w%-]{1,64}+)(?:\\[\w.-]{0,200}\w)++",
        r"[^\W\d][\w-]{0,63}+(?:/[\w-]{1,64}+){1,16}+(?:(?:\.\w++)++|/(?!\w))",
        r"[a-z][\w-]{0,63}+(?:/[\w-]{1,64}+){2,}+",
        r"(?<![^\s(])--[a-z][\w-]*+(?:=\w++)?(?=[\s,.)]|$)",
        r"[^\W\d]\w*+(?:(?:\.|::)[^\W\d]\w*+)++(?:\(\))?",
        r"(?<![\w.])[.@$#][^\W\d]\w*+(?:\.\w++)*+",
        r"\w++\(\)",
    ]
)
_TOKEN = "|".join(
    [
        r"[Cc]an(?=not\b)",
        r"[A-Za-z]++(?=[\s,;]|$)",  # Most tokens stop here.
        _ABBREVIATION,
        _CODE_LIKE,
        rf"[vV]?{_NUMBER}\w*+",
        rf"[A-Za-z]{{1,8}}?(?={_NEGATION})",
        _NEGATION,
        _CLITIC + rf"(?!{_APOSTROPHE})",
        r"[A-Z](?:\+\+|#)",
        rf"{_LETTER}++(?:(?!{_CLITIC})(?:{_APOSTROPHE}|&(?=[A-Z]\b)){_LETTER}++)*+",
        r"(?<=\s)[-\u2013](?=\s)\s|-{2,}+|\.{2,}+|``|''",
        r"\S",
    ]
)
# A piece is a token with the gap before it. Pieces tile the text, so they give the offsets.
_PIECE = re.compile(rf"{_GAP}(?:{_TOKEN})")
_LEADING_GAP = re.compile(_GAP)
_TRAILING_GAP = re.compile(rf"(?<![\s*{_INVISIBLE}{_EMOJI}]){_GAP}\Z")
_IS_CODE = re.compile(rf"(?!{_ABBREVIATION}$)(?:{_CODE_LIKE}|\w*[^\W_]_+[^\W_]\w*)")
_PLAIN = str.maketrans(
    dict.fromkeys(_INVISIBLE, "")
    | dict.fromkeys("\u2018\u2019\u201a\u02bc\u2039\u203a`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", QUOTE)
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", HYPHEN)
    | dict.fromkeys("\u2014\u2015", DASH)
)


def tokenize(text: str) -> list[str]:
    """The forms of a sentence's tokens."""
    pieces = _pieces(text)
    forms = list(map(_form, pieces))
    if "'" in forms:
        _mark_single_quotes(pieces, forms)
    return forms


def token_spans(text: str) -> list[Span]:
    """Where each token of `tokenize(text)` stands in `text`."""
    pieces = _pieces(text)
    ends = accumulate(map(len, pieces))
    return [
        Span(end - to_start, end - to_end)
        for (to_start, to_end), end in zip(map(_insets, pieces), ends, strict=True)
    ]


def token_form(token: str) -> str:
    """The form of a token that another tokenizer cut."""
    forms = tokenize(token)
    return forms[0] if len(forms) == 1 and token != "'" else token.translate(_PLAIN) or token


def _pieces(text: str) -> list[str]:
    # A gap with no token after it would be scanned again from each of its characters.
    ends_plainly = text[-1:] in (".", "?", "!", ":")
    return _PIECE.findall(text if ends_plainly else _TRAILING_GAP.sub("", text))


def _without_gap(piece: str) -> str:
    return _LEADING_GAP.sub("", piece, count=1)


@lru_cache(maxsize=1 << 16)
def _insets(piece: str) -> tuple[int, int]:
    """How far before the end of a piece its token starts, and ends."""
    token = _without_gap(piece)
    return len(token), len(token) - len(token.rstrip())


@lru_cache(maxsize=1 << 16)
def _form(piece: str) -> str:
    token = _without_gap(piece)
    if token.isascii() and token.isalpha():
        return token
    if _IS_CODE.fullmatch(token):
        return CODE
    if token[-1].isspace() or token.startswith(DASH):
        return DASH
    form = unicodedata.normalize("NFKC", token.translate(_PLAIN)).strip("_ ") or token
    return QUOTE if form == "''" else form


def _mark_single_quotes(pieces: list[str], forms: list[str]) -> None:
    """Give single quotation marks the form of double ones, and leave possessives alone."""
    is_open = False
    for index, form in enumerate(forms):
        if form != "'":
            continue
        follows_word = index > 0 and len(pieces[index]) == 1 and forms[index - 1] not in "([--"
        if is_open or not (follows_word and forms[index - 1].endswith(("s", "S"))):
            forms[index] = QUOTE
            is_open = not (is_open or follows_word)
