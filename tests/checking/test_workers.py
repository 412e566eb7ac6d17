import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from readlint.checking import workers
from tests.sentences import EASY, HARD, OTHER_HARD

STALLED_RUN = """
import signal, sys
from readlint.checking import workers
from readlint.cli import running
from readlint.cli.main import main
from contextlib import nullcontext

def stall(done, total):
    if done:
        print(len(__import__("multiprocessing").active_children()), flush=True)
        sys.stdin.read()

# A shell starts its background jobs with Ctrl-C ignored, and their children inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
workers.BATCH_CHARACTERS = 100
running.show_progress = lambda quiet: nullcontext(stall)
main(["check", "--jobs", "2"])
"""


@pytest.fixture
def documents(workspace):
    workspace.write("readlint.toml", '[[overrides]]\nfiles = ["3.md"]\ntarget = "A1"')
    for number in range(6):
        workspace.write(f"{number}.md", HARD, f"It had {number} parts.", OTHER_HARD, EASY)
    workspace.write("2.md", "---\nreadlint: 7\n---")
    return workspace


@pytest.mark.parametrize("method", sorted({"spawn", multiprocessing.get_all_start_methods()[0]}))
def test_results_do_not_depend_on_the_number_of_jobs(documents, monkeypatch, method):
    monkeypatch.setattr(workers, "BATCH_CHARACTERS", 300)
    alone = documents.json("check", "--no-cache", "--jobs", "1")
    before = os.times().children_user
    multiprocessing.set_start_method(method, force=True)
    try:
        shared = documents.json("check", "--no-cache", "--jobs", "2")
    finally:
        multiprocessing.set_start_method(None, force=True)

    assert shared == alone
    assert os.times().children_user > before or sys.platform == "win32"
    assert multiprocessing.active_children() == []


def test_a_small_run_starts_no_workers(documents):
    before = os.times().children_user

    assert len(documents.findings("--jobs", "8")) >= 10
    assert os.times().children_user == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_a_stopped_run_leaves_nothing_running(documents, how):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", STALLED_RUN], start_new_session=True, **pipes
    ) as run:
        assert run.stdout.readline() == b"2\n"

        if how == "Ctrl-C":
            os.killpg(run.pid, signal.SIGINT)
        else:
            run.kill()

        # The pipes end only when every worker has let go of them.
        assert run.wait(timeout=60) == (130 if how == "Ctrl-C" else -signal.SIGKILL)
        assert b"Traceback" not in run.communicate(timeout=60)[1]
