import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from readlint_training.fetching import command, download
from readlint_training.fetching.catalogue import Corpus, choose, read_catalogue

FILES = {"README.md": b"About.\n", "texts/what's #1?.txt": b"A text.\n"}
CORPUS = Corpus(
    name="tales",
    repository="owner/tales",
    commit="abc123",
    credit="Nobody",
    licence="CC0",
    checksums={path: hashlib.sha256(content).hexdigest() for path, content in FILES.items()},
)


@pytest.fixture
def server(tmp_path_factory, monkeypatch):
    root = tmp_path_factory.mktemp("mirror")

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            self.server.requests.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        server.requests, server.folder = [], root / "owner/tales/abc123"
        server.url = f"http://127.0.0.1:{server.server_port}"
        (server.folder / "texts").mkdir(parents=True)
        for path, content in FILES.items():
            (server.folder / path).write_bytes(content)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(command, "read_catalogue", lambda: [CORPUS])
        monkeypatch.setattr(download, "_RETRIES", 0)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_only_missing_or_damaged_files_are_fetched(readlint_train, server, tmp_path):
    assert "CC0" in readlint_train("fetch", "--mirror", server.url).stdout
    folder = tmp_path / "data/owner/tales"
    (folder / "README.md").write_text("Damaged.")
    server.requests.clear()
    readlint_train("fetch", "Tales", "--mirror", server.url)
    assert server.requests == ["/owner/tales/abc123/README.md"]
    assert {path: (folder / path).read_bytes() for path in FILES} == FILES


def test_a_file_with_the_wrong_checksum_is_not_kept(readlint_train, server, tmp_path):
    (server.folder / "README.md").write_text("Changed.")
    result = readlint_train("fetch", "--mirror", server.url, exit_code=2)
    assert "README.md does not match its checksum" in result.stderr
    assert [path.name for path in (tmp_path / "data/owner/tales").iterdir()] == ["texts"]


def test_a_missing_file_is_one_line_of_error(readlint_train, server):
    (server.folder / "README.md").unlink()
    result = readlint_train("fetch", "--mirror", server.url, exit_code=2)
    assert result.stderr.splitlines()[-1].startswith(f"error: cannot fetch {server.url}/owner")


def test_an_unknown_name_fetches_nothing(readlint_train, server):
    result = readlint_train("fetch", "tales", "tails", "--mirror", server.url, exit_code=2)
    assert "unknown corpus 'tails'" in result.stderr
    assert not server.requests


def test_the_list_marks_what_a_shipped_model_may_not_learn_from(readlint_train):
    rows = readlint_train("fetch", "--list", "papers").stdout.splitlines()
    assert [row.split()[1] for row in rows if "| evaluate " in row] == ["kuperman"]


def test_the_checksums_are_those_of_the_corpora(data_dir):
    for corpus in choose(read_catalogue(), ["papers", "evaluation"]):
        for path, checksum in corpus.checksums.items():
            content = (data_dir / corpus.repository / path).read_bytes()
            assert hashlib.sha256(content).hexdigest() == checksum, path
