import pytest

import readlint
from tests.sentences import EASY, HARD, OTHER_HARD

RULES = ["hard-sentence", "unused-suppression", "invalid-suppression"]


def reported(text, markup="markdown"):
    return [found.text for found in readlint.check(text, markup, rules=RULES)]


@pytest.mark.parametrize(
    ("markup", "template"),
    [
        ("markdown", "<!-- {} -->\n{} {}"),
        ("markdown", "<!-- {} -->\n\n# Heading\n\n{}\n\n{}"),
        ("markdown", f"{EASY} <!-- {{}} --> {{}} {{}}"),
        ("markdown", f"- {EASY}\n  - <!-- {{}} -->\n    {{}}\n- {{}}"),
        ("markdown", f"1. {EASY}\n   <!-- {{}} -->\n2. {{}}\n3. {{}}"),
        ("markdown", "> <!-- {} -->\n> {}\n>\n> {}"),
        ("markdown", "| A |\n|---|\n| <!-- {} --> {} |\n| {} |"),
        ("mdx", "{{/* {} */}}\n\n{}\n\n{}"),
        ("rst", ".. {}\n\n{}\n\n{}"),
        ("rst", f"- {EASY}\n\n  .. {{}}\n\n  {{}}\n\n- {{}}"),
        ("asciidoc", "// {}\n{}\n\n{}"),
        ("html", "<ul><li><!-- {} -->{}<li>{}</ul>"),
        ("latex", "% {}\n{}\n{}"),
        ("python", 'def f():\n    # {}\n    """{}\n\n    {}\n    """\n'),
    ],
)
def test_ignore_silences_the_next_sentence_alone(markup, template):
    assert reported(template.format("readlint: ignore", HARD, OTHER_HARD), markup) == [OTHER_HARD]


@pytest.mark.parametrize(
    "directive",
    [
        "readlint: ignore[hard-sentence]",
        "readlint: ignore[noun-stack, hard-sentence] the law says it this way",
        "readlint: ignore -- the law says it this way",
        "readlint: ignore hard-sentence: legal",
        "Readlint:IGNORE",
        "readlint-ignore",
        "\n  readlint: ignore\n  A reason on its own line.\n",
    ],
)
def test_a_directive_can_be_written_in_several_ways(directive):
    assert reported(f"<!-- {directive} -->\n{HARD}") == []


@pytest.mark.parametrize(
    "text",
    [
        "<!-- readlint: ignore[noun-stack] -->",
        "<!-- readlint: ignore noun-stack -->",
        "```\n<!-- readlint: off -->\n```",
        "    <!-- readlint: off -->",
        "Write `<!-- readlint: off -->` here.",
        "<!-- readlint off by default, so turn it on -->",
        "<!-- readlint-train made this table -->",
    ],
)
def test_other_rules_code_samples_and_remarks_silence_nothing(text):
    assert reported(f"{text}\n\n{HARD}") == [HARD]


def test_off_lasts_until_on():
    text = f"<!-- readlint: off -->\n\n{HARD}\n\n{HARD}\n\n<!-- readlint: on -->\n\n{OTHER_HARD}"

    assert reported(text) == [OTHER_HARD]


def test_one_rule_can_come_back_on_early():
    text = f"<!-- readlint: off -->\n{HARD}\n\n<!-- readlint: on[hard-sentence] -->\n{OTHER_HARD}"

    assert reported(text) == [OTHER_HARD]


def test_ignore_file_works_from_anywhere():
    assert reported(f"{HARD}\n\n<!-- readlint: ignore-file[hard-sentence] -->\n{OTHER_HARD}") == []


@pytest.mark.parametrize("action", ["ignore", "off", "on", "ignore-file"])
def test_unused_comments_are_reported_on_request(action):
    comment = f"<!-- readlint: {action} -->"

    [finding] = readlint.check(f"{comment}\n{EASY}", rules=RULES)

    assert (finding.rule, finding.text, finding.level) == ("unused-suppression", comment, None)
    assert readlint.check(f"{comment}\n{EASY}") == []


@pytest.mark.parametrize(
    ("directive", "message"),
    [
        ("readlint: ignore[hard-sentense]", 'did you mean "hard-sentence"?'),
        ("readlint: ingore", 'unknown action "ingore"'),
        ("readlint-disable-next-line", "use ignore, off, on, ignore-file"),
        ("readlint: ignore[hard-sentence", "no closing bracket"),
    ],
)
def test_a_mistyped_comment_is_reported_and_silences_nothing(directive, message):
    invalid, hard = readlint.check(f"<!-- {directive} -->\n{HARD}", rules=RULES)

    assert (invalid.rule, hard.rule) == ("invalid-suppression", "hard-sentence")
    assert message in invalid.message
