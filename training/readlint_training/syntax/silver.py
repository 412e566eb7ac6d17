"""Teacher-labelled ("silver") sentences, kept in the work folder as shards of JSON lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec

from readlint.files.writing import replace_file

Split = Literal["train", "held-out"]


class SilverSentence(msgspec.Struct, frozen=True):
    forms: list[str]
    tags: list[str]
    heads: list[int]
    """The index of each token's head. The root is its own head, as in spaCy."""
    labels: list[str]


def shard_path(work: Path, split: Split, source: str, number: int) -> Path:
    return work / "silver" / split / f"{source}.{number:03}.jsonl"


def write_shard(path: Path, sentences: list[SilverSentence]) -> None:
    replace_file(path, msgspec.json.Encoder().encode_lines(sentences))


def read_silver(work: Path, split: Split, source: str = "*") -> Iterator[SilverSentence]:
    decoder = msgspec.json.Decoder(SilverSentence)
    for path in sorted((work / "silver" / split).glob(f"{source}.*.jsonl")):
        yield from decoder.decode_lines(path.read_bytes())
