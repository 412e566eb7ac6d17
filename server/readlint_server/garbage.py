"""Collect garbage by the clock. Left to itself, Python would do so many times in each check."""

import asyncio
import gc

_SWEEP_S = 1.0
_QUICK_SWEEPS = 20
"""Of young objects only. A full one then frees what was still in use at any of them."""
_OBJECTS_PER_COLLECTION = 50_000
"""More than one check of a long document makes. Nearly all go when the next check ends."""


async def collect_garbage() -> None:
    """Start this once the libraries are loaded: their objects never die, and are slow to walk."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    while True:
        # A few objects in a cycle can hold a whole text, so their count is no guide.
        for _ in range(_QUICK_SWEEPS):
            await asyncio.sleep(_SWEEP_S)
            gc.collect(1)
        gc.collect()
