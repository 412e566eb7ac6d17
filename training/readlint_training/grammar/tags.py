"""Penn tags, split by word where words of one tag behave differently."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from readlint.syntax.tagset import VERBS
from readlint_training.syntax.silver import SilverSentence

_GROUPS = {
    "IN": {
        **{word: word for word in ("of", "to", "in", "for", "by", "as", "that", "than", "with")},
        "if": "if whether",
        "because": "because although though while whereas unless so once",
        "after": "after before since until",
    },
    "DT": {"the": "the", "a": "a an every another", "this": "this that", "these": "these those"},
    "NN": {
        "clause": "fact idea evidence possibility hypothesis notion belief view claim assumption "
        "conclusion observation finding sense hope chance likelihood impression doubt indication",
        "time": "time year month week day night morning evening summer winter way today yesterday "
        "tomorrow tonight",
    },
    "NNS": {"time": "times years months weeks days hours minutes"},
    "PRP": {"we": "i we they", "he": "he she", "you": "you", "it": "it"},
    "RB": {"not": "not n't", "very": "very too so quite", "however": "however thus therefore"},
    "CC": {"but": "but yet", "either": "either both neither"},
    "WDT": {"that": "that"},
    "WP": {"what": "what whatever"},
    "WRB": {"how": "how why"},
    ":": {"colon": ":", "semicolon": ";"},
    ".": {"question": "?"},
    "SYM": {"slash": "/"},
}
_AUXILIARIES = {
    "be": "be am is are was were been being 'm 're 's",
    "have": "have has had having 've 'd",
    "do": "do does did",
}
_SPLITS = {
    (tag, word): name
    for tag, groups in (_GROUPS | dict.fromkeys(VERBS, _AUXILIARIES)).items()
    for name, words in groups.items()
    for word in words.split()
}
_FRAMES = {"dobj": "object", "nsubjpass": "object", "ccomp": "clause", "xcomp": "infinitive"}
_LEAST_USES = 4


def refine(tag: str, form: str, verb_classes: Mapping[str, str]) -> str:
    """For example `IN of`, `VBD be` or `VBZ clause`. The first word is the Penn tag."""
    word = form.lower()
    split = _SPLITS.get((tag, word)) or (verb_classes.get(_stem(word)) if tag in VERBS else None)
    return f"{tag} {split}" if split else tag


def penn_tag(refined: str) -> str:
    return refined.partition(" ")[0]


def classify_verbs(sentences: Iterable[SilverSentence]) -> dict[str, str]:
    """The complement that each verb stem favours, for those that favour one."""
    uses: Counter[str] = Counter()
    frames: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        found = {
            (head, _FRAMES.get(label))
            for head, label in zip(sentence.heads, sentence.labels, strict=True)
        }
        for index, tag in enumerate(sentence.tags):
            label = sentence.labels[index]
            if tag in VERBS and label not in ("amod", "aux", "auxpass", "compound"):
                stem = _stem(sentence.forms[index].lower())
                uses[stem] += 1
                own = {frame for frame in _FRAMES.values() if (index, frame) in found}
                frames[stem].update(own | {"object"} if (tag, label) == ("VBN", "acl") else own)
    classes = {stem: _verb_class(frames[stem], count) for stem, count in uses.items()}
    return {stem: name for stem, name in classes.items() if name and uses[stem] >= _LEAST_USES}


def _verb_class(frames: Counter[str], uses: int) -> str | None:
    if frames["infinitive"] > 0.3 * uses and frames["infinitive"] >= frames["clause"]:
        return "infinitive"
    if frames["clause"] > 0.2 * uses:
        return "clause"
    if frames["object"] < 0.25 * uses:
        return "intransitive"
    return "transitive" if frames["object"] > 0.75 * uses else None


def _stem(word: str) -> str:
    """Enough to pool the regular forms of a verb."""
    for suffix in ("ing", "ed", "es", "s", "e"):
        if word.endswith(suffix) and len(word) > len(suffix) + 1:
            word = word.removesuffix(suffix)
            break
    if len(word) > 2 and word[-1] == word[-2]:
        word = word[:-1]
    return word[:-1] + "i" if word.endswith("y") else word
