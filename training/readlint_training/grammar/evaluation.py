"""The incremental parser's measured figures, as tables."""

import time
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from statistics import fmean

import numpy as np

from readlint.syntax.incremental.grammar import Grammar
from readlint.syntax.incremental.parser import BEAM, PrefixMeasures, measure_prefixes
from readlint.syntax.incremental.search import search
from readlint.tokens.batch import TokenBatch
from readlint_training.grammar.brackets import count_brackets
from readlint_training.grammar.probes import sap, syntax_gym
from readlint_training.grammar.treebanks import MCTB, find_files, read_trees
from readlint_training.tables import Table

WIDER = 8


def agreement(grammar: Grammar, batch: TokenBatch, beam: float) -> dict[str, float]:
    """Pearson's r, over tokens, between each measure at the shipped beam and at `beam`."""
    shipped, wide = measure_prefixes(grammar, batch), measure_prefixes(grammar, batch, beam)
    return {
        field.name: np.corrcoef(getattr(shipped, field.name), getattr(wide, field.name))[0, 1]
        for field in fields(PrefixMeasures)
    }


def beam_table(grammar: Grammar, sentences: Sequence[Sequence[str]]) -> Table:
    """A threshold 8 times as low keeps fewer than 8 times the analyses, so both are compared."""
    batch = TokenBatch(sentences)
    widest = WIDER * BEAM
    usual = _mean_analyses(grammar, batch, BEAM)
    for _ in range(6):
        if _mean_analyses(grammar, batch, widest) >= WIDER * usual:
            break
        widest *= 2
    beams = WIDER * BEAM, widest
    columns = [agreement(grammar, batch, beam) for beam in beams]
    started = time.process_time()
    bits = measure_prefixes(grammar, TokenBatch(sentences)).total_surprisal.mean()
    speed = len(batch) / (time.process_time() - started)
    return Table(
        f"Beam {BEAM} ({usual:.0f} analyses a token) against wider beams, Pearson's r",
        ["Measure", *(f"{b} ({_mean_analyses(grammar, batch, b):.0f} analyses)" for b in beams)],
        [[name, *(f"{column[name]:.3f}" for column in columns)] for name in columns[0]],
        f"{len(batch):,} tokens, {bits:.2f} bits each, {speed:,.0f} tokens per CPU second.",
    )


def bracket_table(grammar: Grammar, data: Path) -> Table:
    counts = {
        path.name.partition(".")[0]: count_brackets(grammar, list(read_trees(path)))
        for path in find_files(data, MCTB)
    }
    counts["all"] = np.sum(list(counts.values()), axis=0)
    return Table(
        "Labelled brackets on MCTB, %",
        ["Domain", "Precision", "Recall", "F1"],
        [
            [name, *(f"{100 * right / n:.1f}" for n in (found, gold, (found + gold) / 2))]
            for name, (right, found, gold) in counts.items()
        ],
    )


def syntax_gym_table(grammar: Grammar, data: Path) -> Table:
    suites = syntax_gym(grammar, data)
    return Table(
        "SyntaxGym",
        ["Suite", "Items", "Right, %"],
        [[name, str(len(items)), f"{100 * fmean(items):.0f}"] for name, items in suites.items()],
        f"Mean of the suites: {100 * fmean(map(fmean, suites.values())):.0f}%.",
    )


def sap_table(grammar: Grammar, data: Path) -> Table:
    effects = {name: np.array(bits) for name, bits in sap(grammar, data).items()}
    return Table(
        "SAP",
        ["Contrast", "Items", "Extra bits", "Items with more than 0.1 bits, %"],
        [
            [name, str(len(bits)), f"{bits.mean():.2f}", f"{100 * (bits > 0.1).mean():.0f}"]
            for name, bits in effects.items()
        ],
    )


def _mean_analyses(grammar: Grammar, batch: TokenBatch, beam: float) -> float:
    steps = (step for group in search(grammar, batch, beam) for step in group)
    return sum(len(step.beam.rows) for step in steps) / len(batch)
