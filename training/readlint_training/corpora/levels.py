"""Sentences and passages whose difficulty people have rated."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple

from readlint.files.reading import read_source
from readlint_training.corpora.cleaning import detokenize
from readlint_training.corpora.folder import find, read_lines, read_sheet

Split = Literal["train", "dev", "test"]
ONESTOP = "nishkalavallabhi/OneStopEnglishCorpus"

# The outer Int-Txt folder starts each text with the name of its level.
_ONESTOP_FOLDERS = {"ELE": "Ele-Txt", "INT": "Int-Txt/Int-Txt", "ADV": "Adv-Txt"}


class Levelled(NamedTuple):
    text: str
    level: float
    """From 1 (A1) to 6 (C2): the mean of the raters."""


class Passage(NamedTuple):
    text: str
    ease: float
    """Teachers' pairwise judgements on one scale; higher is easier."""
    lexile: float | None
    """The Lexile band, or the middle of a range of them."""
    is_test: bool
    """The workbook marks no split, so passages with an odd ID are kept for final figures."""
    flesch_kincaid_grade: float


class OneStopText(NamedTuple):
    article: str
    level: str
    """ELE, INT or ADV."""
    text: str


def cefr_sp(data: Path, split: Split) -> list[Levelled]:
    """The Wiki-Auto part of CEFR-SP."""
    return list(_cefr_sp_file(data, f"Wiki-Auto/CEFR-SP_Wikiauto_{split}.txt"))


def readme(data: Path) -> list[Levelled]:
    """The English train split of ReadMe++, which is for evaluation only."""
    return [
        Levelled(" ".join(str(row["Sentence"]).split()), float(row["Rating"]))
        for row in read_sheet(data / "tareknaous/readme/dataset/en/readme_en_train.xlsx")
    ]


def clear(data: Path) -> list[Passage]:
    """The CLEAR corpus, which is for evaluation only. A line break ends a paragraph."""
    return [
        Passage(
            text=row["Excerpt"],
            ease=float(row["BT_easiness"]),
            lexile=_lexile(str(row["Lexile Band"])),
            is_test=int(row["ID"]) % 2 == 1,
            flesch_kincaid_grade=float(row["Flesch-Kincaid-Grade-Level"]),
        )
        for row in read_sheet(data / "scrosseye/CLEAR-Corpus/CLEAR_corpus_final.xlsx")
    ]


def onestop_texts(data: Path) -> list[OneStopText]:
    """Each OneStopEnglish article at three levels. A line break ends a paragraph."""
    return [
        OneStopText(path.stem.rpartition("-")[0].strip(), level, read_source(path))
        for level, folder in _ONESTOP_FOLDERS.items()
        for path in find(data, f"{ONESTOP}/Texts-SeparatedByReadingLevel/{folder}/*.txt")
    ]


def _cefr_sp_file(data: Path, name: str) -> Iterator[Levelled]:
    for line in read_lines(data / "yukiar/CEFR-SP/CEFR-SP" / name):
        text, *labels = line.split("\t")
        yield Levelled(detokenize(text), fmean(map(float, labels)))


def _lexile(band: str) -> float | None:
    ends = re.findall(r"\d+(?:\.\d+)?", band)
    return fmean(map(float, ends)) if ends else None
