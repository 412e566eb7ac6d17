"""Type into a 10,000-word document, and print the server's delay and memory. Needs Linux."""

import json
import random
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from statistics import median, quantiles

import click

from readlint.prose.document import read_document
from tests.benchmarks.against_retext import PEER, install_peer
from tests.server.client import Client

WORDS = 10_000
WARM_UP = 20
EDITS_PER_PEER_RUN = 20


@click.command(help=__doc__)
@click.option("--data", envvar="READLINT_DATA_DIR", default="data", type=click.Path(exists=True))
@click.option("--timed", default=500, show_default=True, help="How many edits to time.")
@click.option("--edits", default=10_000, show_default=True, help="How many edits to make in all.")
def main(data, timed, edits):
    chapters = sorted(Path(data, "rust-lang/book/src").glob("ch0[45]-*.md"))
    text = first_words("\n".join(path.read_text("utf-8") for path in chapters))
    with tempfile.TemporaryDirectory() as folder, Client() as client:
        document = client.initialize(debounceMs=0).open(Path(folder, "book.md"), text)
        document.diagnostics()

        def edit(version):
            document.change(version).diagnostics()

        delays = (measure(client.process, edit, version) for version in keystrokes(text))
        compare_with_peer(document, delays, timed)
        watch_memory(client.process, delays, timed, edits)


def first_words(text):
    """The whole paragraphs that hold the first `WORDS` words."""
    paragraphs, words = [], 0
    for paragraph in text.split("\n\n"):
        if words >= WORDS:
            break
        paragraphs.append(paragraph)
        words += len(paragraph.split())
    return "\n\n".join(paragraphs) + "\n"


def keystrokes(text):
    """Versions without end. Each adds a letter of a phrase to some sentence, which is then new."""
    sentences, chance = read_document(text, "markdown").sentences, random.Random(0)
    while True:
        place = chance.choice(sentences).span.end - 1
        words = [word for word in chance.choice(sentences).text.split() if word.isalpha()]
        phrase = " ".join(["", *words[:2]])
        for length in range(2, len(phrase) + 1):
            if phrase[length - 1] != " ":
                yield text[:place] + phrase[:length] + text[place:]


def measure(process, work, text):
    """The wall time of some work, and the CPU time of both this process and the one it asks."""
    other = ~process.pid << 3 | 2  # What Linux's clock_getcpuclockid gives, which Python lacks.

    def clocks():
        return time.perf_counter(), time.process_time() + time.clock_gettime(other)

    before = clocks()
    work(text)
    return [1000 * (end - start) for start, end in zip(before, clocks(), strict=True)]


def compare_with_peer(document, delays, timed):
    ours, theirs = [], []
    with warm_retext(document.text) as (node, retext):
        while len(ours) < timed:
            ours += islice(delays, min(EDITS_PER_PEER_RUN, timed - len(ours)))
            theirs.append(measure(node, retext, document.text))
    print("| Measure | Median | 95th percentile | Warm retext-readability | Ratio |")
    print("|---|---|---|---|---|")
    for index, name in enumerate(["Wall time", "CPU time"]):
        own, peer = [one[index] for one in ours], median(one[index] for one in theirs)
        slow = quantiles(own, n=20)[-1]
        cells = " | ".join(f"{value:.0f} ms" for value in (median(own), slow, peer))
        print(f"| {name} | {cells} | {slow / peer:.3f} |")


def watch_memory(process, delays, done, edits):
    print("\n| Edits | Memory |\n|---|---|")
    for goal in (edits * part // 5 for part in range(6)):
        done += len(list(islice(delays, max(goal - done, 0))))
        kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)]))
        print(f"| {done:,} | {kilobytes / 1024:.1f} MB |", flush=True)


@contextmanager
def warm_retext(sample):
    """One long-lived process, and a function that has it check a text."""
    install_peer()
    pipe = subprocess.PIPE
    with subprocess.Popen(["node", PEER / "warm.js"], stdin=pipe, stdout=pipe, text=True) as node:

        def check(text):
            print(json.dumps(text), file=node.stdin, flush=True)
            assert int(node.stdout.readline()), "the peer found no hard sentence"

        for _ in range(WARM_UP):
            check(sample)
        yield node, check


if __name__ == "__main__":
    main()
