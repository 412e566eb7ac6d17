import re
import tomllib
from pathlib import Path

import pytest

from tests.sentences import EASY, HARD

PLACES = ["disk", "log", "queue", "table", "list", "page", "file", "tree"]


def written(workspace):
    return tomllib.loads(workspace.read("readlint.toml"))


def test_it_proposes_terms_of_art_but_not_hard_habits_or_boilerplate(workspace):
    for place in PLACES:
        workspace.write(
            f"{place}.md",
            f"The compactor cleans the {place}. Compactors ostensibly utilize the {place}.",
            f"Kubernetes owns the {place}.",
            "We ran kubernetes.",
            "This page has a disclaimer.",
        )

    result = workspace.run("init")

    terms = set(written(workspace)["glossary"])
    assert result.exit_code == 0
    assert {"compactor", "Kubernetes"} <= terms
    assert terms.isdisjoint({"Compactors", "utilize", "ostensibly", "disclaimer", "the", "page"})


@pytest.mark.parametrize(("hard_count", "target"), [(2, "B1"), (20, "C1")])
def test_the_table_agrees_with_check_and_leads_to_the_target(workspace, hard_count, target):
    workspace.write("a.md", *[EASY] * 40, *[HARD] * hard_count)

    table = dict(re.findall(r"^ +([ABC][12]) +(\d+) ", workspace.run("init").stdout, re.MULTILINE))

    assert written(workspace)["target"] == target
    assert list(table) == ["A2", "B1", "B2", "C1", "C2"]
    for band, count in table.items():
        assert len(workspace.findings("--target", band)) == int(count)


def test_it_excludes_licences_and_does_not_count_them(workspace):
    for name in ("LICENSE.txt", "vendor/LICENSE-MIT.md", "CODE_OF_CONDUCT.md"):
        workspace.write(name, HARD)
    workspace.write("notice.md", EASY)

    result = workspace.run("init")

    assert "Read 1 sentence in 1 file" in result.stdout
    assert written(workspace)["exclude"] == ["CODE_OF_CONDUCT.md", "LICENSE-MIT.md", "LICENSE.txt"]
    assert workspace.checked() == ["notice.md"]


def test_choices_can_be_given_and_an_empty_folder_gets_the_default(workspace):
    Path("docs").mkdir()

    workspace.run("init")
    workspace.run("init", "docs", "--target", "grade-8", "--no-glossary")

    assert written(workspace) == {"target": "B2", "exclude": [], "glossary": []}
    assert tomllib.loads(workspace.read("docs/readlint.toml"))["target"] == "grade-8"


@pytest.mark.parametrize("name", ["readlint.toml", ".readlint.toml", "pyproject.toml"])
def test_it_never_overwrites_or_shadows_a_configuration(workspace, name):
    text = "[tool.readlint]" if name == "pyproject.toml" else "# Ours."
    workspace.write(name, text)

    assert f"{name} already configures readlint" in workspace.error("init")
    assert 'target = "B2"' in workspace.run("init", "--dry-run").stdout
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [(name, text + "\n")]
