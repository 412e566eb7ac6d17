"""Tell the paragraphs that are plainly not English.

Only positive signs of another language count, so terse or technical English is never dropped.
"""

import re

from readlint.prose.word_sets import word_set

_ENGLISH = word_set("""
    the and that this these those with from you your they their them it its she his our which who
    what when where why how not can cannot could should would must may been has have were does if
    or but than then there here about into only other some any each more such use used uses using
    see means called thanks
""")
_MAYBE_ENGLISH = word_set("a an in is to of on for by as at be are was will we all")
"""Other languages have these words too."""

_FOREIGN = word_set("""
    der das und ist nicht ein eine einen einem einer eines den dem des zu zum zur von mit auf sich
    auch werden wird wurde sind oder aber wenn kann nach bei aus wie sie wir ich sein kein keine nur
    noch diese dieser dieses durch haben dass als im es muss konnte

    le la les un une du de et est sont dans pour pas que qui sur avec ce cette ces il elle nous vous
    ne au aux ou mais peut votre vos leur ses sa se en lors tous doit fait

    el los las del una por para con su sus al lo como pero este esta estos puede debe hay sin sobre
    entre cuando todos ser ha y uma um em da ao nas nos seu sua pode foi mais

    di che della delle dei degli dello nel nella alla gli sono questo questa essere anche dal dalla
    sul ma si ed e

    het een van dat niet zijn voor naar wordt worden ook bij deze dit je uw te om aan geen kan moet

    och att det som inte ett har av og ikke er til af ved fra eller skal vil hvis jeg denne

    nie jest na nebo jako jsou ze od po za oraz lub dla przez czy tak aby ako ali je sa u

    bir ve bu ile olarak veya daha olan gibi ama ja ei ole ovat tai jos kun voi joka kanssa mutta
    az egy nem hogy vagy nincs nu cu este pentru sau pe

    yang dan untuk dengan tidak ini itu dari dalam akan pada atau adalah dapat ke anda jika bila
    oleh sebagai tersebut tämä että vain sekä wij zij hebben heeft kunnen ili nije koji kao biti

    lorem ipsum dolor amet consectetur adipiscing elit ut enim quis quae quod sunt nec ac
""")

_NAME_PARTICLES = word_set("da de del della den der des di du el al la le van von y")

_SURELY_ENGLISH_SPAN = 150
"""A text that has "the" once in this many characters needs no closer look."""

_WORD = re.compile(r"(?<![^\s(\"“«¿¡„])([^\W\d_][\w'’]*+)(?![./-]\w)(\s?)")
_BORROWED = re.compile(
    r"\b(?:[Dd]e (?:facto|jure|novo)|per se|et al|et cetera|en (?:route|masse)|à la|déjà vu"
    r"|café|naïve|résumé|cliché|façade|fiancé|décor|entrée|crème|purée|sauté|jalapeño|exposé)\w*"
)
_ACCENT = re.compile(r"[\xdf-\xf6\xf8-\u024f\u1e00-\u1eff]|\A(?:[cdjlns]|qu)['’][aeiou]")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1cff\u1f00-\u1fff]{2,}|([\u3040-\ud7af])")
_OTHER_LETTER = re.compile(r"[^\x00-\xbf\u2000-\u2bff\ufffc]")
_LATIN = re.compile(r"[A-Za-z]+")


def is_foreign(text: str) -> bool:
    if text.count(" the ") * _SURELY_ENGLISH_SPAN > len(text):
        return False
    has_other_letters = not text.isascii() and _OTHER_LETTER.search(text)
    if not has_other_letters and _FOREIGN.isdisjoint(text.lower().split()):
        return False
    words = _WORD.findall(_BORROWED.sub("", text))
    # Capitals mark names and acronyms, which belong to no language.
    common = [(word, space) for word, space in words if word.islower()]
    is_only_names = all(word in _NAME_PARTICLES for word, _ in common)
    if words and words[0][0].istitle():
        common.append((words[0][0].lower(), words[0][1]))
    english = sum((word in _ENGLISH) + (word in _MAYBE_ENGLISH) / 2 for word, _ in common)
    if _is_mostly_other_script(text, english):
        return True
    # A function word leads on to another. Before a comma, it is more likely a code in a list.
    signs = [word for word, space in common if (space and word in _FOREIGN) or _ACCENT.search(word)]
    is_enough = len(signs) >= max(len(words) / 8, 2 * english + 1)
    return is_enough and len(set(signs)) >= 2 and not is_only_names


def _is_mostly_other_script(text: str, english_words: float) -> bool:
    # One character of Chinese, Japanese or Korean says about as much as three letters.
    other = sum(3 if run[1] else len(run[0]) for run in _OTHER_SCRIPT.finditer(text))
    if not other:
        return False
    latin = sum(map(len, _LATIN.findall(text)))
    return other > latin * (2 if english_words >= 1 else 0.5)
