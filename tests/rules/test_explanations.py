import pytest

from readlint.rules import RULES

TANGLES = ["centre-embedding", "distant-verb", "noun-stack", "stacked-negatives"]


@pytest.mark.parametrize("name", TANGLES)
def test_a_rule_fires_on_its_own_example_and_not_on_the_rewrite(blamed, name):
    hard, easier = RULES[name].explanation.split("Hard:")[1].split("Easier:")
    assert blamed(name, " ".join(hard.replace(">", "").split()))
    for sentence in " ".join(easier.replace(">", "").split()).split(". "):
        assert blamed(name, sentence) == []


@pytest.mark.parametrize("name", TANGLES)
@pytest.mark.parametrize("text", ["", "not", "-", "not not", "the dog " * 400, "no, " * 400])
def test_a_rule_points_only_at_words_of_the_text(blamed, name, text):
    assert all(word.strip() for word in blamed(name, text))
