import os
import sys
from contextlib import contextmanager

import pytest

from tests.sentences import EASY, HARD, OTHER_HARD
from tests.server.client import PUBLISH, WHOLE, Client

WAIT = "Wait here."
COUNT = "Count the objects."
WATCHED_SERVER = f"""
import gc, sys
from pathlib import Path
from readlint.reader.model import Model
from readlint_server.main import serve

def watched(self, texts, *rest, original=Model.iter_assess):
    texts, folder = list(texts), Path(sys.argv[1])
    print("A library prints this.", flush=True)
    with open(folder / "scored", "a") as record:
        record.writelines(text + "\\n" for text in texts)
    if {COUNT!r} in texts:
        gc.collect()
        (folder / "objects").write_text(str(len(gc.get_objects())))
    if {WAIT!r} in texts:
        (folder / "gate").read_text()
    return original(self, texts, *rest)

Model.iter_assess = watched
serve()
"""
"""The real server and model. It prints, lists what it scores, and obeys `WAIT` and `COUNT`."""

needs_gate = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")


@pytest.fixture
def watched(tmp_path):
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "gate")
    with Client([sys.executable, "-c", WATCHED_SERVER, tmp_path]) as client:
        yield client.initialize()


@contextmanager
def while_the_model_waits(folder):
    with (folder / "gate").open("w"):
        yield


def test_only_changed_sentences_are_scored_and_old_ones_are_let_go(watched, tmp_path):
    document = watched.open(tmp_path / "a.md", f"{EASY} {HARD}")
    assert document.hard() == [HARD]
    assert document.change(f"# Moved\n\n{OTHER_HARD}\n\n*{EASY}*").hard() == [OTHER_HARD]
    assert document.change(f"{EASY} {HARD}").hard() == [HARD]
    assert (tmp_path / "scored").read_text().splitlines() == [EASY, HARD, OTHER_HARD, HARD]


def test_reading_times_are_worked_out_only_for_changed_sentences(watched, tmp_path):
    document = watched.open(tmp_path / "a.md", f"{EASY} {HARD}")
    before = document.request("readlint/readingTimes", range=WHOLE)
    after = document.change(f"{EASY} Go on.").request("readlint/readingTimes", range=WHOLE)
    assert after[:-2] == before[: len(EASY.split())]
    assert (tmp_path / "scored").read_text().splitlines() == [EASY, HARD] * 2 + ["Go on."] * 2


def test_edits_leave_no_objects_behind(watched, tmp_path):
    document = watched.open(tmp_path / "a.md", HARD)

    def objects_after(edits):
        for _ in range(edits):
            assert document.change(f"{HARD} Go to page {document.version % 5}.").hard() == [HARD]
        document.change(COUNT).diagnostics()
        return int((tmp_path / "objects").read_text())

    at_first = objects_after(5)
    assert objects_after(100) - at_first < 100


def test_a_burst_of_edits_is_checked_once(fresh, tmp_path):
    document = fresh.initialize(debounceMs=1000).open(tmp_path / "a.md", "")
    assert document.diagnostics() == []
    for length in range(len(HARD) + 1):
        document.change(HARD[:length])
    assert document.hard() == [HARD]
    assert fresh.received(PUBLISH) == []


@needs_gate
def test_a_result_that_is_overtaken_is_neither_published_nor_used(watched, tmp_path):
    document = watched.open(tmp_path / "a.md", f"{WAIT} {HARD}")
    place = {"textDocument": {"uri": document.uri}, "position": document.position(0)}
    with while_the_model_waits(tmp_path):
        overtaken, cancelled = (watched.ask("textDocument/hover", **place) for _ in range(2))
        watched.notify("$/cancelRequest", id=cancelled)
        assert watched.response(cancelled)["error"]["code"] == -32800
        document.change(OTHER_HARD)
        assert watched.received(PUBLISH) == []
    assert document.hard() == [OTHER_HARD]
    assert watched.response(overtaken)["error"]["code"] == -32801
    watched.notify("$/cancelRequest", id=overtaken)
    assert watched.received(PUBLISH) == []
    assert set(watched.logged().splitlines()) == {"A library prints this."}


@needs_gate
def test_a_huge_file_holds_up_neither_the_others_nor_the_exit(watched, tmp_path):
    watched.open(tmp_path / "huge.md", f"{WAIT}\n\n" + f"{EASY}\n\n" * 3000)
    with while_the_model_waits(tmp_path):
        small = watched.open(tmp_path / "small.md", HARD)
        assert small.hard() == [HARD]
        assert small.hover("herein")
        watched.request("shutdown")
        watched.notify("exit")
        assert watched.process.wait(60) == 0


def test_the_handshake_needs_no_model():
    code = "import sys, readlint_server.main as m; sys.modules['numpy'] = None; m.serve()"
    with Client([sys.executable, "-c", code]) as client:
        assert client.initialize().capabilities["hoverProvider"]
