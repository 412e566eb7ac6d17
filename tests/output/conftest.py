import pytest

from readlint.output.formats import write_check


@pytest.fixture
def written(capsys, monkeypatch, tmp_path):
    """What `write_check` puts on standard output, without the summary."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def write(run, format, **options):
        write_check(run, format, **{"quiet": True} | options)
        return capsys.readouterr().out

    return write
