import pytest

STACK = "airport runway safety inspection procedure"


@pytest.mark.parametrize(
    ("text", "stack"),
    [
        (f"We changed the {STACK} last year.", STACK),
        ("We read the employee performance review policy.", "employee performance review policy"),
        (
            "Customer account deletion request confirmation takes a day.",
            "Customer account deletion request confirmation",
        ),
    ],
)
def test_the_whole_stack_is_named(blamed, text, stack):
    assert blamed("noun-stack", text) == [stack]


@pytest.mark.parametrize(
    "text",
    [
        "We changed the runway safety procedure last year.",
        "She works at the New York City Police Department Training Center.",
        "We use a peer-to-peer file-sharing service.",
        "She passed the school bus driver test.",
        "We built a large scale knowledge representation system.",
        "We built an open-source document management system.",
        "We need a version control configuration guideline.",
        f"We changed the {STACK} (ARSIP) last year.",
        f'They call it the "{STACK}" here.',
        "We need paper, glue, string, tape and card.",
    ],
)
def test_names_lists_and_short_compounds_are_fine(blamed, text):
    assert blamed("noun-stack", text) == []


def test_a_glossary_term_counts_as_one_noun(blamed):
    text = f"We changed the {STACK} last year."
    assert blamed("noun-stack", text, ["runway safety inspection"]) == []
    assert blamed("noun-stack", text, ["runway"]) == [STACK]
