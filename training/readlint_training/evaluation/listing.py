"""Measures as a table."""

from collections.abc import Sequence

from readlint.output.escaping import printable
from readlint_training.evaluation.measures import Measure
from readlint_training.evaluation.predictions import MODEL, SHIPPED
from readlint_training.tables import Table


def measures_table(title: str, measures: Sequence[Measure]) -> Table:
    names = dict.fromkeys(name for measure in measures for name in measure.values)
    columns = sorted(names, key=lambda name: (name == MODEL, name == SHIPPED))
    rows = [
        [printable(measure.name), f"{measure.items:,}", *(figure(measure, by) for by in columns)]
        for measure in measures
    ]
    return Table(printable(title), ["Measure", "Items", *columns], rows)


def figure(measure: Measure, by: str) -> str:
    """One value of a measure, as a table shows it."""
    if by not in measure.values:
        return ""
    value = measure.values[by]
    return "n/a" if value is None else f"{value:.{1 if measure.name.endswith('%') else 3}f}"
