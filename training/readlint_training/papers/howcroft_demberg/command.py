from pathlib import Path

import click

from readlint_training.papers.reporting import paper_options, report


@click.command("howcroft-demberg")
@paper_options
def command(
    data: Path, work: Path, seed: int, out: Path, wikipedia: Path | None, limit: int | None
) -> None:
    """Rerun Howcroft and Demberg 2017: Figures 1 to 3."""
    import numpy as np

    from readlint.reader.model import load_model
    from readlint_training.feature_cache import FeatureCache
    from readlint_training.papers.datasets import Datasets
    from readlint_training.papers.howcroft_demberg import figures
    from readlint_training.papers.howcroft_demberg.experiments import FEATURES, cross_validate

    datasets = Datasets(data, wikipedia, limit)
    corpora = {
        figures.WIKIPEDIA: datasets.wikipedia(),
        figures.FAR: datasets.onestop("ADV-ELE"),
        figures.NEAR: datasets.onestop("ADV-INT") + datasets.onestop("ELE-INT"),
    }
    out.mkdir(parents=True, exist_ok=True)
    cache = FeatureCache(load_model().featurizers, work)
    features = {name: cache.pairs(pairs, FEATURES) for name, pairs in corpora.items()}
    corpora[figures.ALL] = corpora[figures.FAR] + corpora[figures.NEAR]
    features[figures.ALL] = np.concatenate([features[figures.FAR], features[figures.NEAR]])
    outcomes = {name: cross_validate(corpora[name], features[name], seed) for name in corpora}
    report(out, "howcroft-demberg", figures.tables(outcomes, seed), figures.plots(outcomes))
