"""Pairs of a harder and an easier version of the same content.

Every reader gives text as people type it. It leaves out repeated pairs, pairs whose sides differ
only in case or punctuation, and pairs that hold a sentence of CEFR-SP's dev or test split.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from readlint.errors import ReadlintError
from readlint_training.corpora.cleaning import detokenize, has_mojibake, sentence_key
from readlint_training.corpora.folder import find, read_lines
from readlint_training.corpora.levels import ONESTOP, cefr_sp
from readlint_training.corpora.onestop import find_in_articles

CONTRASTS = ("ADV-ELE", "ADV-INT", "ELE-INT")

_COSTER_KAUCHAK = "Blackzxy/text_simplification/resources/datasets/wiki"
_KAUCHAK = "Aakash12980/Sentence-Simplification-using-BERT-GPT2/dataset"
# In the corpus, one level of each of these articles holds the other's story.
_SAME_STORY = {
    "Skydiver": "Royal Baby",
    "WNL Tributes": "WNL The millenials",
    "WNL Arctic Ramadan": "Arctic mapping",
}
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


class Pair(NamedTuple):
    hard: str
    easy: str
    """May be several sentences."""
    group: str
    """Pairs of one group belong on one side of a split: an article, or a source sentence."""


def onestop(data: Path, contrast: str) -> list[Pair]:
    """One of OneStopEnglish's `CONTRASTS`, grouped by article. Untraced pairs are left out."""
    lines = read_lines(data / ONESTOP / "Sentence-Aligned" / f"{contrast}.txt")
    levels = contrast.split("-")
    sides = [find_in_articles(data, level, lines[row::3]) for row, level in enumerate(levels)]
    hard_side, easy_side = reversed(sides) if contrast == "ELE-INT" else sides
    pairs = (
        Pair(hard.text, easy.text, _SAME_STORY.get(hard.article, hard.article))
        for hard, easy in zip(hard_side, easy_side, strict=True)
        if hard and easy
    )
    return _cleaned(data, pairs)


def is_held_out(article: str) -> bool:
    """Whether a OneStopEnglish article is in the test split, which holds a quarter of them."""
    return _article_hash(article) % 4 == 0


def is_development(article: str) -> bool:
    """Whether an article is in the development split: an eighth of those not held out."""
    return not is_held_out(article) and _article_hash(article) // 4 % 8 == 0


def wikipedia(data: Path) -> list[Pair]:
    """English against Simple English Wikipedia: samples of both of Kauchak's releases."""
    files = [
        (hard, hard.with_suffix(".simple")) for hard in find(data, f"{_COSTER_KAUCHAK}/*.complex")
    ] + [
        (hard, hard.with_name(hard.name.replace("src", "tgt")))
        for hard in find(data, f"{_KAUCHAK}/src_*.txt")
    ]
    return from_tokenized(data, (row for hard, easy in files for row in aligned_lines(hard, easy)))


def wikisplit(data: Path) -> list[Pair]:
    """A Wikipedia sentence against the two that an editor made of it."""
    paths = find(data, "google-research-datasets/wiki-split/*.tsv")
    rows = (line.split("\t") for path in paths for line in read_lines(path))
    return from_tokenized(data, ((whole, parts.replace("<::::>", "")) for whole, parts in rows))


def legal(data: Path) -> list[Pair]:
    """Sentences from court rulings, each with two simplifications."""
    folder = data / "koc-lab/lex-simple/data/new_data"
    rewrites = [folder / f"final_labels_{number}.txt" for number in (1, 2)]
    return _cleaned(data, _rewritten(folder / "org_sentences.txt", rewrites))


def asset(data: Path) -> list[Pair]:
    """Wikipedia sentences, each with ten simplifications. For evaluation only."""
    pairs = (
        pair
        for source in find(data, "facebookresearch/asset/dataset/asset.*.orig")
        for pair in _rewritten(source, find(source.parent, f"{source.stem}.simp.*"))
    )
    return _cleaned(data, pairs)


def both_sides(pairs: Iterable[Pair]) -> list[str]:
    """Hard, easy, hard, easy and so on."""
    return [text for pair in pairs for text in (pair.hard, pair.easy)]


def aligned_lines(hard: Path, easy: Path) -> Iterator[tuple[str, str]]:
    hard_lines, easy_lines = read_lines(hard), read_lines(easy)
    if len(hard_lines) != len(easy_lines):
        raise ReadlintError(
            f"{hard} has {len(hard_lines)} lines but {easy} has {len(easy_lines)}: they must align"
        )
    return zip(hard_lines, easy_lines, strict=True)


def from_tokenized(data: Path, rows: Iterable[tuple[str, str]]) -> list[Pair]:
    """Mojibake is commoner on the hard side and would give the label away, so such pairs go."""
    pairs = (
        _by_source(detokenize(hard), detokenize(easy))
        for hard, easy in rows
        if hard != easy and not has_mojibake(hard) and not has_mojibake(easy)
    )
    return _cleaned(data, pairs)


def _article_hash(article: str) -> int:
    return zlib.crc32(_SAME_STORY.get(article, article).encode())


def _rewritten(source: Path, rewrites: Iterable[Path]) -> Iterator[Pair]:
    for path in rewrites:
        for hard, easy in aligned_lines(source, path):
            yield _by_source(" ".join(hard.split()), " ".join(easy.split()))


def _by_source(hard: str, easy: str) -> Pair:
    return Pair(hard, easy, sentence_key(hard))


def _cleaned(data: Path, pairs: Iterable[Pair]) -> list[Pair]:
    reserved = _reserved_sentences(data)
    kept: dict[tuple[str, str], Pair] = {}
    for pair in pairs:
        hard, easy = sentence_key(pair.hard), sentence_key(pair.easy)
        parts = (part for side in pair[:2] for part in _SENTENCE_END.split(side) if part != side)
        is_free = reserved.isdisjoint([hard, easy, *map(sentence_key, parts)])
        if hard and easy and hard != easy and is_free:
            kept.setdefault((hard, easy), pair)
    return list(kept.values())


@cache
def _reserved_sentences(data: Path) -> frozenset[str]:
    return frozenset(sentence_key(row.text) for row in cefr_sp(data, "dev") + cefr_sp(data, "test"))
