import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.workspace import Workspace

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("READLINT_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(scope="session")
def data_dir():
    folder = os.environ.get("READLINT_DATA_DIR")
    if not folder or not Path(folder).is_dir():
        pytest.skip("needs the corpora: set READLINT_DATA_DIR (see `readlint-train fetch`)")
    return Path(folder).resolve()


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """An empty current folder, in which the command line runs inside the test's own process."""
    folder = tmp_path / "workspace"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return Workspace(folder)


@pytest.fixture
def readlint(tmp_path):
    """Run the command line in a process of its own, by default in the test's empty folder."""

    def run(*arguments, cwd=tmp_path, stdin="", env=None):
        return subprocess.run(
            [sys.executable, "-m", "readlint", *map(str, arguments)],
            cwd=cwd,
            input=stdin,
            env=os.environ | (env or {}),
            capture_output=True,
            encoding="utf-8",
            check=False,
        )

    return run


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Run the command line in this process, in the test's empty folder."""
    from click.testing import CliRunner

    from readlint.cli.main import main

    monkeypatch.chdir(tmp_path)
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, stdin=None, env=None):
        arguments = list(map(str, arguments))
        return CliRunner().invoke(main, arguments, input=stdin, env=env, catch_exceptions=False)

    return run
