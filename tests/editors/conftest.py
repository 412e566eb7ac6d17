"""These tests drive real editors. Plain `pytest` leaves them out: see docs/editors.md."""

import os
import shutil
import sysconfig

import pytest


@pytest.fixture(scope="session")
def program():
    def find(*names):
        found = next(filter(None, map(shutil.which, names)), None)
        return found or pytest.skip(f"needs {names[0]} on PATH")

    return find


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "home"
    folder.mkdir()
    return folder


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    folder.mkdir()
    return folder


@pytest.fixture
def environment(home):
    """A new user's, with the readlint under test first on PATH."""
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home), "PATH": path}
