"""Undo an MLP's squeezing of its highest and lowest scores, which no straight line can."""

from dataclasses import replace

import numpy as np

from readlint_training.papers.scorer import Floats, Layer, Scorer

_PERCENTILES = (0.5, 2, 5, 10, 25, 50, 75, 90, 95, 98, 99.5)
_NARROWEST_PIECE = 0.01
"""Of the scores' range. A narrower piece would be so steep that it turned noise into levels."""


def straightened(scorer: Scorer, scores: Floats, levels: Floats) -> Scorer:
    """The scorer with a rising curve on top, which gives `scores` the percentiles of `levels`."""
    knots, heights = np.percentile(scores, _PERCENTILES), np.percentile(levels, _PERCENTILES)
    is_kept = np.append(True, np.diff(knots) > _NARROWEST_PIECE * np.ptp(knots))
    is_kept[1:] &= np.diff(heights) > 0
    knots, heights = knots[is_kept], heights[is_kept]
    if len(knots) < 2:
        return scorer
    beyond = np.ptp(heights) / np.ptp(knots)
    slopes = np.append(np.diff(heights) / np.diff(knots), beyond)
    # One hinge opens downward from the first knot. Each of the others adds a change of slope.
    signs = np.array([-1, *[1] * len(knots)], np.float32)
    hinges = Layer(signs[:, None], -signs * np.append(knots[0], knots).astype(np.float32), "Relu")
    weights = np.array([[-beyond, *np.diff(slopes, prepend=0)]], np.float32)
    total = Layer(weights, heights[:1].astype(np.float32))
    return replace(scorer, layers=[*scorer.layers, hinges, total])
