"""Draw findings to label blind, and score the labels.

`draw FOLDER` writes `sentences.txt`: findings, shuffled among unflagged sentences of like length.
A labeller, who sees nothing else, follows its first lines and writes `labels.txt` beside it.
`score FOLDER` then prints the precision.
"""

import json
import random
import re
import zlib
from collections import defaultdict
from itertools import chain, zip_longest
from pathlib import Path

import click

import readlint
from readlint.levels import DEFAULT_TARGET
from readlint.rules.hard_sentence import is_hard
from readlint.tokens.tokenizer import CODE
from readlint_training.corpora.running_text import read_texts
from readlint_training.options import data_option, seed_option

FINDINGS = 200
SUBJECTS = {
    "rust-book": "a book on the Rust language",
    "18f": "a blog of a government technology team",
    "plain-language": "government guidelines on plain writing",
    "mkdocs": "docs of a website tool",
    "redux": "docs of a JavaScript library",
    "flask": "docs of a Python web library",
    "asciidoctor": "docs of a publishing tool",
    "open-logic": "a logic textbook",
}
LETTERS = {
    "length": "L",
    "uncommon-words": "W",
    "distance": "D",
    "nesting": "N",
    "density": "P",
    "surprise": "T",
}
TASK = """\
You are the editor of each document named in brackets. Your house rule is that prose must be easy
for an upper-intermediate (CEFR B2) reader of English who has the subject's basic background. `code`
stands for inline code or maths. For each numbered sentence, judge it on its own merits:

- y if you would want a checker to point this sentence out to its writer as harder than it should
  be, else n.
- For y, give every cause that really contributes: L too long; W uncommon words; D related words far
  apart (such as a subject far from its verb); N clauses nested in clauses; P ideas or nouns packed
  too densely; T an unexpected turn or garden path; G stacked negatives.

Write entries such as `12:y:LW 13:n`, for every sentence.

"""
folder_argument = click.argument("folder", type=click.Path(file_okay=False, path_type=Path))


@click.group(help=__doc__)
def main():
    pass


@main.command()
@data_option
@seed_option
@folder_argument
def draw(data, seed, folder):
    chance = random.Random(seed)
    by_source = [list(matched_pairs(data, source, chance)) for source in SUBJECTS]
    # The sets take turns, or the largest would make up most of the sample.
    pairs = [pair for pair in chain(*zip_longest(*by_source)) if pair][:FINDINGS]
    items = chance.sample(list(chain(*pairs)), 2 * len(pairs))
    lines = (
        f"{number} [{SUBJECTS[item['source']]}] {item['text']}\n"
        for number, item in enumerate(items)
    )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sentences.txt").write_text(TASK + "".join(lines), "utf-8")
    (folder / "key.json").write_text(json.dumps(items), "utf-8")


def matched_pairs(data, source, chance):
    # The editor ratings that the model learned from leave out this third of the documents.
    texts = (text for text in read_texts(data, source) if zlib.crc32(text.name.encode()) % 3 == 0)
    scored = readlint.score(list(dict.fromkeys(s for text in texts for s in text.sentences())))
    chance.shuffle(scored)
    flagged, others = [], []
    for one in scored:
        is_flagged = is_hard(one.level, one.grade, one.word_count, DEFAULT_TARGET)
        (flagged if is_flagged else others).append(one)
    for finding in flagged[:FINDINGS]:
        other = min(others, key=lambda one: abs(one.word_count - finding.word_count))
        others.remove(other)
        causes = "".join(LETTERS[cause.kind] for cause in finding.causes_if_hard)
        yield describe(finding, source, causes), describe(other, source, "")


def describe(sentence, source, causes):
    text = " ".join(sentence.text.replace(CODE, "`code`").split())
    return {"source": source, "text": text, "causes": causes}


@main.command()
@folder_argument
def score(folder):
    entries = re.findall(r"(\d+):([yn]):?([A-Z]*)", (folder / "labels.txt").read_text("utf-8"))
    labels = {int(number): (verdict == "y", causes) for number, verdict, causes in entries}
    groups = defaultdict(list)
    for number, item in enumerate(json.loads((folder / "key.json").read_text("utf-8"))):
        is_wanted, causes = labels[number]
        ours = item["causes"]
        marks = is_wanted, bool(set(ours) & set(causes)), bool(set(ours[:1]) & set(causes))
        for name in ("findings", item["source"], f"led by {ours[0]}") if ours else ("unflagged",):
            groups[name].append(marks)
    print("| Sentences | Count | Wanted | With a cause of ours | With our first |")
    print("|---|---|---|---|---|")
    for name, marks in sorted(groups.items()):
        shares = " | ".join(f"{sum(one) / len(marks):.0%}" for one in zip(*marks, strict=True))
        print(f"| {name} | {len(marks)} | {shares} |")


if __name__ == "__main__":
    main()
