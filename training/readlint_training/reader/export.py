"""Write the reader model as a table of word difficulties and two ONNX graphs."""

import io
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from readlint.bundle.manifest import Calibration
from readlint_training.export import GazeGraph, write_bundle
from readlint_training.onnx_graph import Graph, as_array
from readlint_training.reader.fitting import ReaderNetwork, TrainingSet
from readlint_training.reader.network import (
    ADD_FIRST_PASS,
    FEATURES,
    FEATURES_BY_CAUSE,
    WORD_FEATURES,
    AdditiveLevel,
    GazeNetwork,
)

CALIBRATION = Calibration(1.09, -0.32)
"""A regression shrinks its scores towards the mean, and this spreads them out again."""
GRADES = Calibration(3.7, -4.15)  # From `readlint-train reader grades`.

_PLAIN_LEVELS = (2.5, 3.5)
_PLAIN_LENGTH = 20
_LENGTH = FEATURES.index("sentence_length")


@torch.no_grad()
def export_reader(
    network: ReaderNetwork, training: TrainingSet, featurizers: Path, folder: Path, name: str
) -> None:
    difficulties, familiar = network.words(torch.arange(len(network.words.profiles)))
    added = CALIBRATION.slope * network.added_levels(difficulties, familiar)
    table = as_array(torch.cat([added[:, None], difficulties], dim=1)).astype(np.float16)
    np.save(saved := io.BytesIO(), table)
    write_bundle(
        folder,
        name=name,
        reader=_level_graph(network.level, _plain_rates(network, training)),
        features=FEATURES,
        calibration=CALIBRATION,
        featurizers_from=featurizers,
        difficulties=saved.getvalue(),
        grades=GRADES,
        causes=list(FEATURES_BY_CAUSE),
        gaze=GazeGraph(_gaze_graph(network.gaze), WORD_FEATURES),
    )


def _plain_rates(network: ReaderNetwork, training: TrainingSet) -> Tensor:
    """How much of each feature a word brings in sentences at B1."""
    chosen = torch.arange(0, len(training.texts), len(training.texts) // 20_000 + 1)
    features = training.sentences.features(network.words, chosen)
    levels = network.level(features)
    plain = features[(levels > _PLAIN_LEVELS[0]) & (levels < _PLAIN_LEVELS[1])].sum(dim=0)
    return plain / plain[_LENGTH]


def _level_graph(level: AdditiveLevel, rates: Tensor) -> bytes:
    """The score, and its causes.

    A feature answers only for how far it is from its usual amount in a plain sentence of the same
    length. The usual amounts are put down to length, counted from those of 20 words.
    """
    graph = Graph()
    features = graph.input("features")

    def terms(values: str) -> str:
        scaled = graph.op("Div", values, as_array(level.widths))
        return graph.op(
            "Mul", graph.op("Log", graph.op("Add", scaled, 1.0)), as_array(level.heights)
        )

    lengths = graph.op("Gather", features, np.array([_LENGTH]), axis=1)
    actual = terms(features)
    usual = terms(graph.op("Mul", lengths, as_array(rates)))
    own_cause = np.array(
        [[name in names for names in FEATURES_BY_CAUSE.values()] for name in FEATURES], np.float32
    )
    length_cause = np.tile(own_cause[_LENGTH], (len(FEATURES), 1))
    beyond_short = graph.op("Sub", usual, as_array(level.terms(_PLAIN_LENGTH * rates)))
    causes = graph.op(
        "Add",
        graph.op("MatMul", graph.op("Sub", actual, usual), own_cause),
        graph.op("MatMul", beyond_short, length_cause),
    )
    total = graph.op("ReduceSum", actual, np.array([1]), keepdims=0)
    return graph.serialize(
        {"score": graph.op("Add", total, as_array(level.base)), "causes": causes}
    )


def _gaze_graph(gaze: GazeNetwork) -> bytes:
    graph = Graph()
    logs = graph.op("Log", graph.op("Add", graph.input("features"), 1.0))
    inputs = graph.op("Div", graph.op("Sub", logs, as_array(gaze.means)), as_array(gaze.spreads))
    hidden = graph.layer(graph.op("Tanh", graph.layer(inputs, gaze.first)), gaze.second)
    parts = graph.op("Softplus", graph.op("Add", graph.layer(inputs, gaze.direct), hidden))
    return graph.serialize({"times": graph.op("MatMul", parts, as_array(ADD_FIRST_PASS))})
