"""The hook, run by the real pre-commit."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
import yaml

from tests.sentences import EASY, HARD

MANIFEST = Path(__file__).parents[2] / ".pre-commit-hooks.yaml"
SEARCH_PATH = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]

pytestmark = pytest.mark.skipif(
    not shutil.which("pre-commit", path=SEARCH_PATH), reason="needs pre-commit"
)


@pytest.fixture
def run_hook(tmp_path):
    """Stage some files in a new repository, and run the hook on them."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    environment |= {"PATH": SEARCH_PATH, "PRE_COMMIT_HOME": str(tmp_path / "store")}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull}

    def run(folder, *command, check=True):
        return subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, check=check
        )

    def repository(name, files):
        folder = tmp_path / name
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(content)
        run(folder, "git", "init")
        run(folder, "git", "add", ".")
        return folder

    hooks = repository("hooks", {MANIFEST.name: MANIFEST.read_text()})
    run(hooks, "git", "-c", "user.name=test", "-c", "user.email=test@test", "commit", "-m", "Hooks")
    revision = run(hooks, "git", "rev-parse", "HEAD").stdout.strip()

    def run_hook(files, **overrides):
        # The readlint under test stands in for the one that pre-commit would download.
        hook = {"id": "readlint", "language": "system"} | overrides
        config = {"repos": [{"repo": str(hooks), "rev": revision, "hooks": [hook]}]}
        project = repository("project", files | {".pre-commit-config.yaml": yaml.dump(config)})
        return run(project, "pre-commit", "run", "--verbose", check=False)

    return run_hook


def test_a_hard_sentence_stops_the_commit_whatever_its_file_is_called(run_hook, tmp_path):
    result = run_hook({"docs/A b.MD": HARD, "--output-file=easy.md": HARD, "easy.md": EASY})
    assert result.returncode == 1
    assert "docs/A b.MD:1:1: warning hard-sentence" in result.stdout
    assert "--output-file=easy.md:1:1: warning hard-sentence" in result.stdout
    assert (tmp_path / "project" / "easy.md").read_text() == EASY


def test_it_reads_only_what_a_plain_check_reads(run_hook):
    left_out = ["vendor/a.md", "requirements.txt", ".github/template.md", "main.c", "data.json"]
    files = dict.fromkeys(left_out, HARD) | {"tool.py": f'"""{HARD}"""', "README.md": EASY}
    result = run_hook(files | {"readlint.toml": 'exclude = ["vendor"]'})
    assert result.returncode == 0
    assert "Checked 1 sentence in 1 file" in result.stdout


def test_it_takes_options_and_the_files_that_the_configuration_includes(run_hook):
    files = {"tool.py": f'"""{HARD}"""', "readlint.toml": 'include = ["*.py"]'}
    result = run_hook(files, args=["--exit-zero", "--"])
    assert result.returncode == 0
    assert "tool.py:1:4: warning hard-sentence" in result.stdout
