"""Tables 2 to 4 and Figure 1."""

from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure

from readlint_training.papers.gonzalez_garduno.experiments import GROUPS, Accuracies, Findings
from readlint_training.papers.significance import paired_t_test, stars
from readlint_training.tables import Table

Corpora = Mapping[str, Findings]

_ARCHITECTURES = {"logistic": "LR", "mlp": "MLP"}
_MEASURES = {
    "first_pass_ms": "first pass",
    "go_past_ms": "regression path",
    "total_ms": "total fixation",
}
_STARS = "Paired t-tests: * p < 0.05, ** p < 0.01, *** p < 0.001."


def tables(corpora: Corpora) -> list[Table]:
    return [_models(corpora), _groups(corpora), _single_features(corpora), _curves(corpora)]


def plots(corpora: Corpora) -> dict[str, Figure]:
    figure = Figure(figsize=(3.2 * len(corpora), 3.1), layout="constrained")
    panels = figure.subplots(1, len(corpora), sharey=True, squeeze=False)[0]
    for axes, (corpus, findings) in zip(panels, corpora.items(), strict=True):
        sizes, *curves = zip(*findings.curve, strict=True)
        labels = "Single-task MLP", f"With {_MEASURES[findings.best_gaze]}", "With shuffled times"
        for runs, label, style in zip(curves, labels, ("o-", "s--", "^:"), strict=True):
            mean = np.mean(runs, axis=1)
            error = np.std(runs, axis=1, ddof=1) / np.sqrt(len(runs[0]))
            axes.plot(sizes, mean, style, label=label, markersize=3.5)
            axes.fill_between(sizes, mean - error, mean + error, alpha=0.15)
        axes.set(title=corpus, xlabel="Training sentences", xscale="log")
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False)
    panels[0].set_ylabel("Test accuracy, % (± standard error)")
    return {"figure-1": figure}


def _models(corpora: Corpora) -> Table:
    rows = []
    for architecture, results in next(iter(corpora.values())).models.items():
        name = _ARCHITECTURES[architecture]
        columns = [findings.models[architecture] for findings in corpora.values()]
        for measure in results:
            label = f"Multi-task {name}, {_MEASURES[measure]}" if measure else f"Single-task {name}"
            rows.append([label, *(_against(c[measure].test, c[None].test) for c in columns)])
    sizes = ", ".join(f"{name} {findings.sentences:,}" for name, findings in corpora.items())
    note = (
        "Mean and standard deviation over the seeds. Each multi-task model is tested against its "
        f"single-task model.\n{_STARS}\nSentences: {sizes}."
    )
    return Table("Table 2: all models", ["Accuracy, %", *corpora], rows, note)


def _groups(corpora: Corpora) -> Table:
    rows = [[name, *(f"{f.groups[name].mean():.2f}" for f in corpora.values())] for name in GROUPS]
    rows.append(["All", *(f"{f.models['mlp'][None].test.mean():.2f}" for f in corpora.values())])
    return Table("Table 3: feature groups, single-task MLP", ["Accuracy, %", *corpora], rows)


def _single_features(corpora: Corpora) -> Table:
    first = next(iter(corpora.values())).single_features
    rows = [
        [name, *(f"{findings.single_features[name].mean():.2f}" for findings in corpora.values())]
        for name in sorted(first, key=lambda name: -first[name].mean())
    ]
    return Table("Table 4: single features, single-task MLP", ["Accuracy, %", *corpora], rows)


def _curves(corpora: Corpora) -> Table:
    rows = [
        [
            f"{corpus}, {_MEASURES[findings.best_gaze]}",
            f"{sentences:,}",
            _against(single, single),
            _gain(multi, single),
            _gain(shuffled, single),
            _gain(multi, shuffled),
        ]
        for corpus, findings in corpora.items()
        for sentences, single, multi, shuffled in findings.curve
    ]
    gains = ["Gain with gaze", "Gain with shuffled times", "Gaze - shuffled"]
    header = ["Accuracy, %", "Sentences", "Single-task MLP", *gains]
    return Table("Figure 1: learning curves", header, rows, _STARS)


def _gain(runs: Accuracies, others: Accuracies) -> str:
    return f"{runs.mean() - others.mean():+.2f}{stars(paired_t_test(runs, others))}"


def _against(runs: Accuracies, single_task: Accuracies) -> str:
    return f"{runs.mean():.2f} ± {runs.std(ddof=1):.2f}{stars(paired_t_test(runs, single_task))}"
