"""Measure the student against its teacher, against spaCy's small pipeline, and on gold tags."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from readlint.features.featurizers import Featurizers
from readlint.syntax.tagset import LABELS, TAGS
from readlint.tokens.batch import TokenBatch
from readlint.tokens.tokenizer import token_form
from readlint_training.corpora.running_text import ewt_documents
from readlint_training.syntax.fitting import targets
from readlint_training.syntax.silver import SilverSentence, read_silver
from readlint_training.syntax.teacher import TRAINING_TOKENS, label, load_pipeline

Parser = Callable[[Sequence[list[str]]], list[SilverSentence]]

_TIMED_RUNS = 3


def compare_parsers(data: Path, work: Path, featurizers: Featurizers, peer: str) -> Iterator[str]:
    """The lines of a Markdown table."""
    pipeline = load_pipeline(peer)
    parsers: dict[str, Parser] = {
        "readlint": lambda sentences: _parse(featurizers, sentences),
        pipeline.meta["name"]: lambda sentences: label(pipeline, sentences),
    }
    yield f"| Measure | {' | '.join(parsers)} |"
    yield "|---|---|---|"
    for source in ["*", *TRAINING_TOKENS]:
        if held_out := list(read_silver(work, "held-out", source)):
            cells = (_agreement(parser, held_out) for parser in parsers.values())
            tokens = sum(len(sentence.forms) for sentence in held_out)
            name = f"{source.replace('*', 'All')} ({tokens:,} tokens): tags / UAS / LAS"
            yield f"| {name} | {' | '.join(cells)} |"
    cells = (_gold_tag_accuracy(data, parser) for parser in parsers.values())
    yield f"| Gold tags, EWT test | {' | '.join(cells)} |"
    sentences = [sentence.forms for sentence in read_silver(work, "held-out")]
    cells = (_speed(parser, sentences) for parser in parsers.values())
    yield f"| Tokens per CPU second | {' | '.join(cells)} |"


def _parse(featurizers: Featurizers, sentences: Sequence[list[str]]) -> list[SilverSentence]:
    batch = TokenBatch(sentences)
    trees = featurizers.analyse(batch).trees
    tags, labels = np.array(TAGS, object)[trees.tags], np.array(LABELS, object)[trees.labels]
    return [
        SilverSentence(
            forms,
            tags[start:end].tolist(),
            (trees.heads[start:end] - start).tolist(),
            labels[start:end].tolist(),
        )
        for forms, start, end in zip(sentences, batch.starts, batch.offsets[1:], strict=True)
    ]


def _agreement(parser: Parser, wanted: list[SilverSentence]) -> str:
    """Percentages over all tokens, punctuation included."""
    found = parser([sentence.forms for sentence in wanted])
    tags, heads, labels = np.equal(targets(found), targets(wanted))
    return " / ".join(f"{100 * right.mean():.1f}" for right in (tags, heads, heads & labels))


def _gold_tag_accuracy(data: Path, parser: Parser) -> str:
    blocks = [b for _, conllu in ewt_documents(data, "test") for b in conllu.strip().split("\n\n")]
    rows = [re.findall(r"^\d+\t([^\t]+)\t[^\t]*\t[^\t]*\t([^\t]+)", b, re.M) for b in blocks]
    found = parser([[token_form(form) for form, _ in sentence] for sentence in rows])
    gold = [tag for sentence in rows for _, tag in sentence]
    return f"{100 * np.equal([tag for s in found for tag in s.tags], gold).mean():.1f}"


def _speed(parser: Parser, sentences: list[list[str]]) -> str:
    times = []
    for _ in range(_TIMED_RUNS):
        start = time.process_time()
        parser(sentences)
        times.append(time.process_time() - start)
    return f"{sum(map(len, sentences)) / np.median(times):,.0f}"
