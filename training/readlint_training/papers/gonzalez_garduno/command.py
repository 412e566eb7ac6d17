from pathlib import Path

import click

from readlint_training.options import EXISTING_FILE
from readlint_training.papers.reporting import paper_options, report


@click.command("gonzalez-garduno")
@paper_options
@click.option(
    "--seeds",
    type=click.IntRange(2, 10),
    default=10,
    show_default=True,
    help="How many runs to average. Each is tested on another tenth of the data.",
)
@click.option(
    "--gaze",
    "gaze_files",
    type=EXISTING_FILE,
    multiple=True,
    help="A CSV or TSV of reading times per word, such as Dundee's, in place of ZuCo and Provo.",
)
@click.option(
    "--per-word/--per-sentence",
    default=True,
    show_default=True,
    help="Whether the second task predicts the mean of a sentence's word times, or their sum.",
)
def command(
    data: Path,
    work: Path,
    seed: int,
    out: Path,
    wikipedia: Path | None,
    limit: int | None,
    seeds: int,
    gaze_files: tuple[Path, ...],
    per_word: bool,
) -> None:
    """Rerun González-Garduño and Søgaard 2017: Tables 2 to 4 and Figure 1."""
    from readlint.reader.model import load_model
    from readlint_training.corpora.folder import MissingCorpusError
    from readlint_training.corpora.gaze import provo, zuco
    from readlint_training.corpora.words import kuperman
    from readlint_training.custom.files import read_gaze
    from readlint_training.feature_cache import FeatureCache
    from readlint_training.papers.datasets import Datasets
    from readlint_training.papers.gonzalez_garduno import figures
    from readlint_training.papers.gonzalez_garduno.experiments import FEATURES, run_experiments
    from readlint_training.papers.gonzalez_garduno.gaze_task import gaze_task

    gaze_corpora = list(map(read_gaze, gaze_files)) or [zuco(data), provo(data)]
    datasets = Datasets(data, wikipedia, limit)
    corpora = {
        "Wikipedia": datasets.wikipedia(),
        "OSE A-E": datasets.onestop("ADV-ELE"),
        "OSE I-E": datasets.onestop("ELE-INT"),
    }
    out.mkdir(parents=True, exist_ok=True)
    featurizers = load_model().featurizers
    try:
        featurizers = featurizers.with_ages(kuperman(data))
    except MissingCorpusError:
        click.echo("Kuperman's norms are missing: using readlint's own estimate.", err=True)
    cache = FeatureCache(featurizers, work)
    gaze = gaze_task(gaze_corpora, cache, FEATURES, per_word=per_word)

    findings = {}
    for name, pairs in corpora.items():
        click.echo(f"{name}: {len(pairs):,} pairs", err=True)
        findings[name] = run_experiments(pairs, cache, gaze, seeds, seed)
    report(out, "gonzalez-garduno", figures.tables(findings), figures.plots(findings))
