"""A baseline and a diff excuse the same changes, so each test runs with both."""

import shutil
from pathlib import Path
from textwrap import fill

import pytest

from tests.sentences import EASY, HARD, OTHER_HARD

FIRST_HALF = (
    "Notwithstanding the aforementioned stipulations, the indemnification obligations "
    "enumerated herein shall subsist in perpetuity."
)
SECOND_HALF = (
    "They are irrespective of any subsequent rescission, novation or repudiation of the "
    "underlying contractual instrument."
)
LONGER = HARD.removesuffix(".") + (
    ", whereupon the counterparty, whose fiduciary prerogatives the arbitral tribunal that "
    "adjudicated the antecedent litigation deemed unconscionable, shall expeditiously relinquish "
    "all hypothecated collateral."
)


@pytest.fixture(params=["baseline", "diff", "both"])
def remember(request, workspace):
    """Remember the documents as they are, and return a function that lists what is new."""

    def remember_now(*options):
        if request.param != "diff":
            assert workspace.run("baseline", *options).exit_code == 0
        if request.param != "baseline":
            workspace.commit()
            options += ("--diff", "main")
        return lambda *paths: workspace.findings(*options, *paths)

    return remember_now


@pytest.mark.parametrize(
    "edited",
    [
        pytest.param(fill(HARD, 30), id="rewrapped"),
        pytest.param(f"- > **{HARD}**", id="marked up"),
        pytest.param(HARD.replace(",", "").upper(), id="punctuation and case"),
        pytest.param(HARD.replace("subsist", "persist"), id="one word"),
        pytest.param(HARD.replace("herein shall", "herein will"), id="a small word"),
        pytest.param(FIRST_HALF, id="trimmed"),
        pytest.param(HARD.replace(" the ", " ").replace(" any ", " "), id="easy words cut"),
        pytest.param(f"{FIRST_HALF} {SECOND_HALF}", id="split"),
        pytest.param(
            f"{FIRST_HALF} The indemnification obligations enumerated herein survive novation.",
            id="split with the subject repeated",
        ),
    ],
)
def test_an_edit_that_makes_nothing_harder_passes(workspace, remember, edited):
    workspace.write("a.md", EASY, HARD, OTHER_HARD)
    new_findings = remember("--target", "B1")

    workspace.write("a.md", OTHER_HARD, EASY, edited)

    assert len(workspace.findings("--no-baseline", "--target", "B1")) >= 2
    assert new_findings() == []


def test_a_rewrite_in_mostly_other_words_passes_if_it_is_easier(workspace, remember):
    rewritten = (
        "Despite the earlier terms, the obligations to indemnify the customer continue for ever, "
        "even after a subsequent cancellation or replacement of the agreement."
    )
    workspace.write("a.md", HARD)
    new_findings = remember("--target", "A2")

    workspace.write("a.md", rewritten)

    assert workspace.findings("--no-baseline", "--target", "A2") == [("a.md", rewritten)]
    assert new_findings() == []


def test_a_clearly_harder_edit_fails(workspace, remember):
    workspace.write("a.md", FIRST_HALF)
    new_findings = remember()

    workspace.write("a.md", LONGER)

    assert new_findings() == [("a.md", LONGER)]


def test_an_unrelated_sentence_cannot_take_the_place_of_a_deleted_one(workspace, remember):
    workspace.write("a.md", EASY, LONGER)
    new_findings = remember()

    workspace.write("a.md", EASY, OTHER_HARD)

    assert new_findings() == [("a.md", OTHER_HARD)]


def test_a_mended_sentence_leaves_no_room_for_a_new_one_on_its_subject(workspace, remember):
    story = "The old dog and the black cat slept in the garden by the house all day"
    stranger = (
        "The old dog and the black cat necessitate a comprehensive reappraisal of the "
        "ontological presuppositions underpinning phenomenological discourse."
    )
    workspace.write("a.md", f"{story}, {LONGER.lower()}")
    new_findings = remember()

    workspace.write("a.md", stranger)
    assert new_findings() == []

    workspace.write("a.md", f"{story}.", stranger)
    assert new_findings() == [("a.md", stranger)]


@pytest.mark.parametrize("copy", [HARD, FIRST_HALF])
@pytest.mark.parametrize("name", ["a.md", "b.md"])
def test_a_copy_of_an_old_sentence_is_new(workspace, remember, name, copy):
    workspace.write("a.md", HARD, HARD)
    new_findings = remember()

    with Path(name).open("a") as file:
        file.write(f"\n{copy}\n")

    assert new_findings() == new_findings(name) == [(name, copy)]


def test_one_old_sentence_excuses_one_edit(workspace, remember):
    workspace.write("a.md", HARD)
    new_findings = remember()

    workspace.write("a.md", FIRST_HALF, FIRST_HALF)

    assert new_findings() == [("a.md", FIRST_HALF)]


def test_a_paragraph_can_move_to_another_file(workspace, remember):
    workspace.write("a.md", EASY, HARD, OTHER_HARD)
    new_findings = remember()

    workspace.write("a.md", EASY)
    workspace.write("b.rst", FIRST_HALF, OTHER_HARD)

    assert new_findings() == new_findings("b.rst") == []


@pytest.mark.parametrize("is_staged", [False, True])
def test_a_file_can_be_renamed_and_edited(workspace, remember, is_staged):
    workspace.write("old/a.md", HARD, OTHER_HARD, EASY)
    new_findings = remember()

    shutil.rmtree("old")
    workspace.write("new/b.md", HARD.replace("shall", "will"), OTHER_HARD, EASY)
    if is_staged and Path(".git").exists():
        workspace.git("add", "--all")

    assert new_findings() == new_findings("new/b.md") == []


def test_a_file_can_leave_a_link_under_its_old_name(workspace, remember):
    workspace.write("a.md", HARD)
    new_findings = remember()

    Path("a.md").rename("b.md")
    Path("a.md").symlink_to("b.md")

    assert new_findings() == []


def test_a_harmless_edit_that_tips_a_sentence_over_the_target_passes(workspace, remember):
    old, new, target = pair_astride_a_target(workspace)
    workspace.write("a.md", old)
    new_findings = remember("--target", target)

    workspace.write("a.md", new)

    assert workspace.findings("--no-baseline", "--target", target) == [("a.md", new)]
    assert new_findings() == []


def pair_astride_a_target(workspace):
    """Two sentences one word apart and of nearly one level, on the two sides of a target."""
    things = ["plan", "report", "budget", "schedule", "proposal", "timetable", "estimate", "memo"]
    verbs = ["saw", "read", "checked", "approved", "reviewed", "examined", "scrutinised", "vetoed"]
    frame = "The members of the board {} the new {} before the end of the meeting."
    workspace.write("a.md", *(frame.format(verb, thing) for verb in verbs for thing in things))
    [file] = workspace.json("score")["files"]
    return next(
        (old["text"], new["text"], f"grade-{round(old['grade'])}")
        for old in file["sentences"]
        for new in file["sentences"]
        if round(old["grade"]) < round(new["grade"] - 0.01) and new["level"] - old["level"] < 0.25
    )
