"""A docs team adopts readlint, step by step as in docs/getting-started.md."""

import re
import shutil
import tomllib
from pathlib import Path

import pytest

from tests.sentences import EASY, HARD, OTHER_HARD

_SPACE_BETWEEN_WORDS = re.compile(r"(?<=[a-z]{2})[ \n](?=[a-z]{2})")


@pytest.fixture(params=["made up", "rust-lang/book/src", "pallets/flask/docs"])
def repository(request, workspace):
    if request.param == "made up":
        for number in range(5):
            workspace.write(f"docs/{number}.md", *[EASY] * 20, HARD)
    else:
        source = request.getfixturevalue("data_dir") / request.param
        for page in [*source.rglob("*.md"), *source.rglob("*.rst")]:
            copy = Path("docs", page.relative_to(source))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(page, copy)
    workspace.commit()
    return workspace


def test_old_text_and_improvements_pass_and_a_new_hard_sentence_fails(repository):
    def exit_codes():
        gates = [(), ("--no-baseline", "--diff", "main")]
        return [repository.run("check", "--format", "concise", *gate).exit_code for gate in gates]

    assert repository.run("init").exit_code == 0
    assert tomllib.loads(repository.read("readlint.toml"))["target"] in ("B1", "B2", "C1")
    assert exit_codes() == [1, 0]

    assert repository.run("baseline").exit_code == 0
    repository.commit()
    repository.git("switch", "--create", "topic")
    assert exit_codes() == [0, 0]

    path, sentence = hardest_plain_sentence(repository)
    rewrapped = _SPACE_BETWEEN_WORDS.sub("\n", sentence)
    replace(path, sentence, rewrapped)
    assert exit_codes() == [0, 0]

    improved = re.sub(r"\n[a-z]{1,4}\n", "\n", rewrapped, count=1)
    replace(path, rewrapped, improved)
    assert (path, improved) in repository.findings(path, "--no-baseline")
    assert exit_codes() == [0, 0]

    renamed = f"docs/renamed{Path(path).suffix}"
    repository.git("mv", path, renamed)
    assert exit_codes() == [0, 0]

    replace(renamed, improved, f"{improved} {OTHER_HARD}")
    assert exit_codes() == [1, 1]
    assert repository.findings(renamed) == [(renamed, OTHER_HARD)]


def hardest_plain_sentence(repository):
    """One that is on unindented lines and has no markup, so that it can be wrapped anywhere."""
    _, path, text = max(
        (sentence["level"], file["path"], sentence["text"])
        for file in repository.json("score")["files"]
        for sentence in file["sentences"]
        if sentence["column"] == 1
        and re.fullmatch(r"[A-Z](?:[\w,’'-]+[ \n]){12,}\w+\.", sentence["text"])
    )
    return path, text


def replace(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    assert old != new
    Path(path).write_text(text.replace(old, new), "utf-8")
