import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlint.checking.findings import Run
from readlint.output.excerpt import MOST_ROWS, Excerpt
from readlint.output.terminal import NARROWEST, WIDEST, Terminal, display_width
from tests.output.runs import MESSAGE, file_of, finding, run_of
from tests.sentences import EASY, HARD


def test_a_full_finding_quotes_its_lines_and_marks_its_causes(written):
    sentence = "The compactor will\r\n  > evict stale segments."
    run = run_of(
        "\n" * 8 + f"Short. {sentence} More.",
        sentence,
        ["compactor", "evict"],
        path="docs/cache.md",
        swap=("evict", "drop"),
    )
    assert written(run, "full").splitlines() == [
        f"docs/cache.md:9:8: warning hard-sentence: {MESSAGE}",
        "   |",
        " 9 | The compactor will",
        "   |     ^^^^^^^^^",
        "10 | > evict stale segments.",
        "   |   ^^^^^",
        '   = Uncommon: "compactor", "evict". Be plain.',
        '   = Replace "evict" with "drop" to get B2 (level 4.3).',
        "",
    ]


def test_a_blamed_word_shows_inside_a_blamed_stretch(written):
    run = run_of("We evict the old keys.", words=["old", "the old keys"])
    assert written(run, "full").splitlines()[3] == "  |          ----^^^-----"


def test_a_concise_finding_is_one_line_with_its_main_cause(written):
    output = written(run_of("We\nevict it.", words=["evict"]), "concise")
    assert output == f'a.md:1:1: warning hard-sentence: {MESSAGE}. Uncommon: "evict".\n'


@pytest.mark.parametrize(
    ("before", "columns"),
    [("日本語 ", 7), ("cafe\u0301 ", 5), ("a\tb ", 4), ("🙂 ", 3), ("a\x1b ", 6)],
)
def test_carets_stay_under_their_word(written, before, columns):
    lines = written(run_of(f"{before}evict", words=["evict"]), "full").splitlines()
    assert lines[3] == f"  | {' ' * columns}^^^^^"


def test_a_long_line_wraps_and_keeps_its_carets(written):
    lines = written(run_of("word " * 30 + "evict it.", words=["evict"]), "full").splitlines()
    assert lines[2] == "1 | " + " ".join(["word"] * 23)
    assert lines[3:5] == ["  | " + "word " * 7 + "evict it.", "  | " + " " * 35 + "^^^^^"]


def test_an_endless_sentence_shows_only_its_ends_and_its_marks(written):
    source = "first\n" + "word\n" * 500 + "evict\n" + "word\n" * 500 + "last"
    lines = written(run_of(source, words=["evict"]), "full").splitlines()
    assert lines[2:9] == [
        "   1 | first",
        "   2 | word",
        "     | ...",
        " 502 | evict",
        "     | ^^^^^",
        "     | ...",
        "1003 | last",
    ]


@given(st.text("ab 日\t", min_size=1, max_size=MOST_ROWS * 8), st.integers(NARROWEST, WIDEST))
def test_wrapping_fits_the_width_and_loses_nothing(text, width):
    _, *rows = Excerpt(finding(text), Terminal(width=width)).quote((), "warning")
    assert all(display_width(row) <= width for row in rows)
    assert "".join("".join(row[4:].split()) for row in rows) == "".join(text.split())


def test_worst_first_orders_by_severity_then_level_across_files(written):
    source = "One. Two."
    first = file_of(source, finding(source, "One.", level=5), finding(source, "Two.", level=7))
    second = file_of(
        source,
        finding(source, "One.", level=9, severity="info"),
        finding(source, "Two.", level=6),
        path="b.md",
    )
    lines = written(Run((first, second)), "concise", worst_first=True).splitlines()
    assert [line.split(": ")[0] for line in lines] == [
        "a.md:1:6",
        "b.md:1:6",
        "a.md:1:1",
        "b.md:1:1",
    ]


def test_score_lists_each_sentence_and_marks_the_hard_one(cli, tmp_path):
    (tmp_path / "a.md").write_text(f"{EASY}\n\n{HARD}\n")
    title, header, easy, hard, _, summary = cli("score").stdout.splitlines()
    assert title == "a.md (target B2)"
    assert header.split() == ["line", "band", "level", "grade", "sentence"]
    assert easy.index(EASY) == hard.index(HARD) == header.index("sentence")
    assert ("!" in easy, "!" in hard) == (False, True)
    assert summary == "Scored 2 sentences in 1 file at B2: 1 above the target."


def test_score_puts_the_hardest_first_with_its_place(cli, tmp_path):
    (tmp_path / "a.md").write_text(f"{EASY}\n\n{HARD}\n")
    hard, easy = cli("score", "--worst-first", "--quiet").stdout.splitlines()
    assert hard.startswith("a.md:3:1: C")
    assert hard.endswith(f" ! {HARD}")
    assert easy.startswith("a.md:1:1: A")


def test_swaps_that_help_together_are_offered_once_in_text_and_singly_in_json(workspace):
    workspace.write("a.md", HARD)

    text = workspace.run("check").stdout

    [finding, *_] = workspace.json("check")["files"][0]["findings"]
    assert text.count('"forever"') == 1
    assert sum('"forever"' in rewrite["title"] for rewrite in finding["rewrites"]) == 2
