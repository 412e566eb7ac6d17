"""The one place that starts onnxruntime."""

import os
from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

Network = Callable[..., list[NDArray[Any]]]
"""Takes a graph's inputs by name, and returns its outputs in order."""


def start_network(graph: bytes) -> Network:
    # onnxruntime reads this as it loads; its own switch for telemetry comes too late.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # The graphs are small: threads cost more than they save. Large runs use processes.
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    # Every batch has another shape, so remembered memory plans would only pile up.
    options.enable_mem_pattern = False
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def run(**inputs: NDArray[Any]) -> list[NDArray[Any]]:
        outputs: list[NDArray[Any]] = session.run(None, inputs)
        return outputs

    return run
