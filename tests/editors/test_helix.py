import subprocess
import time
from pathlib import Path

import pytest

from tests.sentences import EASY
from tests.server.samples import FIXABLE, SOURCES

SET_UP = Path(__file__).parents[2] / "editors/helix/languages.toml"
SETTINGS = '[language-server.readlint.config.readlint]\ntarget = "B1"\n'
PATIENCE_S = 60
ONE_WARNING = "● 1"


class Terminal:
    """A tmux server of the test's own."""

    def __init__(self, tmux, folder, environment):
        self._command = [tmux, "-u", "-S", "tmux.socket"]
        self._options = {"cwd": folder, "env": environment, "encoding": "utf-8"}

    def run(self, *arguments):
        return subprocess.check_output([*self._command, *arguments], **self._options)

    def press(self, *keys):
        self.run("send-keys", *keys)

    def wait_for(self, text, *, present=True):
        deadline = time.monotonic() + PATIENCE_S
        while (text in (screen := self.run("capture-pane", "-p"))) != present:
            assert time.monotonic() < deadline, screen
            time.sleep(0.1)


@pytest.fixture
def helix(program, home, project, environment):
    (home / ".config/helix").mkdir(parents=True)
    (home / ".config/helix/languages.toml").write_text(SET_UP.read_text() + SETTINGS)
    editor, terminal = program("hx", "helix"), Terminal(program("tmux"), project, environment)
    terminal.run("new-session", "-d", "-x", "250", "-y", "40", editor, "--")
    terminal.wait_for("[scratch]")
    yield terminal
    terminal.run("kill-server")


def test_helix_shows_a_finding_and_applies_a_fix(helix, project):
    page = project / "page.md"
    page.write_text(f"# Terms\n\n😀 {EASY} {FIXABLE}\n", encoding="utf-8")
    helix.press(":open page.md", "Enter")
    helix.wait_for(ONE_WARNING)

    helix.press("/utilize", "Enter", "Space", "k")
    helix.wait_for("s to read")
    helix.press("Escape")
    helix.wait_for("s to read", present=False)

    helix.press("Space", "a")
    helix.wait_for("Ignore this sentence")
    helix.press("Up", "Enter")
    helix.wait_for(ONE_WARNING, present=False)
    helix.press(":write", "Enter")
    helix.wait_for("written")
    ignored = f"<!-- readlint: ignore[hard-sentence] --> {FIXABLE}"
    assert page.read_text("utf-8") == f"# Terms\n\n😀 {EASY} {ignored}\n"


@pytest.mark.parametrize("name", ["a.rst", "a.tex"])
def test_helix_checks_the_other_languages_of_the_set_up(helix, project, name):
    (project / name).write_text(SOURCES[name])
    helix.press(f":open {name}", "Enter")
    helix.wait_for(ONE_WARNING)
    helix.press("]d")
    helix.wait_for("above the target B1")
