"""The scale on which words are shaded by predicted reading time."""

from bisect import bisect_right

SHADE_STEPS_MS = (250, 320, 400, 500)
"""The total reading time at which each darker shade starts. It is the same in every document."""


def shade(total_ms: float) -> int:
    """From 0, for a word that reads at an ordinary pace, to `len(SHADE_STEPS_MS)`."""
    return bisect_right(SHADE_STEPS_MS, total_ms)
