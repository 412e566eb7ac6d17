"""Type into a 10,000-word document, and print the language server's delay and memory."""

import json
import random
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles

import click

from readlint.prose.document import read_document
from tests.benchmarks.against_retext import PEER
from tests.server.client import Client

WORDS = 10_000
WARM_UP = 20
EDITS_PER_PEER_RUN = 20


@click.command(help=__doc__)
@click.option("--data", envvar="READLINT_DATA_DIR", default="data", type=click.Path(exists=True))
@click.option("--timed", default=500, show_default=True, help="How many edits to time.")
@click.option("--edits", default=10_000, show_default=True, help="How many edits to make in all.")
def main(data, timed, edits):
    chapters = sorted(Path(data, "rust-lang/book/src").glob("ch04-*.md"))
    chapters += sorted(Path(data, "rust-lang/book/src").glob("ch05-*.md"))
    text = first_words("\n".join(path.read_text("utf-8") for path in chapters))
    with tempfile.TemporaryDirectory() as folder, Client() as client:
        document = client.initialize(debounceMs=0).open(Path(folder, "book.md"), text)
        document.diagnostics()
        delays = (delay(document, version) for version in keystrokes(text))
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
    for _ in count():
        place = chance.choice(sentences).span.end - 1
        words = [word for word in chance.choice(sentences).text.split() if word.isalpha()]
        phrase = " ".join(["", *words[:2]])
        for length in range(2, len(phrase) + 1):
            if phrase[length - 1] != " ":
                yield text[:place] + phrase[:length] + text[place:]


def delay(document, version):
    """Seconds from the edit to its diagnostics, as the editor sees it."""
    start = time.perf_counter()
    document.change(version).diagnostics()
    return time.perf_counter() - start


def compare_with_peer(document, delays, timed):
    ours, theirs = [], []
    with warm_retext() as retext:
        for _ in range(WARM_UP):
            retext(document.text)
        while len(ours) < timed:
            ours += islice(delays, min(EDITS_PER_PEER_RUN, timed - len(ours)))
            theirs.append(retext(document.text))
    peer = median(theirs)
    print("| From edit to diagnostics | readlint | Warm retext-readability | Ratio |")
    print("|---|---|---|---|")
    for name, own in {"Median": median(ours), "95th percentile": quantiles(ours, n=20)[-1]}.items():
        print(f"| {name} | {own * 1000:.1f} ms | {peer * 1000:.0f} ms | {own / peer:.3f} |")


def watch_memory(process, delays, done, edits):
    print("\n| Edits | Memory |\n|---|---|")
    for goal in (edits * part // 5 for part in range(6)):
        done += len(list(islice(delays, max(goal - done, 0))))
        kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)]))
        print(f"| {done:,} | {kilobytes / 1024:.1f} MB |", flush=True)


@contextmanager
def warm_retext():
    """A function that gives the seconds that one long-lived process needs for a text."""
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-audit", "--no-fund"], cwd=PEER, check=True)
    pipe = subprocess.PIPE
    with subprocess.Popen(["node", PEER / "warm.js"], stdin=pipe, stdout=pipe, text=True) as node:

        def check(text):
            print(json.dumps(text), file=node.stdin, flush=True)
            return float(node.stdout.readline())

        yield check


if __name__ == "__main__":
    main()
