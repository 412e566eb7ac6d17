"""Clauses nested two deep, so that three subjects wait for their verbs at once.

Parsers stumble on these sentences just as readers do, so the order of the word classes counts as
evidence, as well as the tree.
"""

import re
from collections import defaultdict
from typing import TYPE_CHECKING

from readlint.levels import Target
from readlint.reader.results import Cause
from readlint.rules.pointing import point_at, quoted_list
from readlint.rules.rule import Hit, Rule
from readlint.syntax.clauses import finite_verb, subjects
from readlint.syntax.parse import Parse

if TYPE_CHECKING:
    from readlint.reader.assessment import Assessment

# Each token becomes a letter, so that word order can be matched by a pattern. Taggers often
# mistake "that", so the words with a letter of their own come before the tags.
_WORDS_OF_LETTER = {
    "W": "that which who whom",
    "S": "after although as because before if once since so than though unless until when "
    "whenever where whereas whether while",
    "R": "today yesterday",
    "B": "am is are was were",
    "X": "be been being has have had do does did 're 've 'd 'm get gets got",
}
_TAGS_OF_LETTER = {
    "D": "DT PDT PRP$",
    "A": "JJ JJR JJS CD HYPH POS",
    "N": "NN NNS",
    "M": "NNP NNPS",
    "P": "PRP",
    "W": "WDT WP WP$",
    "I": "IN",
    "X": "MD",
    "V": "VB VBD VBN VBP VBZ",
    "G": "VBG",
    "R": "RB RBR RP",
    ",": ",",
}
_WORD_LETTERS = {
    form: letter
    for letter, words in _WORDS_OF_LETTER.items()
    for form in (*words.split(), *map(str.capitalize, words.split()))
}
_TAG_LETTERS = defaultdict(
    lambda: "x", {tag: letter for letter, tags in _TAGS_OF_LETTER.items() for tag in tags.split()}
)

_VERB_TAGS = frozenset({"MD", "VB", "VBD", "VBN", "VBP", "VBZ"})

_NOUN_PHRASE = r"D{0,2}+[AG]{0,4}+(?>(?:[NM]{1,3}A{1,2}){0,2}(?:M{1,4}N{0,3}|N{1,4}))"
_TAIL = rf"(?:I{_NOUN_PHRASE})?"
_LINK = r"(?:,?I?W|(?=[DP])|(?<=N)(?=M))"
_THREE_SUBJECTS = re.compile(
    rf"[,WSVR](?P<outer>{_NOUN_PHRASE}){_TAIL}{_LINK}"
    rf"(?P<middle>{_NOUN_PHRASE}){_TAIL}"
    rf"(?:{_LINK}(?P<inner>{_NOUN_PHRASE}|P){_TAIL}|,?(?P<relative>W))"
    r"(?P<verbs>R?[VXB][VXBRDANMPIG,]{1,24})"
)
# Few sentences have even this much, and it is far quicker to look for.
_TWO_LINKS = re.compile(r"[NM](?:,?I?W|[DM])[DAGNMI]{0,24}[NM](?:,?I?W|[DPM])")
_VERB_GROUP = re.compile(r"[BX][XR]*[VG]?|V")
# One of the three verbs may have been tagged as a noun: "the dog bit chased died".
_TWO_VERBS_AND_A_NOUN = re.compile(r"NNV[VX]|.V[NA][VX]|.VV[NA]")

# "The next time the file that you picked changes" opens with an adverb, not a subject.
_ADVERBIAL_NOUNS = frozenset({"day", "moment", "note", "time", "way", "week", "month", "year"})


def _check(sentence: "Assessment", target: Target) -> Hit | None:
    if sum(map(_VERB_TAGS.__contains__, sentence.parse.tags)) < 2:
        return None
    waiting = _subjects_by_word_order(sentence.parse) or _subjects_by_tree(sentence.parse)
    if not waiting:
        return None
    spans, words = point_at(sentence, [(subject, subject) for subject in waiting])
    cause = Cause(
        RULE.name,
        f"The reader must hold {quoted_list(words)} in mind before any of them gets its verb.",
        "Finish one clause before you start the next, or give each its own sentence.",
        spans,
        words,
    )
    return Hit("three clauses are open at once", (cause,))


def _subjects_by_word_order(parse: Parse) -> list[int]:
    """Three noun phrases at the start of a clause, and then three verbs."""
    by_tag = map(_TAG_LETTERS.__getitem__, parse.tags)
    letters = "".join(map(_WORD_LETTERS.get, parse.forms, by_tag))
    if not _TWO_LINKS.search(letters):
        return []
    # The comma stands for the start of the sentence, so the matches are one place late.
    for match in _THREE_SUBJECTS.finditer("," + letters):
        outer, middle = match.end("outer") - 2, match.end("middle") - 2
        is_name_with_aside = letters[outer + 1] == "M" and letters[middle + 1] == ","
        # Inline code is tagged as a noun, even where it serves as the verb.
        may_be_verb = letters[middle - 1] == "N" and not parse.forms[middle].isalpha()
        if is_name_with_aside or may_be_verb or parse.forms[outer].lower() in _ADVERBIAL_NOUNS:
            continue
        inner = max(match.end("inner"), match.end("relative")) - 2
        verbs = match["verbs"] if ",W" in match[0] else match["verbs"].partition(",")[0]
        if len(_VERB_GROUP.findall(verbs)) >= 3:
            return [outer, middle, inner]
        groups = _VERB_GROUP.sub(lambda group: "X" if group[0][-1] in "BXR" else "V", verbs)
        groups = groups.replace("R", "")
        if match["inner"] and _TWO_VERBS_AND_A_NOUN.match(letters[inner] + groups):
            return [outer, middle, inner]
        if match["inner"] and _TWO_VERBS_AND_A_NOUN.match(letters[inner - 1 : inner + 1] + groups):
            return [outer, middle, inner - 1]
    return []


def _subjects_by_tree(parse: Parse) -> list[int]:
    heads, labels = parse.heads, parse.labels
    if "relcl" not in labels or len(found := subjects(parse)) < 3:
        return []
    for outer, middle, inner in zip(found, found[1:], found[2:], strict=False):
        if not inner < heads[inner] < heads[middle] < heads[outer]:
            continue
        verbs = [finite_verb(parse, heads[subject]) for subject in (inner, middle, outer)]
        if (
            all(verb is not None and verb > inner for verb in verbs)
            and labels[heads[inner]] == "relcl"
            and labels[heads[middle]] in ("relcl", "acl")
            and outer <= heads[heads[middle]] < middle <= heads[heads[inner]] < inner
            and {"(", "--", ":", ";"}.isdisjoint(parse.forms[outer : heads[outer]])
        ):
            return [outer, middle, inner]
    return []


RULE = Rule(
    name="centre-embedding",
    summary="A clause interrupts a clause that itself interrupts another.",
    explanation="""\
Readers can keep one subject waiting while they read a clause about it. When a second clause
interrupts the first, three subjects wait at once, and most readers lose track of which verb goes
with which. The sentence can be short and use only common words, so its level may be low.

Hard:

> The report that the manager who the board hired wrote was lost.

Easier:

> The board hired a manager. The report that she wrote was lost.
""",
    severity="info",
    is_on_by_default=True,
    check=_check,
)
