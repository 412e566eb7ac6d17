"""Where the output goes: files, pipes and terminals."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from readlint.output.formats import CHECK_FORMATS, SCORE_FORMATS
from tests.sentences import EASY, HARD

READLINT = [sys.executable, "-m", "readlint"]
ESCAPE = "\x1b["


@pytest.fixture(autouse=True)
def document(tmp_path):
    path = tmp_path / "a.md"
    path.write_text(f"“{HARD}”", encoding="utf-8")
    return path


def on_terminal(command, cwd, **variables):
    pty = pytest.importorskip("pty")
    inherited = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    environment = inherited | {"TERM": "xterm"} | variables
    screen, device = pty.openpty()
    shown = b""
    with subprocess.Popen(command, cwd=cwd, env=environment, stdout=device, stderr=device):
        os.close(device)
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return shown.decode()


@pytest.mark.parametrize(
    ("command", "format"),
    [("check", name) for name in CHECK_FORMATS] + [("score", name) for name in SCORE_FORMATS],
)
def test_a_file_gets_what_a_pipe_gets_and_can_be_written_again(cli, tmp_path, command, format):
    expected = cli(command, "--format", format, "--quiet").stdout
    output = tmp_path / "new" / "out.txt"
    result = cli(command, "--format", format, "-o", output, env={"FORCE_COLOR": "1"})
    assert output.read_text(encoding="utf-8") == expected
    assert result.stdout == ""
    assert "1 sentence in 1 file" in result.stderr
    assert cli(command, "--format", format, "-o", output).exit_code != 2


@pytest.mark.parametrize("command", ["check", "score", "report"])
def test_a_document_is_never_overwritten(cli, document, command):
    before = document.read_bytes()
    result = cli(command, ".", "--output-file", "a.md")
    assert result.exit_code == 2
    assert "would overwrite the document a.md" in result.stderr
    assert document.read_bytes() == before


def test_a_file_that_cannot_be_written_is_one_line(cli, tmp_path):
    result = cli("check", "--output-file", tmp_path)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"error: cannot write to {tmp_path}: ")


@pytest.mark.parametrize(("command", "code"), [("check", 1), ("score", 0)])
def test_a_closed_pipe_is_silent_and_keeps_the_exit_code(tmp_path, command, code):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*READLINT, command], cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (result.returncode, result.stderr) == (code, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_an_error(tmp_path):
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run(
            [*READLINT, "rule"], cwd=tmp_path, stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert result.returncode == 2
    assert result.stderr == b"error: cannot write to standard output: No space left on device\n"


def test_a_pipe_gets_utf8_in_any_locale_without_loading_rich(readlint):
    variables = {"PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"}
    result = readlint("check", env=variables)
    assert "“Notwithstanding" in result.stdout
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert "rich" not in imported


def test_a_terminal_gets_colour_and_its_own_width_unless_no_color_is_set(tmp_path):
    assert ESCAPE in on_terminal([*READLINT, "check"], tmp_path)
    plain = on_terminal([*READLINT, "check"], tmp_path, NO_COLOR="1", COLUMNS="50")
    assert ESCAPE not in plain
    assert 40 < max(len(line) for line in plain.splitlines() if " | " in line) <= 50


def test_colour_can_be_forced_and_no_color_wins(cli, document):
    document.write_text(EASY)
    assert ESCAPE not in cli("check").stdout
    assert ESCAPE in cli("check", env={"FORCE_COLOR": "1"}).stdout
    assert ESCAPE not in cli("check", env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_a_long_run_shows_a_bar_on_a_terminal_only(tmp_path):
    script = (
        "from readlint.output import progress; progress.QUIET_SECONDS = 0;"
        "from readlint.cli.main import main; main(['check', '--no-cache'])"
    )
    command = [sys.executable, "-c", script]
    assert "Reading" in on_terminal(command, tmp_path)
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).stderr == b""
