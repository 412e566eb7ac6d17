"""Figures 1 to 3 as tables and plots, and the tests behind the paper's claims."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from readlint_training.papers.howcroft_demberg.experiments import (
    FIGURE_1,
    FIGURES_2_AND_3,
    LONGER_IS_HARDER,
    Outcome,
)
from readlint_training.papers.significance import bonferroni, difference_interval, mcnemar, stars
from readlint_training.tables import Table

WIKIPEDIA, FAR, NEAR, ALL = "Wikipedia", "OSE far", "OSE near", "OSE all"
Outcomes = Mapping[str, Outcome]
"""By corpus. `ALL` holds the far pairs, then the near ones."""

_FIGURES = {
    1: (FIGURE_1, [WIKIPEDIA]),
    2: (FIGURES_2_AND_3, [WIKIPEDIA]),
    3: (FIGURES_2_AND_3, [FAR, NEAR, ALL]),
}
_COMPARISONS = (
    ("FULLMODEL", "BASELINE"),
    ("BASE+SURPRISAL+EMBED", "BASELINE"),
    ("BASE+IDEA+INTEGRATION", "BASELINE"),
    ("FULLMODEL", "BASE+SURPRISAL+EMBED"),
    ("PSYCHOLINGUISTIC", "BASELINE"),
    ("SURPRISAL+EMBED", "IDEA+INTEGRATION"),
)


def tables(outcomes: Outcomes, seed: int) -> list[Table]:
    # There are fewer far pairs to learn from, so the second test gives both kinds one model.
    far_pairs = len(outcomes[FAR].pairs)
    far, near = map(outcomes[ALL].part, (slice(far_pairs), slice(far_pairs, None)))
    return [
        _accuracies("Figure 1: psycholinguistic features alone", FIGURE_1, outcomes),
        _accuracies(
            "Figures 2 and 3: with the baseline", (LONGER_IS_HARDER, *FIGURES_2_AND_3), outcomes
        ),
        _comparisons(outcomes),
        _near_against_far("each trained on its own kind", outcomes[NEAR], outcomes[FAR], seed),
        _near_against_far("both trained on all pairs", near, far, seed),
    ]


def plots(outcomes: Outcomes) -> dict[str, Figure]:
    return {
        f"figure-{number}": _bars(models, {corpus: outcomes[corpus] for corpus in corpora})
        for number, (models, corpora) in _FIGURES.items()
    }


def _accuracies(title: str, models: Sequence[str], outcomes: Outcomes) -> Table:
    rows = [[model, *(f"{o.accuracy(model):.2f}" for o in outcomes.values())] for model in models]
    sizes = ", ".join(f"{name} {len(outcome.pairs):,}" for name, outcome in outcomes.items())
    return Table(title, ["Accuracy, %", *outcomes], rows, f"Pairs: {sizes}.")


def _comparisons(outcomes: Outcomes) -> Table:
    def cell(outcome: Outcome, first: str, second: str) -> str:
        p_value = mcnemar(outcome.is_right[first], outcome.is_right[second])
        p_value = bonferroni(p_value, len(_COMPARISONS))
        gain = outcome.accuracy(first) - outcome.accuracy(second)
        return f"{gain:+.2f}{stars(p_value)} (p = {p_value:.1g})"

    return Table(
        "McNemar's tests",
        ["Difference, points", *outcomes],
        [[f"{a} - {b}", *(cell(o, a, b) for o in outcomes.values())] for a, b in _COMPARISONS],
        f"Bonferroni's correction for the {len(_COMPARISONS)} tests on each corpus is applied.",
    )


def _near_against_far(training: str, near: Outcome, far: Outcome, seed: int) -> Table:
    articles = sorted({pair.group for outcome in (near, far) for pair in outcome.pairs})

    def gains(outcome: Outcome, model: str) -> NDArray[np.float64]:
        article = np.searchsorted(articles, [pair.group for pair in outcome.pairs])
        points = 100.0 * outcome.is_right[model] - 100.0 * outcome.is_right["BASELINE"]
        return np.stack([np.bincount(article, w, len(articles)) for w in (points, None)], axis=1)

    rows = []
    for model in FIGURES_2_AND_3[1:]:
        near_gain, far_gain = (o.accuracy(model) - o.accuracy("BASELINE") for o in (near, far))
        low, high = difference_interval(gains(near, model), gains(far, model), seed)
        difference = f"{near_gain - far_gain:+.2f} ({low:+.2f} to {high:+.2f})"
        rows.append([model, f"{near_gain:+.2f}", f"{far_gain:+.2f}", difference])
    return Table(
        f"Near against far pairs, {training}",
        ["Gain over BASELINE, points", "Near", "Far", "Near - far (95% interval)"],
        rows,
        "The interval is a bootstrap over articles.",
    )


def _bars(models: Sequence[str], outcomes: Outcomes) -> Figure:
    figure = Figure(figsize=(4 + 1.7 * len(outcomes), 1 + 0.35 * len(models)), layout="constrained")
    panels = figure.subplots(1, len(outcomes), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (corpus, outcome) in zip(panels, outcomes.items(), strict=True):
        bars = axes.barh(models, [outcome.accuracy(model) for model in models])
        axes.bar_label(bars, fmt="%.1f", padding=3)
        axes.set(title=corpus, xlabel="Accuracy, %", xlim=(50, 100))
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].invert_yaxis()
    return figure
