import pytest

from readlint.levels import DEFAULT_TARGET
from readlint.reader.model import load_model
from readlint.rules import RULES
from readlint.words.glossary import Glossary


@pytest.fixture
def blamed():
    """The words that a rule underlines in a sentence; none if it does not fire."""

    def check(rule, text, glossary=()):
        [sentence] = load_model().assess([text], Glossary(glossary))
        hit = RULES[rule].check(sentence, DEFAULT_TARGET)
        return [text[start:end] for start, end in hit.causes[0].spans] if hit else []

    return check
