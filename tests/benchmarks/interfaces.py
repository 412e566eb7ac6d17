"""Time each command, each output, the Python API and training, on a small and a large input."""

import csv
import os
import shutil
import sys
import tempfile
from pathlib import Path

import click

from readlint_training.corpora.pairs import wikipedia
from tests.benchmarks.against_retext import measure

SENTENCE = "Reimbursement is contingent upon the submission of satisfactory documentation."
SCORE = """
import readlint, sys
words = "The tenant must send the signed form to our office before the end of week".split()
texts = [" ".join(words[: 6 + n % 9]) + f" {n}." for n in range(int(sys.argv[1]))]
sum(one.level for one in readlint.score(texts))
"""
ON_DOCUMENTS = [
    *(f"check --exit-zero --format {name}" for name in ("full", "concise", "json", "sarif")),
    *("score", "score --format json", "report --output-file report.html", "baseline", "init"),
]
PAIR_COUNTS = 40, 10_000
ON_PAIRS = [
    *(f"train --out model --method {name}" for name in ("adapt", "perceptron", "logistic", "mlp")),
    "evaluate",
]


@click.command(help=__doc__)
@click.option("--data", envvar="READLINT_DATA_DIR", default="data", type=click.Path(exists=True))
def main(data):
    posts = Path(data, "18F/18f.gsa.gov/content/posts").resolve()
    program = Path(sys.executable).with_name("readlint")
    print("| Work | Small | Large |\n|---|---|---|")
    for command in ON_DOCUMENTS:
        runs = (on_copy(files, [program, *command.split()]) for files in samples(posts))
        print(f"| `{command}` | {' | '.join(runs)} |", flush=True)
    scores = (cell(measure([sys.executable, "-c", SCORE, count])) for count in ("1", "100000"))
    print(f"| `readlint.score` | {' | '.join(scores)} |")
    texts = SENTENCE, "the dog ran to the park and " * 2_900
    for command, count in ("explain", 1), ("compare", 2):
        runs = (cell(measure([program, command, *[text] * count])) for text in texts)
        print(f"| `{command}` | {' | '.join(runs)} |")
    time_training(Path(data).resolve())


def time_training(data):
    program = Path(sys.executable).with_name("readlint-train")
    every_pair = [pair[:2] for pair in wikipedia(data)]
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, f"{count}.csv") for count in PAIR_COUNTS]
        for file, count in zip(files, PAIR_COUNTS, strict=True):
            with file.open("w", encoding="utf-8", newline="") as output:
                csv.writer(output).writerows([("hard", "easy"), *every_pair[:count]])
        for command in ON_PAIRS:
            runs = (on_copy([], [program, *command.split(), "--pairs", file]) for file in files)
            print(f"| `readlint-train {command}` | {' | '.join(runs)} |", flush=True)


def samples(posts):
    files = sorted(posts.rglob("*.md"))
    return files[:1], files


def on_copy(files, command):
    """With an empty cache, and without what an earlier command wrote."""
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["READLINT_CACHE_DIR"] = str(Path(scratch, ".cache"))
        os.environ["READLINT_WORK_DIR"] = str(Path(scratch, ".work"))
        for number, path in enumerate(files):
            shutil.copy(path, Path(scratch, f"{number}.md"))
        os.chdir(scratch)
        try:
            return cell(measure(command))
        finally:
            os.chdir(Path(scratch).parent)


def cell(cost):
    return f"{cost.cpu:.1f} s, {cost.megabytes:.0f} MB"


if __name__ == "__main__":
    main()
