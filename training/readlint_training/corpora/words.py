"""Word norms. Each reader maps a lower-case word to one number."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import fmean
from typing import Literal

from readlint.levels import BANDS
from readlint_training.corpora.folder import find, read_csv, read_lines

_GLASGOW_COLUMNS = {
    "age": "AoA.M",
    "familiarity": "Familiarty.M",  # Misspelt in the file.
    "concreteness": "Concreteness.M",
}


def kuperman(data: Path) -> dict[str, float]:
    """Age of acquisition in years. Its licence keeps it out of shipped models."""
    rows = read_csv(data / "NYUCCL/duolingoSLAM/data/AoA_51715_words.csv", "latin-1")
    return _by_word(
        (spelling, float(row["AoA_Kup_lem"]))
        for row in rows
        if row["AoA_Kup_lem"] not in ("", "NA")
        for spelling in (row["Word"], row["Alternative.spelling"])
    )


def glasgow(
    data: Path, norm: Literal["age", "familiarity", "concreteness"] = "age"
) -> dict[str, float]:
    """A rating from 1 to 7, averaged over senses. `age` is on that scale too, not in years."""
    rows = read_csv(data / "seantrott/llm_norms/data/raw/glasgow/13428_2018_1099_MOESM2_ESM.csv")
    column = _GLASGOW_COLUMNS[norm]
    return _by_word((row["Words"].partition("(")[0], float(row[column])) for row in rows)


def cefr_j(data: Path) -> dict[str, float]:
    """The level, 1 (A1) to 4 (B2), of a headword's easiest part of speech."""
    return _vocabulary_profile(data, "cefrj-vocabulary-profile-1.5.csv")


def octanove(data: Path) -> dict[str, float]:
    """The level, 5 (C1) or 6 (C2), of a headword's easiest part of speech."""
    return _vocabulary_profile(data, "octanove-vocabulary-profile-c1c2-1.0.csv")


def complex_words(data: Path) -> dict[str, float]:
    """CompLex's complexity, 0 to 1, averaged over a word's contexts."""
    paths = find(data, "MMU-TDMLab/CompLex/*/lcp_single_*.tsv")
    rows = (line.split("\t") for path in paths for line in read_lines(path)[1:])
    return _by_word((row[-2], float(row[-1])) for row in rows)


def complexity_lexicon(data: Path) -> dict[str, float]:
    """Maddela and Xu's complexity, 1 to 6."""
    path = data / "mounicam/lexical_simplification/word_complexity_lexicon/lexicon.tsv"
    rows = (line.split("\t") for line in read_lines(path))
    return _by_word((word, float(rating)) for word, rating in rows)


def _vocabulary_profile(data: Path, name: str) -> dict[str, float]:
    levels = (
        (spelling, BANDS.index(row["CEFR"].strip()) + 1.0)
        for row in read_csv(data / "openlanguageprofiles/olp-en-cefrj" / name)
        for spelling in row["headword"].split("/")
    )
    return _by_word(levels, min)


def _by_word(
    ratings: Iterable[tuple[str, float]], combine: Callable[[list[float]], float] = fmean
) -> dict[str, float]:
    grouped = defaultdict(list)
    for word, rating in ratings:
        grouped[word.strip().lower()].append(rating)
    return {word: combine(values) for word, values in grouped.items() if word}
