"""Results from earlier runs, by the content that they came from.

The cache is a help and never a need: whatever goes wrong with it, the run goes on without it.
"""

import os
import sqlite3
import sys
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

import msgspec

Value = TypeVar("Value")

MAX_BYTES = 256_000_000

_FILE_NAME = "results.sqlite3"
_UNSAVED_BYTES = 4_000_000
_LOCK_SECONDS = 2.0
_SECONDS_PER_DAY = 86_400
_OUT_OF_REACH = ("SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")
_SCHEMA = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS entries
        (key BLOB PRIMARY KEY, day INTEGER, checksum INTEGER, value BLOB);
"""
_EVICT = """
    DELETE FROM entries WHERE rowid IN (
        SELECT id FROM (
            SELECT rowid AS id, sum(length(value) + 99) OVER (ORDER BY day DESC, rowid DESC) AS size
            FROM entries
        ) WHERE size > ?
    )
"""


def cache_folder() -> Path:
    if chosen := os.environ.get("READLINT_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("readlint", appauthor=False)


class Cache:
    """With no folder, it keeps nothing. Entries are saved now and then, and by `close`."""

    def __init__(self, folder: Path | None, max_bytes: int = MAX_BYTES) -> None:
        self._file = folder and folder / _FILE_NAME
        self._max_bytes = max_bytes
        self._connection: sqlite3.Connection | None = None
        self._today = int(time.time()) // _SECONDS_PER_DAY
        self._unsaved: list[tuple[bytes, int, int, bytes]] = []
        self._unsaved_bytes = 0
        self._used: list[tuple[int, bytes]] = []

    def get(self, key: Sequence[str], kind: type[Value]) -> Value | None:
        if self._file is None:
            return None
        digest = _digest(key)
        with self._forgiving():
            query = "SELECT day, checksum, value FROM entries WHERE key = ?"
            for day, checksum, value in self._connect().execute(query, [digest]).fetchall():
                # SQLite notices a broken page, but not a changed byte in a value.
                if isinstance(value, bytes) and checksum == _checksum(digest, value):
                    if day != self._today:
                        self._used.append((self._today, digest))
                    return msgspec.msgpack.decode(value, type=kind)
        return None

    def put(self, key: Sequence[str], value: object) -> None:
        if self._file is None:
            return
        try:
            encoded = msgspec.msgpack.encode(value)
        except UnicodeEncodeError:
            # An escape in a document can spell half of a surrogate pair.
            return
        digest = _digest(key)
        self._unsaved.append((digest, self._today, _checksum(digest, encoded), encoded))
        self._unsaved_bytes += len(encoded)
        if self._unsaved_bytes > _UNSAVED_BYTES:
            self._save()

    def close(self) -> None:
        self._save()
        self._disconnect()

    def _connect(self) -> sqlite3.Connection:
        assert self._file is not None
        if self._connection is None:
            if not self._file.parent.is_dir():
                # It holds the text of documents, so it is private, and git must not pick it up.
                self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                (self._file.parent / ".gitignore").write_text("*\n")
            self._connection = sqlite3.connect(self._file, timeout=_LOCK_SECONDS)
            if self._file.stat().st_size == 0:
                self._connection.execute("PRAGMA auto_vacuum = FULL")
            self._connection.executescript(_SCHEMA)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _save(self) -> None:
        if self._file is not None and (self._unsaved or self._used):
            with self._forgiving(), self._connect() as connection:
                connection.executemany("REPLACE INTO entries VALUES (?, ?, ?, ?)", self._unsaved)
                connection.executemany("UPDATE entries SET day = ? WHERE key = ?", self._used)
                [(pages,)] = connection.execute("PRAGMA page_count")
                [(page_size,)] = connection.execute("PRAGMA page_size")
                if pages * page_size > self._max_bytes:
                    connection.execute(_EVICT, [self._max_bytes // 2])
        self._unsaved, self._used, self._unsaved_bytes = [], [], 0

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, ValueError, msgspec.MsgspecError) as error:
            self._disconnect()
            is_out_of_reach = getattr(error, "sqlite_errorname", "").startswith(_OUT_OF_REACH)
            if self._file is not None and not is_out_of_reach and not isinstance(error, OSError):
                # It is damaged, so the next run starts a new one.
                with suppress(OSError):
                    self._file.unlink()
            self._file = None


def _checksum(digest: bytes, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(digest))


def _digest(key: Sequence[str]) -> bytes:
    digest = blake2b(digest_size=20, key=_software_digest())
    for part in key:
        digest.update(f"{len(part)}:".encode() + part.encode(errors="surrogatepass"))
    return digest.digest()


@cache
def _software_digest() -> bytes:
    """Changes with readlint's own files, with Python, and with any installed library."""
    digest = blake2b(sys.version.encode())
    for folder, subfolders, names in os.walk(Path(__file__).parents[1]):
        subfolders[:] = sorted(name for name in subfolders if name != "__pycache__")
        for name in sorted(names):
            with suppress(OSError):
                digest.update(Path(folder, name).read_bytes())
    # These names hold the versions. importlib.metadata would cost more than a cached run.
    for entry in sys.path:
        with suppress(OSError):
            installed = sorted(name for name in os.listdir(entry) if name.endswith("-info"))  # noqa: PTH208
            digest.update(os.fsencode("".join(installed)))
    return digest.digest()
