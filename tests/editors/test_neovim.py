import json
import shutil
import subprocess
from pathlib import Path

from tests.sentences import EASY, HARD
from tests.server.samples import FIXABLE, SOURCES

SET_UP = Path(__file__).parents[2] / "editors/neovim/readlint.lua"
SESSION = Path(__file__).with_name("neovim_session.lua")


def test_neovim_shows_a_finding_and_applies_its_fixes(program, home, project, environment):
    plugins = home / ".config/nvim/plugin"
    plugins.mkdir(parents=True)
    shutil.copy(SET_UP, plugins)
    page = project / "page.md"
    page.write_bytes(f"# Terms\r\n\r\n😀 {EASY} {FIXABLE}\r\n".encode())
    others = [name for name in SOURCES if name != "a.py"]
    for name in others:
        (project / name).write_text(SOURCES[name])

    # Without `-u`, a script would run with no plugins.
    command = [program("nvim"), "--headless", "-u", "NORC", "-l", SESSION]
    run = subprocess.run(
        [*command, page.name, *others], cwd=project, env=environment, capture_output=True
    )

    assert run.returncode == 0, run.stderr.decode()
    seen = json.loads(run.stdout)
    assert seen["opened"] == [FIXABLE]
    assert "above the target B2" in seen["hover"]
    assert seen["formats"] == {name: [HARD] for name in others}
    fixed = f"<!-- readlint: ignore[hard-sentence] --> {FIXABLE.replace('utilize', 'use')}"
    assert page.read_bytes().decode() == f"# Terms\r\n\r\n😀 {EASY} {fixed}\r\n"
