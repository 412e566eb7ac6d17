"""Sets of words, written as plain text."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


LEADING_WORDS = word_set("""
    a an the and or but of to in on at by for from with as that which is are was were be than see
""")
"""Words that lead on to another, so that a sentence hardly ever ends with one."""


def leads_on(word: str) -> bool:
    return word in LEADING_WORDS or word[-1] in ",("
