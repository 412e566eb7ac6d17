from pathlib import Path
from textwrap import fill

import pytest

from tests.sentences import EASY, HARD, OTHER_HARD


@pytest.fixture
def repository(workspace):
    workspace.write("docs/old.md", HARD)
    workspace.write("docs/page.md", EASY)
    workspace.commit()
    workspace.git("switch", "--create", "topic")
    return workspace


def test_committed_staged_unstaged_and_untracked_changes_all_count(repository):
    repository.write("committed.md", OTHER_HARD)
    repository.commit()
    repository.write("-staged é.md", OTHER_HARD)
    repository.git("add", "--all")
    repository.write("docs/page.md", EASY, OTHER_HARD)
    repository.write("untracked.md", OTHER_HARD)

    paths = [path for path, _ in repository.findings("--diff", "main")]

    assert paths == ["-staged é.md", "committed.md", "docs/page.md", "untracked.md"]
    assert "Skipped 1 file with no changes" in repository.run("check", "--diff", "main").stdout


def test_comparison_is_with_the_merge_base_and_not_the_tip(repository):
    repository.git("switch", "main")
    repository.write("docs/old.md", EASY)
    repository.write("docs/page.md", OTHER_HARD)
    repository.commit()
    repository.git("switch", "topic")
    repository.write("docs/page.md", OTHER_HARD)

    assert repository.findings("--diff", "main") == [("docs/page.md", OTHER_HARD)]


def test_an_edit_on_the_last_line_of_a_sentence_reports_all_of_it(repository):
    start = "We went to the park and played with the dog"
    repository.write("docs/page.md", f"{start}\nall day.")
    repository.commit()
    edited = f"{start}\n{fill(HARD.lower(), 60)}"
    repository.write("docs/page.md", edited)

    assert repository.findings("--diff", "HEAD") == [("docs/page.md", edited)]


def test_it_works_from_a_subfolder_through_a_link_and_on_standard_input(repository, monkeypatch):
    repository.write("docs/old.md", HARD, OTHER_HARD)
    Path("../link").symlink_to(repository.folder)
    monkeypatch.chdir("docs")
    from_stdin = ("check", "--diff", "main", "--stdin-filename", "old.md")

    assert repository.findings("--diff", "main") == [("old.md", OTHER_HARD)]
    assert [text for _, text in repository.findings("--diff", "main", "../../link")] == [OTHER_HARD]
    assert repository.run(*from_stdin, stdin=HARD).exit_code == 0
    assert repository.run(*from_stdin, stdin=OTHER_HARD).exit_code == 1


@pytest.mark.parametrize("ref", ["origin/nowhere", "--output=stolen", "main..topic", "^main", ""])
def test_an_unknown_ref_says_what_to_do_and_is_never_an_option(repository, ref):
    error = repository.error("check", f"--diff={ref}")

    assert f'git does not know "{ref}"' in error
    assert "git fetch origin" in error
    assert sorted(path.name for path in Path().iterdir()) == [".git", "docs"]


def test_a_shallow_clone_says_what_to_do(repository, monkeypatch):
    repository.commit()
    repository.git("clone", "--depth=1", "--no-single-branch", Path.cwd().as_uri(), "../shallow")
    monkeypatch.chdir("../shallow")

    error = repository.error("check", "--diff", "origin/main")

    assert "too shallow" in error
    assert "git fetch --unshallow" in error


def test_outside_a_repository_it_says_so(workspace):
    assert "--diff needs a git repository" in workspace.error("check", "--diff", "main")


def test_it_works_in_the_hook_of_a_linked_worktree(repository, monkeypatch):
    repository.git("worktree", "add", "../linked", "main")
    monkeypatch.chdir("../linked")
    monkeypatch.setenv("GIT_DIR", str(repository.folder / ".git/worktrees/linked"))
    repository.write("../linked/docs/old.md", HARD, OTHER_HARD)

    assert repository.findings("--diff", "HEAD", "docs/old.md") == [("docs/old.md", OTHER_HARD)]


def test_a_link_to_a_file_outside_the_repository_stops_no_run(repository):
    Path("docs/link.md").symlink_to(repository.write("../outside.md", HARD))
    repository.write("docs/page.md", OTHER_HARD)

    assert repository.findings("--diff", "main") == [("docs/page.md", OTHER_HARD)]
    assert "is outside" in repository.error(
        "check", "--diff", "main", "docs/page.md", "../outside.md"
    )
