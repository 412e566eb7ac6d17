from readlint.checking.findings import Run, Skipped
from tests.sentences import EASY, HARD, OTHER_HARD

GERMAN = "Der Hund ist mit den Kindern in den Park gegangen, und sie haben dort nicht gespielt."
ONLY_HARD = ("--select", "hard-sentence", "--format", "concise")


def test_it_says_what_was_checked_and_what_was_not(cli, tmp_path):
    (tmp_path / "old.md").write_text(HARD)
    cli("baseline", "--select", "hard-sentence")
    (tmp_path / "new.md").write_text(
        f"{OTHER_HARD} {EASY}\n\n{GERMAN}\n\n<!-- readlint: ignore -->\n\n{OTHER_HARD}"
    )
    (tmp_path / "binary.md").write_bytes(b"\0")
    (tmp_path / "vendor.md").write_text(HARD)
    result = cli("check", ".", "vendor.md", "--exclude", "vendor.md", *ONLY_HARD)
    assert result.stdout.splitlines()[1:] == [
        "Checked 4 sentences in 2 files at B2: 1 warning.",
        "Not reported: 1 finding in the baseline, 1 finding silenced by comments.",
        "Skipped 1 file (excluded): vendor.md",
        "Skipped 1 paragraph not in English: new.md",
        "Could not check 1 file.",
    ]
    assert result.stderr.startswith("error: binary.md: not a text file")


def test_it_says_why_findings_do_not_fail(cli, tmp_path):
    (tmp_path / "a.md").write_text(f"{HARD} {EASY}")
    result = cli("check", "--max-hard-share", "0.5", *ONLY_HARD)
    assert result.exit_code == 0
    assert result.stdout.endswith("Within the budget for hard sentences: 1 file.\n")


def test_nothing_to_check_is_said(cli):
    assert cli("check").stdout == "Nothing to check: found no documents.\n"


def test_many_skipped_files_take_one_line(written):
    run = Run(skipped=tuple(Skipped(f"{number}.md", "excluded") for number in range(1200)))
    assert written(run, "full", quiet=False).splitlines()[1:] == [
        "Skipped 1,200 files (excluded): 0.md, 1.md, 2.md, 3.md, 4.md and 1,195 more"
    ]


def test_a_quiet_run_still_reports_what_it_could_not_read(cli):
    result = cli("check", "--quiet", "missing.md")
    assert (result.stdout, result.stderr) == ("", "error: missing.md: no such file or folder\n")


def test_a_missing_path_gives_one_line(cli):
    for command in "check", "score":
        result = cli(command, "nope.md")
        assert (result.exit_code, result.output) == (2, "error: nope.md: no such file or folder\n")
        assert cli(command, "nope.md", "--format", "json").stderr == result.output
