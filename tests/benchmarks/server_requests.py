"""Time each request to the language server, on a small and a large document."""

import tempfile
import time
from pathlib import Path

import click

from tests.sentences import HARD
from tests.server.client import Client

POSTS = 1, 80
SCREEN_LINES = 60
WORD = HARD.split()[1]


@click.command(help=__doc__)
@click.option("--data", envvar="READLINT_DATA_DIR", default="data", type=click.Path(exists=True))
def main(data):
    posts = sorted(Path(data, "18F/18f.gsa.gov/content/posts").rglob("*.md"))
    texts = [
        "\n\n".join([HARD, *(post.read_text("utf-8") for post in posts[-count:])])
        for count in POSTS
    ]
    small, large = map(time_requests, texts)
    print(f"| Request | {' | '.join(f'{len(text.split()):,} words' for text in texts)} |")
    print("|---|---|---|")
    for name in small:
        print(f"| {name} | {small[name]:.0f} ms | {large[name]:.0f} ms |")


def time_requests(text):
    """Wall times in a new server, in this order. So the first includes loading the model."""
    with tempfile.TemporaryDirectory() as folder, Client() as client:
        client.initialize(debounceMs=0, inlayHints=True)
        document = client.open(Path(folder, "posts.md"), text)

        def on_lines(method, count):
            start, end = ({"line": line, "character": 0} for line in (0, count))
            return lambda: document.request(method, range={"start": start, "end": end})

        requests = {
            "First diagnostics": document.diagnostics,
            "Diagnostics after an edit": lambda: document.change(text + "Go on.").diagnostics(),
            "Hover": lambda: document.hover(WORD),
            "Code actions": lambda: document.actions(WORD),
            "Inlay hints for a screen": on_lines("textDocument/inlayHint", SCREEN_LINES),
            "Reading times for a screen": on_lines("readlint/readingTimes", SCREEN_LINES),
            "Reading times for all of it": on_lines("readlint/readingTimes", text.count("\n")),
        }
        return {name: milliseconds(request) for name, request in requests.items()}


def milliseconds(request):
    start = time.perf_counter()
    answer = request()
    elapsed = time.perf_counter() - start
    assert answer, "an empty answer would time nothing"
    return 1000 * elapsed


if __name__ == "__main__":
    main()
