"""The packaged extension in a real VS Code. Each test starts one, which is slow."""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editors.workbench import open_workbench
from tests.sentences import EASY, HARD
from tests.server.samples import FIXABLE, REPLACE

EXTENSION = Path(__file__).parents[2] / "editors/vscode"
NEEDED_BY_CODE_SERVER = ("dirname", "node", "readlink", "realpath", "sh", "uname")


@pytest.fixture(scope="session")
def package(program):
    npm = program("npm")
    if not (EXTENSION / "node_modules").exists():
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=EXTENSION, check=True)
    subprocess.run([npm, "run", "package"], cwd=EXTENSION, check=True)
    return EXTENSION / "readlint.vsix"


@pytest.fixture
def vscode(program, request):
    programs = program("code-server"), program("chromium", "chromium-browser", "google-chrome")
    return partial(open_workbench, *programs, request.getfixturevalue("package"))


@pytest.fixture
def page(project):
    file = project / "page.md"
    file.write_text(f"# Terms\n\n😀 {EASY} {FIXABLE}\n", encoding="utf-8")
    return file


def test_a_writer_sees_why_a_sentence_is_hard_and_mends_it(vscode, page, project, environment):
    with vscode(page, environment, is_trusted=True) as editor:
        keyboard, lines = editor.page.keyboard, editor.page.locator(".view-lines").first
        expect(editor.squiggles.first).to_be_visible()
        expect(editor.status).to_have_text(re.compile(r"[BC]\d · target B2"))
        expect(editor.hover("indemnify")).to_contain_text(re.compile(r"about [\d.]+ s to read"))

        editor.quick_fix("indemnify", REPLACE)
        expect(lines).to_contain_text("**use**")

        keyboard.press("ControlOrMeta+A")
        keyboard.insert_text(EASY)
        expect(editor.squiggles).to_have_count(0)
        keyboard.insert_text(f" {HARD}")
        expect(editor.squiggles.first).to_be_visible()
        editor.quick_fix("herein", "Ignore this sentence")
        expect(lines).to_contain_text("ignore[hard-sentence]")
        expect(editor.squiggles).to_have_count(0)

        keyboard.press("ControlOrMeta+Z")
        expect(editor.squiggles.first).to_be_visible()
        config = project / "readlint.toml"
        editor.quick_fix("herein", "to the glossary")
        editor.wait_until(config.exists)
        assert re.fullmatch(r'glossary = \["\w+"\]\n', config.read_text())
        config.write_text('[rules]\nhard-sentence = "off"\n')
        expect(editor.squiggles).to_have_count(0)

        editor.status.click()
        editor.pick("grade-8")
        expect(editor.status).to_have_text(re.compile(r"grade [\d.]+ · target grade-8"))
        editor.status.click()
        editor.pick("Project's target")
        expect(editor.status).to_contain_text("target B2")

        shaded = editor.page.locator('.view-overlays [class*="TextEditorDecorationType"]')
        editor.command("readlint: Toggle Reading-Time Heat Map")
        expect(shaded.first).to_be_visible()
        editor.command("readlint: Toggle Reading-Time Heat Map")
        expect(shaded).to_have_count(0)
        expect(editor.notifications.filter(has_text="readlint")).to_have_count(0)


def test_a_workspace_runs_its_own_program_only_once_it_is_trusted(
    vscode, page, project, environment
):
    readlint, runs = shutil.which("readlint", path=environment["PATH"]), project.parent / "runs"
    for name in ("named", ".venv/bin/readlint"):
        script = project / name
        script.parent.mkdir(parents=True, exist_ok=True)
        script.write_text(f"#!/bin/sh\necho {name} >> '{runs}'\nexec '{readlint}' \"$@\"\n")
        script.chmod(0o755)
    (project / ".vscode").mkdir()
    (project / ".vscode/settings.json").write_text(json.dumps({"readlint.path": "./named"}))
    environment["PATH"] = f"{project}/.venv/bin{os.pathsep}{environment['PATH']}"

    with vscode(page, environment, is_trusted=False) as editor:
        expect(editor.squiggles.first).to_be_visible()
        assert not runs.exists()

        editor.command("Workspaces: Manage Workspace Trust")
        editor.page.get_by_role("button", name="Trust", exact=True).click()
        editor.wait_until(runs.exists)
        editor.command("readlint: Restart Server")
        editor.wait_until(lambda: runs.read_text().count("\n") > 1)
        assert set(runs.read_text().split()) == {"named"}


def test_with_no_server_one_click_installs_one(vscode, program, page, home, environment):
    """This one downloads readlint's libraries."""
    tools = home / "bin"
    tools.mkdir()
    for name in NEEDED_BY_CODE_SERVER:
        (tools / name).symlink_to(program(name))

    with vscode(page, environment | {"PATH": str(tools)}, is_trusted=True) as editor:
        install = editor.notifications.get_by_role("button", name="Install", exact=True)
        install.click()
        expect(editor.notifications.filter(has_text="first get uv, or Python")).to_be_visible()

        (tools / "python3").symlink_to(Path(sys.executable).resolve())
        editor.status.click()
        install.click()
        expect(editor.squiggles.first).to_be_visible(timeout=600_000)
