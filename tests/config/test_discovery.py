import tomllib

import pytest

from tests.sentences import EASY, HARD


def settings(workspace, *arguments):
    result = workspace.run("check", "--show-settings", *arguments)
    assert result.exit_code == 0, result.stderr
    return tomllib.loads(result.stdout)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("readlint.toml", 'target = "A2"'),
        (".readlint.toml", 'target = "a2"'),
        ("pyproject.toml", '[tool.readlint]\ntarget = "A2"'),
    ],
)
def test_configuration_is_found_upward_from_the_file(workspace, name, text):
    workspace.write(f"site/{name}", text)
    workspace.write("site/docs/deep/a.md", EASY)
    workspace.write("b.md", EASY)

    files = workspace.json("check")["files"]

    assert {file["path"]: file["target"] for file in files} == {
        "b.md": "B2",
        "site/docs/deep/a.md": "A2",
    }


def test_nearest_configuration_wins_and_other_projects_files_are_passed_over(workspace):
    workspace.write("readlint.toml", 'target = "C1"', 'glossary = ["crate"]')
    workspace.write("kids/readlint.toml", 'target = "grade 4"')
    workspace.write("tool/pyproject.toml", '[project]\nname = "uses-readlint"')
    workspace.write("template/pyproject.toml", "name = {{ name }}")
    for folder in ("kids", "tool", "template"):
        workspace.write(f"{folder}/a.md", EASY)

    assert settings(workspace, "kids/a.md")["target"] == "grade-4"
    assert settings(workspace, "kids/a.md")["glossary"] == []
    assert settings(workspace, "tool/a.md")["target"] == "C1"
    assert settings(workspace, "template/a.md")["target"] == "C1"


def test_paths_start_at_the_configuration_wherever_the_command_runs(workspace, monkeypatch):
    workspace.write("readlint.toml", 'glossary-file = "words/terms.txt"', 'exclude = ["docs/old"]')
    workspace.write("words/terms.txt", "crate")
    workspace.write("docs/a.md", EASY)
    workspace.write("docs/old/b.md", EASY)
    assert workspace.checked() == ["docs/a.md"]

    monkeypatch.chdir("docs")

    assert workspace.checked() == ["a.md"]
    assert settings(workspace, "a.md")["glossary"] == ["crate"]


def test_overrides_apply_in_order_then_flags_then_front_matter(workspace):
    workspace.write(
        "readlint.toml",
        'target = "B1"\nglossary = ["crate"]',
        '[[overrides]]\nfiles = ["legal/"]\ntarget = "C1"\nglossary = ["tort"]',
        '[[overrides]]\nfiles = ["terms.*"]\ntarget = "C2"\nrules = {hard-sentence = "info"}',
    )
    for name in ("a.md", "legal/a.md", "legal/terms.md"):
        workspace.write(name, EASY)
    workspace.write("legal/page.md", "---\nreadlint:\n  target: A2\n---", EASY)

    terms = settings(workspace, "legal/terms.md")

    assert (terms["target"], terms["glossary"]) == ("C2", ["crate", "tort"])
    assert terms["rules"]["hard-sentence"] == "info"
    assert settings(workspace, "a.md")["target"] == "B1"
    assert settings(workspace, "legal/a.md")["target"] == "C1"
    assert settings(workspace, "legal/a.md", "--target", "A1")["target"] == "A1"
    assert settings(workspace, "legal/page.md", "--target", "A1")["target"] == "A2"


def test_config_flag_replaces_discovery_and_isolated_ignores_it(workspace):
    workspace.write("readlint.toml", 'target = "B1"')
    workspace.write("ci/strict.toml", 'target = "A2"')

    assert settings(workspace, "--config", "ci/strict.toml")["target"] == "A2"
    assert settings(workspace, "--isolated")["target"] == "B2"
    assert "missing.toml: cannot be read" in workspace.error("check", "--config", "missing.toml")


