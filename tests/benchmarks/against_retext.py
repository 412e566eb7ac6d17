"""Time `readlint check` beside retext-readability, pair by pair, and print the medians."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

PEER = Path(__file__).parent / "peer"
SMALL_FILE = "ch01-02-hello-world.md"
EDITED_FILE = "ch04-01-what-is-ownership.md"


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


@click.command(help=__doc__)
@click.option("--data", envvar="READLINT_DATA_DIR", default="data", type=click.Path(exists=True))
@click.option("--pairs", default=5, show_default=True, help="How often to run each side.")
def main(data, pairs):
    data = Path(data).resolve()
    install_peer()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["READLINT_CACHE_DIR"] = str(Path(scratch, "cache"))
        book = Path("book")
        book.mkdir()
        for path in Path(data, "rust-lang/book/src").glob("*.md"):
            shutil.copy(path, book)
        print("| Work | Measure | readlint | Compared with | Ratio |\n|---|---|---|---|---|")
        ours = compare_with_peer(book, pairs)
        compare_with_ten_times(book, ours)


def install_peer():
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-audit", "--no-fund"], cwd=PEER, check=True)


def compare_with_peer(book, pairs):
    ours, one_job, theirs = medians(
        pairs,
        lambda: readlint(book, "--no-cache"),
        lambda: readlint(book, "--no-cache", "--jobs", "1"),
        lambda: retext(book),
    )
    report("The Rust book, no cache", ours, theirs, "cpu", "wall", "megabytes")
    report("The same with `--jobs 1`", one_job, theirs, "cpu", "wall", "megabytes")

    def check_after_edit():
        with (book / EDITED_FILE).open("a", encoding="utf-8") as file:
            file.write(f"\nThis sentence was added at {time.time_ns()} to change the file.\n")
        return readlint(book)

    readlint(book)
    report("One sentence changed", *medians(pairs, check_after_edit, lambda: retext(book)), "wall")
    small = book / SMALL_FILE
    costs = medians(2 * pairs, lambda: readlint(small, "--no-cache"), lambda: retext(small))
    report("One small file, no cache", *costs, "wall")
    return ours


def compare_with_ten_times(book, once):
    many, one = Path("many"), Path("one.md")
    many.mkdir()
    for copy in range(10):
        for path in book.iterdir():
            # A number at the end of each sentence keeps the copies from being scored only once.
            text = re.sub(r"(?<=[a-z`])(?=[.:]\s)", f" {copy}", path.read_text("utf-8"))
            (many / f"{copy}-{path.name}").write_text(text, "utf-8")
    one.write_text("\n\n".join(path.read_text("utf-8") for path in many.iterdir()), "utf-8")
    for name, path in {"many files": many, "one file": one}.items():
        cost = readlint(path, "--no-cache")
        report(f"Ten books as {name}, against our own one", cost, once, "cpu", "megabytes")


def readlint(path, *options):
    program = Path(sys.executable).with_name("readlint")
    return measure([program, "check", "--exit-zero", *options, path])


def retext(path):
    program = PEER / "node_modules/remark-cli/cli.js"
    return measure(["node", program, "--rc-path", PEER / "remarkrc.js", "--no-stdout", path])


def measure(command):
    """CPU time covers every process; memory is the peak of the largest."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        if status:
            output.seek(0)
            raise click.ClickException(f"{command[0]} failed: {output.read()[-500:].decode()}")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(usage.ru_utime + usage.ru_stime, wall, kilobytes / 1024)


def medians(pairs, *runs):
    rounds = [[run() for run in runs] for _ in range(pairs)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def report(work, ours, theirs, *measures):
    for name in measures:
        own, other = getattr(ours, name), getattr(theirs, name)
        cell = "{:.0f} MB" if name == "megabytes" else "{:.2f} s"
        label = {"cpu": "CPU time", "wall": "wall time", "megabytes": "peak memory"}[name]
        print(
            f"| {work} | {label} | {cell.format(own)} | {cell.format(other)} | {own / other:.2f} |"
        )


if __name__ == "__main__":
    main()
