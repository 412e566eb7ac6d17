"""A sentence reduced to its words, which is how it is known again after an edit."""

import re
import unicodedata
from hashlib import blake2b

_WORD = re.compile(r"[^\W_]+|\ufffc")
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060"))
_STEM_LENGTH = 6
_FUNCTION_WORDS = frozenset(
    """
    \ufffc a about after all also an and any are as at be because been before being but by can
    could d did do does each for from had has have he her here his how however i if in into is it
    its ll m may might more must no not of on one only or other our re s shall she should so some
    such t than that the their them then there these they this those to up us ve was we were what
    when where whether which while who will with would you your
    """.split()  # noqa: SIM905
)


def wording(text: str) -> str:
    """The words alone: letter case, punctuation, spacing and the content of code do not count."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_UNSEEN))
    return " ".join(_WORD.findall(text.casefold()))


def content_stems(words: str) -> list[str]:
    """The starts of the words in a `wording` that say what the sentence is about."""
    content = [word for word in words.split() if word not in _FUNCTION_WORDS] or words.split()
    return [word.removesuffix("s")[:_STEM_LENGTH] for word in content]


def fingerprint(rule: str, words: str, occurrence: int) -> str:
    return blake2b(f"{rule}\n{words}\n{occurrence}".encode(), digest_size=16).hexdigest()
