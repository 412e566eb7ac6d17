import pytest

import readlint
from tests.sentences import EASY, HARD, OTHER_HARD


def cause_of(kind, text):
    [cause] = [cause for cause in readlint.score([text])[0].causes if cause.kind == kind]
    return cause


def test_contributions_add_up_to_the_level():
    scored = readlint.score([HARD, OTHER_HARD, "The board will review the plan in March."])
    bases = [assessment.level - sum(assessment.contributions.values()) for assessment in scored]
    assert bases == pytest.approx([bases[0]] * 3, abs=1e-4)


def test_an_easy_sentence_has_no_cause():
    assert readlint.score([EASY])[0].causes == ()


@pytest.mark.parametrize(
    "text",
    ["Then, we will discuss how that affects performance.", "We can take the new program home."],
)
def test_a_finding_at_a_low_target_still_has_a_cause(text):
    [finding] = readlint.check(text, target="A1")
    assert finding.causes
    assert all(word in text for cause in finding.causes for word in cause.words)
    assert all(cause.words and cause.advice for cause in finding.causes)


def test_the_simplest_sentences_pass_at_the_lowest_target():
    assert readlint.check("I like my cat and my dog. We can go to the zoo now.", target="A1") == []


def test_formal_words_that_are_common_count_as_density():
    text = "The authority has identified a conflict in the distribution of revenue and coverage."
    causes = {cause.kind: cause for cause in readlint.score([text])[0].causes}
    assert "uncommon-words" not in causes
    assert {"authority", "distribution"} <= set(causes["density"].words)


def test_a_formal_word_is_uncommon_alone_and_part_of_a_pile_among_others():
    assert cause_of("uncommon-words", "We do not like the constraints.").words == ("constraints",)
    pile = cause_of("density", "The stakeholders saw the constraints as a threat to compliance.")
    assert {"stakeholders", "constraints"} <= set(pile.words)


def test_a_pile_of_terms_points_to_the_glossary():
    cause = cause_of("density", "The sample contains sodium, calcium, nitrogen and hydrogen.")
    assert "glossary" in cause.advice


def test_names_are_blamed_when_nothing_else_makes_a_finding():
    text = "We met Zbigniew, Oluwaseun, Siobhan, Xiomara and Thaddeus at the park today."
    [finding] = readlint.check(text, target="A1")
    assert finding.causes[0].words == ("Zbigniew", "Oluwaseun", "Siobhan", "Xiomara", "Thaddeus")


def test_uncommon_words_are_named():
    cause = cause_of("uncommon-words", "We must ameliorate the egregious state of the road.")
    assert cause.words == ("ameliorate", "egregious")
    assert cause.message == 'Uncommon words: "ameliorate", "egregious".'


def test_a_word_is_named_once_and_a_like_word_too():
    text = "We must interdict what interposes, as the men interdicted it."
    assert len(cause_of("uncommon-words", text).words) == 2
    assert "interposes" in cause_of("uncommon-words", text).words


def test_length_points_at_a_place_to_split():
    cause = cause_of(
        "length",
        "We went down to the shop at the end of the road to buy some milk and a bag of apples, "
        "but the man there told us that we would have to come back the next day.",
    )
    assert (cause.message, cause.words) == ("The sentence has 37 words.", ("but",))


def test_distance_names_the_subject_and_its_verb():
    cause = cause_of(
        "distance",
        "The letter that the man from the bank in the town by the river sent to my mother and "
        "father after the party at the school last week was lost.",
    )
    assert cause.words == ("letter", "was")
    assert cause.message == '26 words separate "letter" from its verb "was".'


def test_distance_counts_the_words_before_the_main_verb():
    cause = cause_of(
        "distance",
        "If you send a letter about the party at the school to the man from the bank in the town "
        "by the river, we will go.",
    )
    assert cause.message == '25 words come before the main verb "go".'


def test_a_small_tangle_is_named_beside_great_length():
    text = (
        "The letter that the man from the bank in the town by the river sent to my mother and "
        "father after the party at the school last week was lost, and so we had to go back to the "
        "bank on the next day and ask the people there to write us a new one."
    )
    assert [cause.kind for cause in readlint.score([text])[0].causes][:2] == ["length", "distance"]


def test_nesting_names_a_shortened_verb_with_its_subject():
    text = "She said that he thinks that it's a dog that we found when we walked."
    cause = cause_of("nesting", text)
    assert "it's" in cause.words
    assert '"it\'s"' in cause.message


def test_nesting_names_the_verb_of_each_clause():
    cause = cause_of(
        "nesting",
        "She said that he thinks that we know that they hope that the dog that we found will stay.",
    )
    assert {"thinks", "know", "hope"} <= set(cause.words)


def test_density_marks_the_packed_phrase():
    cause = cause_of(
        "density", "We like the big new red city school bus driver safety test day plan."
    )
    assert "school bus driver safety" in cause.words[0]


def test_long_and_rare_words_take_longer_to_read():
    [assessment] = readlint.score(["We can't see a well-known jurisprudence here."])
    words = {word.text: word for word in assessment.words}
    assert list(words) == ["We", "can't", "see", "a", "well-known", "jurisprudence", "here"]
    assert words["jurisprudence"].total_ms > words["see"].total_ms > words["a"].total_ms > 0
    assert all(w.first_pass_ms <= min(w.go_past_ms, w.total_ms) for w in words.values())


def test_a_comparison_says_what_changed():
    comparison = readlint.compare("You must remit the fee today.", "You must pay the fee today.")
    assert comparison.verdict == "easier"
    assert comparison.changes[0].message == 'Its words are plainer: it drops "remit".'


def test_a_comparison_names_the_formal_words_that_it_drops():
    old = "The stakeholders saw the constraints as a threat to compliance."
    message = readlint.compare(old, "The people saw the rules as a problem.").changes[0].message
    assert message.startswith('Its words are plainer: it drops "stakeholders", "constraints"')
