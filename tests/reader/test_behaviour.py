"""How the level must respond to an edit, whatever the sentence."""

import random

import numpy as np
import pytest

import readlint
from tests.sentences import EASY, HARD

SUBJECTS = ["The team", "Our doctor", "Each new tenant", "The court", "A careful reader", "She"]
PREDICATES = [
    *("will {verb} the {adjective} {noun}", "did not {verb} any {adjective} {noun} last year"),
    "must {verb} a {adjective} {noun} before the end of the month",
    "asked us to {verb} the {noun} that was found to be {adjective} during the audit",
    "may {verb} the {adjective} {noun}, subject to the provisions of the preceding section",
]
CLAUSES = [
    *(", because it was late", " when we are at home", ", and then we can go"),
    *(", which nobody had expected", " if the regulator withholds its consent", ", as you know"),
]
RARER = {
    "verb": [
        *(("use", "utilize"), ("end", "terminate"), ("get", "procure"), ("check", "scrutinize")),
        *(("explain", "elucidate"), ("stop", "discontinue"), ("change", "amend")),
        *(("hide", "conceal"), ("buy", "purchase"), ("avoid", "eschew"), ("start", "initiate")),
    ],
    "adjective": [
        *(("big", "colossal"), ("small", "diminutive"), ("harmful", "deleterious")),
        *(("hard", "arduous"), ("old", "antiquated"), ("false", "spurious"), ("short", "terse")),
    ],
    "noun": [
        *(("house", "dwelling"), ("rule", "stipulation"), ("plan", "stratagem")),
        *(("job", "vocation"), ("payment", "remittance"), ("drug", "medication")),
    ],
}


def levels(texts):
    return np.array([assessment.level for assessment in readlint.score(texts)])


def drafts(count):
    """Templates, each with a common word and a rarer one for every slot."""
    chance = random.Random(0)
    for _ in range(count):
        template = f"{chance.choice(SUBJECTS)} {chance.choice(PREDICATES)}"
        yield chance, template, {slot: chance.choice(pairs) for slot, pairs in RARER.items()}


def assert_never_easier(pairs):
    before, after = map(levels, zip(*pairs, strict=True))
    assert np.mean(after >= before) >= 0.98
    assert (before - after).max() <= 0.1


def test_a_rarer_word_does_not_lower_the_level():
    pairs = []
    for chance, template, words in drafts(500):
        chosen = {slot: chance.choice(pair) for slot, pair in words.items()}
        slot = chance.choice(list(words))
        pairs.append([template.format(**chosen | {slot: word}) + "." for word in words[slot]])
    assert_never_easier(pairs)


def test_another_clause_does_not_lower_the_level():
    pairs = []
    for chance, template, words in drafts(500):
        text = template.format(**{slot: chance.choice(pair) for slot, pair in words.items()})
        pairs.append((f"{text}.", f"{text}{chance.choice(CLAUSES)}."))
    assert_never_easier(pairs)


def test_the_batch_does_not_change_the_level():
    texts = [
        template.format(**{slot: pair[1] for slot, pair in words.items()}) + chance.choice(CLAUSES)
        for chance, template, words in drafts(60)
    ]
    alone = np.concatenate([levels([text]) for text in texts])
    assert levels([HARD, *texts, EASY])[1:-1] == pytest.approx(alone, abs=1e-4)


@pytest.mark.parametrize(
    "variant",
    [
        "The tenant's \"final\"\n   notice isn't\r\nvalid.",
        "The tenant’s “final” notice isn’t valid.",
        "The tenant's 'final' notice isn't valid.",
        "The **tenant's** \"final\" _notice_ isn't\u00a0*valid*.",
    ],
)
def test_wrapping_quotes_and_emphasis_do_not_change_the_level(variant):
    plain, varied = levels(["The tenant's \"final\" notice isn't valid.", variant])
    assert varied == pytest.approx(plain, abs=1e-4)


@pytest.mark.parametrize(
    "name",
    [
        *("Kubernetes", "PostgreSQL", "Flask", "Xylophonix", "kubectl", "nginx", "`reticulate`"),
        *("parse_manifest", "getElementById", "x86", "3.14159", "1,234,567"),
    ],
)
@pytest.mark.parametrize("template", ["We can use {} for the job.", "{} is what we use at work."])
def test_names_identifiers_and_numbers_are_not_hard_words(template, name):
    usual, named = readlint.score([template.format("tools"), template.format(name)])
    assert named.level < usual.level + 0.1
    assert "uncommon-words" not in [cause.kind for cause in named.causes]


def test_a_rare_name_counts_for_nothing_once_it_is_in_the_glossary():
    texts = ["We can use Xylophonix for the job.", "We can use getXylophonix for the job."]
    assert [one.features["rare_name_count"] for one in readlint.score(texts)] == [1, 0]
    [known] = readlint.score(texts[:1], glossary=["Xylophonix"])
    assert known.features["rare_name_count"] == 0
    assert known.level < levels(texts)[0]


def test_a_list_of_products_is_not_hard():
    text = "It works with Kubernetes, Grafana, Nginx, Ansible, Terraform, Redis, Vitest and Deno."
    assert readlint.check(text, target="B1") == []


def test_two_shouted_words_are_still_hard():
    text = "Note that {} follows the command."
    usual, shouted = levels(
        [text.format(w) for w in ("irrevocable obliteration", "IRREVOCABLE OBLITERATION")]
    )
    assert shouted == pytest.approx(usual, abs=0.1)


def test_two_acronyms_in_a_row_are_names():
    usual, named = levels(["We scan it with Owasp Zap now.", "We scan it with OWASP ZAP now."])
    assert named == pytest.approx(usual, abs=0.05)


@pytest.mark.parametrize(
    "text",
    [
        "Deduplicating the paginated iterators keeps the tokenizer's lifecycle simple.",
        "Every invertible polynomial is injective, by the lemma.",
    ],
)
def test_everyday_words_of_computing_and_maths_are_not_hard(text):
    causes = readlint.score([text])[0].causes
    assert "uncommon-words" not in [cause.kind for cause in causes]
    assert not [cause for cause in causes if "technical words" in cause.message]


def test_capitals_do_not_turn_hard_words_into_names():
    usual, shouted = levels([HARD, HARD.upper()])
    assert shouted == pytest.approx(usual, abs=0.3)


def test_fifty_five_ordinary_words_are_too_many():
    text = (
        "When the team has finished the first version of the service, it sends a summary of the "
        "results to the agencies that paid for the research, so that their managers can decide "
        "which features to keep, which to change, and whether any further testing is required "
        "before the project is released to the public."
    )
    [finding] = readlint.check(text)
    assert finding.causes[0].kind == "length"


def test_a_line_of_twenty_thousand_words_is_hard():
    [finding] = readlint.check("the dog ran to the park and " * 2_900, markup="text")[:1]
    assert (finding.rule, finding.causes[0].kind) == ("hard-sentence", "length")