def test_a_chosen_configuration_has_patterns_for_files_inside_and_outside_its_folder(workspace):
    workspace.write("ci/strict.toml", 'exclude = ["docs/old/"]', 'glossary-file = "terms.txt"')
    workspace.write("ci/terms.txt", "crate")
    for name in ("docs/a.md", "docs/old/b.md", "ci/docs/old/c.md"):
        workspace.write(name, EASY)

    assert workspace.checked("--config", "ci/strict.toml") == ["docs/a.md"]
    assert settings(workspace, "docs/a.md", "--config", "ci/strict.toml")["glossary"] == ["crate"]


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ('exclude = ["b.md"]', ["a.md", "docs/c.rst"]),
        ('exclude = ["./b.md"]', ["a.md", "docs/b.md", "docs/c.rst"]),
        ('exclude = ["docs"]', ["a.md", "b.md"]),
        (r"exclude = ['docs\b.md']", ["a.md", "b.md", "docs/c.rst"]),
        ('exclude = ["*.md", "!a.md"]', ["a.md", "docs/c.rst"]),
        ('include = ["docs"]', ["docs/b.md", "docs/c.rst"]),
        ('include = ["."]', ["a.md", "b.md", "docs/b.md", "docs/c.rst"]),
        ('include = ["docs/**/*.{rst,py}"]', ["docs/c.rst", "docs/conf.py"]),
        ('include = ["README", "/a.md"]', ["README", "a.md"]),
        (
            'exclude = ["*.md"]\n[[overrides]]\nfiles = ["README"]\nmarkup = "rst"',
            ["README", "docs/c.rst"],
        ),
    ],
)
def test_patterns_pick_the_files(workspace, config, expected):
    workspace.write("readlint.toml", config)
    for name in ("README", "a.md", "b.md", "docs/b.md", "docs/c.rst", "docs/conf.py"):
        workspace.write(name, "")

    assert workspace.run("check", "--show-files").stdout.split() == expected


def test_excludes_hold_for_named_files_even_below_another_configuration(workspace):
    workspace.write("readlint.toml", 'exclude = ["vendor/"]')
    workspace.write("vendor/lib/readlint.toml", "not even TOML")
    workspace.write("vendor/lib/a.md", HARD)
    workspace.write("vendor/b.md", HARD)

    report = workspace.json("check", "vendor/lib/a.md", "vendor/b.md")

    assert report["files"] == []
    assert [skipped["reason"] for skipped in report["skipped"]] == ["excluded", "excluded"]
    assert workspace.run("check").exit_code == 0
    assert workspace.checked("vendor/b.md", "--no-force-exclude") == ["vendor/b.md"]


def test_exclude_flag_adds_to_the_configuration(workspace):
    workspace.write("readlint.toml", 'exclude = ["a.md"]')
    for name in "abcde":
        workspace.write(f"{name}.md", EASY)

    assert workspace.checked("--exclude", "b.md,c.md", "--exclude", "{d,x}.md") == ["e.md"]


def test_rules_are_chosen_and_given_a_severity(workspace):
    workspace.write("a.md", HARD)

    def severities(*arguments):
        [file] = workspace.json("check", *arguments)["files"]
        return [found["severity"] for found in file["findings"] if found["rule"] == "hard-sentence"]

    workspace.write("readlint.toml", '[rules]\nhard-sentence = "error"')
    assert severities() == ["error"]
    assert severities("--ignore", "hard-sentence") == []
    assert severities("--select", "unused-suppression") == []
    workspace.write("readlint.toml", '[rules]\nhard-sentence = "off"')
    assert severities() == []
    assert severities("--extend-select", "hard-sentence") == ["warning"]


def test_quotes_can_be_left_unscored(workspace):
    workspace.write("a.md", f"> {HARD}")
    assert workspace.findings() == [("a.md", HARD)]

    workspace.write("readlint.toml", "check-quotes = false")

    assert workspace.findings() == []
