import pytest

from readlint.advice.rewrite import apply_edits
from readlint.checking.check import check_document
from readlint.checking.ignoring import add_to_baseline, ignoring_edit
from readlint.config.settings import Settings
from tests.sentences import EASY, HARD, OTHER_HARD

ONE_RULE = {"hard-sentence": "warning"}


def spelt_out(template):
    directive = "readlint: ignore[hard-sentence]"
    return template.replace("HARD", HARD).replace("EASY", EASY).replace("IGNORE", directive)


def first_reported(result):
    return next(one for one in result.sentences if one.span == result.findings[0].span)


@pytest.mark.parametrize(
    ("markup", "before", "after"),
    [
        ("markdown", "HARD", "<!-- IGNORE -->\nHARD"),
        ("markdown", "EASY HARD", "EASY <!-- IGNORE --> HARD"),
        ("markdown", "EASY  \nHARD", "EASY <!-- IGNORE -->  \nHARD"),
        ("markdown", "**HARD**", "<!-- IGNORE -->\n**HARD**"),
        ("markdown", "> 1. HARD\n> 2. EASY", "> 1. <!-- IGNORE -->\n>    HARD\n> 2. EASY"),
        ("markdown", "- [ ] HARD", "- [ ] <!-- IGNORE --> HARD"),
        ("markdown", "| a |\n|---|\n| HARD |", "| a |\n|---|\n| <!-- IGNORE --> HARD |"),
        ("markdown", "!!! note\n\n    HARD", "!!! note\n\n    <!-- IGNORE -->\n    HARD"),
        ("mdx", "EASY HARD", "EASY {/* IGNORE */} HARD"),
        ("html", "<p>\nHARD</p>", "<p>\n<!-- IGNORE --> HARD</p>"),
        ("latex", "  EASY HARD", "  EASY % IGNORE\n  HARD"),
        ("rst", "EASY\n\nHARD", "EASY\n\n.. IGNORE\n\nHARD"),
        ("rst", "- HARD", "- .. IGNORE\n\n  HARD"),
        ("rst", "EASY\nHARD", None),
        ("asciidoc", "* EASY\n* HARD", "* EASY\n// IGNORE\n* HARD"),
        ("asciidoc", "EASY HARD", "EASY\n// IGNORE\nHARD"),
        ("python", 'class A:\n    """HARD"""', 'class A:\n    # IGNORE\n    """HARD"""'),
        ("python", '"""EASY\n\nHARD\n"""', None),
        ("text", "HARD", None),
    ],
)
def test_the_comment_goes_where_it_does_no_harm(markup, before, after):
    result = check_document(spelt_out(before), markup, Settings(rules=ONE_RULE))
    edit = ignoring_edit(result, first_reported(result))
    assert (edit and apply_edits(result.source, [edit])) == (after and spelt_out(after))


def test_the_baseline_takes_one_sentence_at_a_time_and_keeps_the_others(tmp_path):
    settings = Settings(root=tmp_path, rules=ONE_RULE, baseline=tmp_path / "baseline")
    reported = []
    for _ in range(3):
        source = f"{HARD} {OTHER_HARD} {HARD}"
        result = check_document(source, "text", settings, path=tmp_path / "docs/a.txt")
        reported.append([finding.text for finding in result.findings])
        add_to_baseline(result, first_reported(result))
    assert reported == [[HARD, OTHER_HARD, HARD], [OTHER_HARD, HARD], [HARD]]
