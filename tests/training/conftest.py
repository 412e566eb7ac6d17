import pytest
from click.testing import CliRunner

from readlint_training.cli import main


@pytest.fixture
def readlint_train(tmp_path, monkeypatch):
    """Run `readlint-train` in the test's empty folder, with no corpora unless it names them."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, exit_code=0):
        environment = {"READLINT_DATA_DIR": None, "READLINT_WORK_DIR": None}
        result = CliRunner(env=environment, catch_exceptions=False).invoke(
            main, list(map(str, arguments))
        )
        assert result.exit_code == exit_code, result.output
        return result

    return run
