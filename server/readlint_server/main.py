"""Put the server together, and run it on standard input and output."""

import logging
import os
import signal
import sys
from pathlib import Path
from typing import BinaryIO, NoReturn

from pygls.exceptions import JsonRpcContentModified

from readlint_server.features import (
    actions,
    diagnostics,
    extensions,
    hover,
    inlay_hints,
    settings,
    sync,
)
from readlint_server.server import Server

FEATURES = (sync, settings, diagnostics, hover, actions, inlay_hints, extensions)

_SWITCH_INTERVAL_S = 0.0005
"""numpy lets go of the GIL in most calls. At Python's default, a small check would wait 5 ms after
each one while a huge check runs."""


def serve() -> NoReturn:
    protocol_stream = _reserve_stdout()
    _start_log()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.setswitchinterval(_SWITCH_INTERVAL_S)
    # The folder that the editor started in says nothing about the documents, and may be deleted.
    # So may this package's own, by an upgrade.
    os.chdir(Path(sys.executable).parent)

    server = Server()
    for feature in FEATURES:
        feature.register(server)
    server.start_io(stdout=protocol_stream)

    # A normal exit would wait for the check in progress, which nobody wants any more.
    sys.stderr.flush()
    os._exit(0 if server.protocol.has_shut_down else 1)


def _start_log() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_fault)


def _is_fault(record: logging.LogRecord) -> bool:
    """Typing overtakes requests, and cancels those already answered, all the time."""
    error = record.exc_info[1] if record.exc_info else None
    return record.levelno >= logging.ERROR and not isinstance(error, JsonRpcContentModified)


def _reserve_stdout() -> BinaryIO:
    """Send whatever any library prints, from Python or from C, to standard error."""
    stream = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return stream
