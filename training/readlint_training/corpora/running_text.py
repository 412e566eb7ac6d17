"""Unlabelled text, by source and document, cut into sentences as the engine cuts them."""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from readlint.prose.document import read_document
from readlint_training.corpora.folder import read_text

_HELD_OUT_ONE_IN = 12


@dataclass(frozen=True)
class Text:
    name: str
    source: str
    markup: str = "text"

    @property
    def is_held_out(self) -> bool:
        """Whether the whole document is kept from training, to measure the parsers on."""
        return zlib.crc32(self.name.encode()) % _HELD_OUT_ONE_IN == 0

    def sentences(self) -> list[str]:
        return [sentence.text for sentence in read_document(self.source, self.markup).sentences]


def read_texts(data: Path, source: str) -> Iterator[Text]:
    return SOURCES[source](data)


def ewt_documents(data: Path, split: str) -> Iterator[tuple[str, str]]:
    """The name and the CoNLL-U text of each document in a split of the English Web Treebank."""
    folder = data / "UniversalDependencies/UD_English-EWT/not-to-release"
    for name in read_text(folder / f"file-lists/files.{split}").split():
        yield name, read_text(folder / "sources" / name)


def _wikipedia(data: Path) -> Iterator[Text]:
    for path in sorted(data.glob("JohanMadsen/02807_Project/AA/wiki_*")):
        articles = re.findall(
            r'<doc [^>]*title="(.*?)">\n.*?\n(.*?)</doc>', path.read_text("utf-8"), re.S
        )
        for title, body in articles:
            yield Text(title, "\n\n".join(line for line in body.split("\n") if line.endswith(".")))


def _hard_wrapped(pattern: str, data: Path) -> Iterator[Text]:
    """Plain text whose headings and paragraphs are set off by nothing but line lengths."""
    for path in sorted(data.glob(pattern)):
        lines = [line.strip() for line in path.read_text("utf-8", "replace").split("\n")]
        text = "".join(line + ("\n" if 45 < len(line) < 100 else "\n\n") for line in lines)
        # A short line in the middle of a sentence is no break.
        yield Text(path.name, re.sub(r"(?<![.?!:\n])\n\n(?=[a-z(,.])", "\n", text))


def _web_text(data: Path) -> Iterator[Text]:
    """The English Web Treebank's training documents; the rest is for measuring tags."""
    for name, conllu in ewt_documents(data, "train"):
        yield Text(name, "\n\n".join(re.findall(r"^# text = (.*)", conllu, re.M)))


def _documents(pattern: str, markup: str, data: Path) -> Iterator[Text]:
    for path in sorted(data.glob(pattern)):
        yield Text(path.relative_to(data).as_posix(), path.read_text("utf-8"), markup)


SOURCES: dict[str, Callable[[Path], Iterator[Text]]] = {
    "wikipedia": _wikipedia,
    "government": partial(_hard_wrapped, "ucsd-cse15l-f22/docsearch/technical/[g9]*/**/*.txt"),
    "medicine": partial(_hard_wrapped, "ucsd-cse15l-f22/docsearch/technical/plos/*.txt"),
    "masc": partial(_hard_wrapped, "oanc/masc/metadata/FULL_MASC/**/*.txt"),
    "web": _web_text,
    "18f": partial(_documents, "18F/18f.gsa.gov/content/posts/**/*.md", "markdown"),
    "plain-language": partial(_documents, "GSA/plainlanguage.gov/_pages/**/*.md", "markdown"),
    "rust-book": partial(_documents, "rust-lang/book/src/*.md", "markdown"),
    "mkdocs": partial(_documents, "squidfunk/mkdocs-material/docs/**/*.md", "markdown"),
    "redux": partial(_documents, "reduxjs/redux-toolkit/docs/**/*.md*", "mdx"),
    "flask": partial(_documents, "pallets/flask/docs/**/*.rst", "rst"),
    "asciidoctor": partial(_documents, "asciidoctor/asciidoctor/docs/**/*.adoc", "asciidoc"),
    "open-logic": partial(_documents, "OpenLogicProject/OpenLogic/content/**/*.tex", "latex"),
}
