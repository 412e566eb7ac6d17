"""Bring a corpus's files into the data folder, checked against their checksums."""

import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import pooch
from tqdm import tqdm

from readlint.errors import ReadlintError
from readlint_training.fetching.catalogue import Corpus

_CONNECTIONS = 4
_RETRIES = 2


def download(corpus: Corpus, data: Path, mirror: str) -> None:
    """Files that are already right are left alone, so a broken run can be taken up again."""
    base = f"{mirror.rstrip('/')}/{corpus.repository}/{corpus.commit}/"
    store = pooch.Pooch(
        path=data / corpus.repository,
        base_url=base,
        registry=corpus.checksums,
        urls={path: base + quote(path) for path in corpus.checksums},
        retry_if_failed=_RETRIES,
    )
    pooch.get_logger().setLevel(logging.WARNING)

    def fetch(path: str) -> None:
        try:
            (store.abspath / path).parent.mkdir(parents=True, exist_ok=True)
            store.fetch(path)
        except OSError as error:
            raise ReadlintError(f"cannot fetch {store.get_url(path)}: {error}") from error
        except ValueError as error:
            raise ReadlintError(
                f"{store.get_url(path)} does not match its checksum, so it was not kept"
            ) from error

    with ThreadPoolExecutor(_CONNECTIONS) as pool:
        fetched = pool.map(fetch, corpus.checksums)
        list(tqdm(fetched, corpus.name, len(corpus.checksums), leave=False, disable=None))
