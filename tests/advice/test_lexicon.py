import pytest

from readlint.advice.conditions import read_condition
from readlint.advice.inflection import article_for, verb_forms
from readlint.advice.lexicon import read_entries
from readlint.syntax.tagset import TAGS
from readlint.tokens.tokenizer import tokenize

ENTRIES = list(read_entries())


def test_every_entry_is_cut_into_words_as_a_sentence_would_be():
    assert len(ENTRIES) > 500
    for entry in ENTRIES:
        assert tuple(tokenize(" ".join(entry.hard))) == entry.hard


def test_no_entry_is_listed_twice():
    keys = [(entry.word_class, entry.hard, entry.conditions) for entry in ENTRIES]
    assert len(set(keys)) == len(keys)


def test_every_condition_and_tag_is_known():
    for condition in {condition for entry in ENTRIES for condition in entry.conditions}:
        _, values, _ = read_condition(condition)
        assert {value for value in values if value.isupper()} <= set(TAGS), condition


def test_plain_words_need_no_escaping_in_any_markup():
    assert all(entry.plain.replace(" ", "").isalpha() for entry in ENTRIES)


def test_every_form_of_every_plain_verb_is_a_real_word():
    wordfreq = pytest.importorskip("wordfreq")
    verbs = {entry.plain.split()[0] for entry in ENTRIES if entry.word_class == "verb"}
    forms = {form for verb in verbs for form in verb_forms(verb)}
    assert sorted(form for form in forms if wordfreq.zipf_frequency(form, "en") < 2) == []


@pytest.mark.parametrize(
    "forms",
    [
        "use uses used used using",
        "try tries tried tried trying",
        "stop stops stopped stopped stopping",
        "fix fixes fixed fixed fixing",
        "limit limits limited limited limiting",
        "refer refers referred referred referring",
        "agree agrees agreed agreed agreeing",
        "show shows showed shown showing",
        "have has had had having",
    ],
)
def test_verb_forms(forms):
    assert " ".join(verb_forms(forms.split()[0])) == forms


@pytest.mark.parametrize(
    "phrase", ["an extra", "a useless", "a usual", "an unusual", "a uniform", "an unimportant"]
)
def test_the_article_follows_the_sound(phrase):
    article, word = phrase.split()
    assert article_for(word) == article
