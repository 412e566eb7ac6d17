"""`nlp.add_pipe("readlint")`: assess each sentence from the pipeline's own parse."""

from collections.abc import Callable
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.tokens import Span as SpacySpan

from readlint.errors import ReadlintError
from readlint.reader.assessment import Assessment
from readlint.reader.model import load_model
from readlint.reader.reading import Reading
from readlint.spans import Span
from readlint.syntax.tagset import LABEL_IDS, TAG_IDS
from readlint.syntax.tree import Trees
from readlint.tokens.batch import TokenBatch
from readlint.tokens.tokenizer import DASH, HYPHEN, token_form
from readlint.words.glossary import Glossary

# A Doc carries only the settings, so that it can still be saved or sent between processes. One
# that arrives that way is assessed again when it is first asked.
_SETTINGS = "readlint"
_assessments: WeakKeyDictionary[Doc, dict[tuple[int, int], Assessment]] = WeakKeyDictionary()


@Language.factory(
    "readlint",
    default_config={"model": None, "glossary": []},
    requires=["token.tag", "token.dep", "token.head"],
    assigns=["span._.readlint"],
)
def make_component(
    nlp: Language, name: str, model: str | None, glossary: list[str]
) -> Callable[[Doc], Doc]:
    return _Component(model, glossary)


class _Component:
    def __init__(self, model: str | None, glossary: list[str]) -> None:
        self._settings = {"model": model, "glossary": list(glossary)}

    def __call__(self, doc: Doc) -> Doc:
        if not (doc.has_annotation("DEP") and doc.has_annotation("TAG")):
            raise ReadlintError("readlint needs a tagger and a parser before it in the pipeline")
        doc.user_data[_SETTINGS] = self._settings
        _assessments[doc] = _assess(doc)
        return doc


def _assessment_of(span: SpacySpan) -> Assessment | None:
    """None for a span that is not a sentence, or holds only white space."""
    doc = span.doc
    if doc not in _assessments and _SETTINGS in doc.user_data:
        _assessments[doc] = _assess(doc)
    return _assessments.get(doc, {}).get((span.start_char, span.end_char))


SpacySpan.set_extension("readlint", getter=_assessment_of, force=True)


def _assess(doc: Doc) -> dict[tuple[int, int], Assessment]:
    sentences = [
        (span, kept) for span in doc.sents if (kept := [t for t in span if not t.is_space])
    ]
    if not sentences:
        return {}
    settings = doc.user_data[_SETTINGS]
    model = load_model(settings["model"] and Path(settings["model"]))
    batch = TokenBatch([list(map(_form, tokens)) for _, tokens in sentences])
    trees = _trees([token for _, tokens in sentences for token in tokens])
    analysis = model.featurizers.analyse(batch, Glossary(settings["glossary"]), trees)
    reading = Reading(model.reader, analysis)
    return {
        (span.start_char, span.end_char): Assessment(
            span.text, reading, index, [_place(token, span) for token in tokens]
        )
        for index, (span, tokens) in enumerate(sentences)
    }


def _form(token: Token) -> str:
    form = token_form(token.text)
    return DASH if form == HYPHEN and token.whitespace_ else form


def _place(token: Token, sentence: SpacySpan) -> Span:
    start = token.idx - sentence.start_char
    return Span(start, start + len(token))


def _trees(tokens: list[Token]) -> Trees:
    """The parse without its white-space tokens, whose dependents move up the tree."""
    indices = {token.i: index for index, token in enumerate(tokens)}
    heads = [next((t.i for t in token.ancestors if t.i in indices), token.i) for token in tokens]
    return Trees(
        np.array([TAG_IDS.get(token.tag_, TAG_IDS["XX"]) for token in tokens]),
        np.array([indices[head] for head in heads]),
        np.array([LABEL_IDS.get(token.dep_, LABEL_IDS["dep"]) for token in tokens]),
    )
