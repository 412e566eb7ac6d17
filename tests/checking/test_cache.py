import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from readlint.checking import workers
from readlint.checking.cache import Cache
from tests.sentences import EASY, HARD, OTHER_HARD

ENTRIES_PER_FILE = 2
HEAVY_MODULES = {"numpy", "onnxruntime", "pyromark", "rich", "yaml"}


@pytest.fixture
def cache_file():
    return Path(os.environ["READLINT_CACHE_DIR"], "results.sqlite3")


def assert_cache_changes_nothing(workspace, *arguments):
    assert workspace.json("check", *arguments) == workspace.json("check", *arguments, "--no-cache")


def test_a_warm_run_loads_neither_the_model_nor_a_parser(workspace, readlint):
    workspace.write("a.md", "---\nreadlint: {target: B1}\n---", HARD)
    workspace.run("baseline")
    workspace.write("a.md", "---\nreadlint: {target: B1}\n---", HARD[:-12], OTHER_HARD)
    cold = readlint("check", cwd=workspace.folder)

    warm = readlint("check", cwd=workspace.folder, env={"PYTHONPROFILEIMPORTTIME": "1"})

    imported = {line.rpartition("|")[2].strip() for line in warm.stderr.splitlines()}
    assert (warm.returncode, warm.stdout) == (1, cold.stdout)
    assert "click" in imported
    assert imported.isdisjoint(HEAVY_MODULES)


def test_an_edited_file_needs_the_model_only_for_its_new_sentences(workspace, monkeypatch):
    def judge(questions, real=workers.judge):
        judged.extend(question.text for question in questions)
        return real(questions)

    judged = []
    workspace.write("a.md", HARD, EASY)
    workspace.run("check")
    workspace.write("a.md", OTHER_HARD, HARD.replace(", ", ",\n"), EASY)
    monkeypatch.setattr(workers, "judge", judge)

    workspace.run("score")

    assert judged == [OTHER_HARD]
    assert_cache_changes_nothing(workspace)


def test_text_that_is_not_valid_unicode_stops_no_run(workspace):
    workspace.write(
        "a.py", f'"""{HARD.replace("the", "the ESCAPE", 1)}"""'.replace("ESCAPE", r"\ud800")
    )

    assert len(workspace.findings("a.py")) == 1
    assert workspace.run("baseline", "a.py").exit_code == 0
    assert workspace.findings("a.py") == []


@pytest.mark.parametrize(
    "config",
    [
        'target = "A1"',
        'glossary = ["indemnification"]',
        "check-quotes = false",
        'rules = {hard-sentence = "error"}',
        'rules = {unused-suppression = "on"}',
        '[[overrides]]\nfiles = ["a.md"]\nmarkup = "html"',
    ],
)
def test_each_setting_that_changes_a_result_is_in_the_key(workspace, config):
    workspace.write("a.md", f"> {HARD}", "<!-- readlint: ignore -->", EASY)
    before = workspace.json("check")

    workspace.write("readlint.toml", config)

    assert workspace.json("check") != before
    assert_cache_changes_nothing(workspace)


def test_an_edit_is_seen_even_with_the_same_size_and_time(workspace):
    path = workspace.write("a.md", HARD)
    workspace.run("check")
    stat = path.stat()

    workspace.write("a.md", EASY.ljust(len(HARD)))
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))

    assert workspace.findings() == []


def test_rewrites_do_not_depend_on_what_ran_before(workspace):
    workspace.write("a.md", HARD)
    workspace.run("baseline")
    workspace.run("check")

    [file] = workspace.json("check", "--no-baseline", "--format", "json")["files"]

    assert any(finding["rewrites"] for finding in file["findings"])
    assert_cache_changes_nothing(workspace, "--no-baseline")


def test_a_newly_installed_library_starts_afresh(workspace, readlint, cache_file, tmp_path):
    workspace.write("a.md", "")
    (tmp_path / "site/pyromark-99.0.dist-info").mkdir(parents=True)

    for env in ({}, {}, {"PYTHONPATH": str(tmp_path / "site")}):
        readlint("check", cwd=workspace.folder, env=env)

    with closing(sqlite3.connect(cache_file)) as database:
        assert database.execute("SELECT count(*) FROM entries").fetchone() == (
            2 * ENTRIES_PER_FILE,
        )


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"not a database" * 100, id="replaced"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut short"),
        pytest.param(lambda data: data[:4096] + b"\xff" * (len(data) - 4096), id="pages lost"),
        pytest.param(lambda data: data.replace(b"warning", b"warming"), id="a byte changed"),
        pytest.param(lambda data: data.replace(b"perpetuity", b"perplexity"), id="text changed"),
    ],
)
def test_a_damaged_cache_changes_no_result_and_mends_itself(workspace, cache_file, damage):
    workspace.write("a.md", HARD)
    expected = workspace.json("check")
    cache_file.write_bytes(damage(cache_file.read_bytes()))

    assert workspace.json("check") == workspace.json("check") == expected
    with closing(sqlite3.connect(cache_file)) as database:
        values = [value for [value] in database.execute("SELECT value FROM entries")]
    assert any(b"perpetuity" in value and b"warning" in value for value in values)


def test_a_cache_that_cannot_be_written_stops_no_run(workspace, monkeypatch):
    monkeypatch.setenv("READLINT_CACHE_DIR", str(workspace.write("a.md", HARD) / "cache"))

    assert workspace.findings() == [("a.md", HARD)]


def test_no_cache_writes_nothing(workspace, cache_file):
    workspace.write("a.md", HARD)

    workspace.run("check", "--no-cache")

    assert list(cache_file.parent.iterdir()) == []


def test_size_is_bounded_and_the_newest_entries_stay(cache_file):
    for number in range(40):
        with closing(Cache(cache_file.parent, max_bytes=200_000)) as cache:
            cache.put([str(number)], "x" * 20_000)
        assert cache_file.stat().st_size <= 200_000

    with closing(Cache(cache_file.parent)) as cache:
        assert cache.get(["0"], str) is None
        assert cache.get(["39"], str) == "x" * 20_000


def test_runs_at_the_same_time_never_see_a_wrong_value(cache_file):
    def use(worker):
        for number in range(15):
            with closing(Cache(cache_file.parent)) as cache:
                assert cache.get([str(number)], str) in (None, str(number) * 9_000)
                cache.put([str(number)], str(number) * 9_000)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(use, range(4)))

    with closing(Cache(cache_file.parent)) as cache:
        assert cache.get(["14"], str) == "14" * 9_000


def test_a_kill_in_the_middle_of_a_write_loses_nothing(cache_file):
    with closing(Cache(cache_file.parent)) as cache:
        cache.put(["key"], "x" * 100_000)
    die_while_writing = f"""
import os, sqlite3
database = sqlite3.connect({str(cache_file)!r})
database.execute("PRAGMA cache_size = 1")
database.execute("UPDATE entries SET value = randomblob(900000)")
os._exit(9)
"""
    subprocess.run([sys.executable, "-c", die_while_writing], check=False)
    assert cache_file.stat().st_size > 200_000

    with closing(Cache(cache_file.parent)) as cache:
        assert cache.get(["key"], str) == "x" * 100_000
