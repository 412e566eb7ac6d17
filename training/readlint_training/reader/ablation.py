"""Refit the reader model without one part at a time."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from readlint_training.evaluation.listing import figure
from readlint_training.evaluation.predictions import MODEL
from readlint_training.evaluation.suite import measure_public
from readlint_training.reader.examples import EDITOR, LEARNER_LEVELS, NATIVE_GRADES, TAUGHT
from readlint_training.reader.export import export_reader
from readlint_training.reader.fitting import Recipe, fit_reader
from readlint_training.reader.gathering import gather_training_set
from readlint_training.reader.network import DIFFICULTY_FEATURES, FEATURES
from readlint_training.tables import Table

_FAMILIES = {
    "the word table": DIFFICULTY_FEATURES,
    "rare names": ("rare_name",),
    "surprisal": ("surprisal",),
    "embedding and clause depth": ("depth",),
    "integration cost": ("integration",),
    "idea density": ("predication", "modification", "connection"),
}
"""Each with parts of the names of its features."""

_COLUMNS = {
    "CEFR-SP": "CEFR-SP Wiki-Auto dev, Spearman",
    "ReadMe++": "ReadMe++ train, Spearman",
    "ADV-ELE": "OneStopEnglish ADV-ELE",
    "ADV-INT": "OneStopEnglish ADV-INT",
    "ELE-INT": "OneStopEnglish ELE-INT",
    "CLEAR": "CLEAR",
}


def measure_ablations(data: Path, work: Path, recipe: Recipe) -> Table:
    def without_sources(names: Collection[str]) -> Recipe:
        return replace(recipe, draws={k: v for k, v in recipe.draws.items() if k not in names})

    training = gather_training_set(data, work)
    recipes = {"nothing": recipe}
    for family, parts in _FAMILIES.items():
        names = [name for name in FEATURES if any(part in name for part in parts)]
        recipes[family] = replace(recipe, without=names)
    recipes["the gaze task"] = replace(recipe, gaze_weight=0)
    recipes["the ranking task"] = without_sources(training.examples.pairs)
    recipes["the teachers' levels"] = without_sources([TAUGHT])
    recipes["model-labelled sentences"] = without_sources([LEARNER_LEVELS, NATIVE_GRADES, EDITOR])
    rows = []
    for name, variant in recipes.items():
        with TemporaryDirectory() as folder:
            network = fit_reader(training, variant)
            export_reader(network, training, work / "featurizers", Path(folder), name)
            rows.append([name, *_figures(Path(folder), data)])
    return Table("Ablations, on the development splits", ["Without", *_COLUMNS], rows)


def _figures(model: Path, data: Path) -> list[str]:
    measures = list(measure_public(model, data, "dev"))
    chosen = (next(m for m in measures if m.name.startswith(name)) for name in _COLUMNS.values())
    return [figure(measure, MODEL) for measure in chosen]
