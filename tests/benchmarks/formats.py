"""CPU time and memory to read each format at 0.5 MB and 5 MB.

Run `python -m tests.benchmarks.formats`, with READLINT_DATA_DIR set.
"""

import os
import re
import resource
import sysconfig
import time
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path

import pyromark

from readlint.files.reading import read_source
from readlint.prose.document import read_document
from readlint.prose.markups import MARKUPS

SIZES = (500_000, 5_000_000)
SOURCES = {
    "markdown": "rust-lang/**/*.md",
    "mdx": "reduxjs/**/*.mdx",
    "rst": "pallets/**/*.rst",
    "asciidoc": "asciidoctor/**/*.adoc",
    "html": "rust-lang/**/*.md",
    "latex": "OpenLogicProject/**/*.tex",
    "text": "rust-lang/**/LICENSE-*",
}


def document(markup, size):
    """Real documents, one after another, up to this many characters."""
    if markup == "python":
        paths = Path(sysconfig.get_path("stdlib")).glob("*.py")
    else:
        paths = Path(os.environ["READLINT_DATA_DIR"]).glob(SOURCES[markup])
    parts, length = [], 0
    for path in cycle(sorted(paths)):
        text = re.sub(r"\\(begin|end)\{document\}", "", read_source(path))
        parts.append(pyromark.html(text) if markup == "html" else text)
        length += len(parts[-1])
        if length >= size:
            return "\n\n".join(parts)[:size]
    raise SystemExit(f"no {markup} documents in the data folder")


def measure(markup, size):
    source = document(markup, size)
    read_document("Warm up.", markup)
    start = time.process_time()
    spans = [sentence.span for sentence in read_document(source, markup).sentences]
    seconds = time.process_time() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{seconds:.2f} s, {megabytes} MB, {len(spans)} sentences"


if __name__ == "__main__":
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name in MARKUPS:
            print(name, *(pool.apply(measure, (name, size)) for size in SIZES), sep=" | ")
