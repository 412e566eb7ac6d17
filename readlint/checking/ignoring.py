"""Silence one sentence: with a comment where its markup has room for one, or in the baseline."""

import re
from collections.abc import Iterator

from readlint.advice.rewrite import Edit, apply_edits
from readlint.checking.baseline import Entry, Header, entry_path, load_baseline, write_baseline
from readlint.checking.findings import FileResult, ScoredSentence
from readlint.checking.suppression import Suppressions, ignore_directive
from readlint.errors import ReadlintError
from readlint.prose.comments import comment_for
from readlint.prose.document import Document, read_document
from readlint.prose.lines import LineIndex
from readlint.spans import Span

_LINE_END = re.compile(r"\r\n?|\n")
_CONTAINER_MARKS = re.compile(r"(?:[ \t>]|(?:[-+*:]|[0-9#]+[.)]|\[\^[^\]]+\]:)(?=[ \t]))*")


def ignoring_edit(result: FileResult, sentence: ScoredSentence) -> Edit | None:
    """The comment that silences this sentence alone, and changes no prose. None if none can."""
    rules = _rules_on(result, sentence)
    comment = comment_for(result.markup, ignore_directive(rules[0] if len(rules) == 1 else None))
    if comment is None:
        return None
    before = result.document or read_document(result.source, result.markup)
    index = [one.span for one in before.sentences].index(sentence.span)
    for edit in _places(result.source, result.markup, before, index, comment):
        after = read_document(apply_edits(result.source, [edit]), result.markup)
        if _prose(after) == _prose(before) and Suppressions(after).covers(index, rules[0]):
            return edit
    return None


def add_to_baseline(result: FileResult, sentence: ScoredSentence) -> None:
    """Accept this sentence's findings, and leave the rest of the baseline as it is."""
    file = result.settings.baseline
    if file is None:
        raise ReadlintError("no baseline is in use")
    baseline, path = load_baseline(file), entry_path(result.path, file)
    entries = {(one.path, one.sentence): one for one in (baseline.entries if baseline else ())}
    twin = entries.get((path, sentence.prose))
    rules = {*_rules_on(result, sentence), *(twin.rules if twin else ())}
    copies = sum(one.prose == sentence.prose for one in result.sentences)
    count = min(twin.count + 1, copies) if twin else 1
    entries[path, sentence.prose] = Entry(path, sentence.prose, tuple(sorted(rules)), count)
    header = baseline.header if baseline else Header.of(result.settings.model)
    write_baseline(file, header, entries.values())


def _places(
    source: str, markup: str, document: Document, index: int, comment: str
) -> Iterator[Edit]:
    """Best first. None changes how the page is rendered, but not every one works everywhere."""
    sentence, previous = document.sentences[index], document.sentences[max(index - 1, 0)]
    start = sentence.span.start
    line_start = start - LineIndex(source).position(start).column + 1
    lead = source[line_start:start]
    newline = found[0] if (found := _LINE_END.search(source)) else "\n"
    opens_block = previous is sentence or previous.block != sentence.block
    opens_line = bool(_CONTAINER_MARKS.fullmatch(lead))
    margin = re.sub(r"[^\t>]", " ", lead)
    indent = lead[: len(lead) - len(lead.lstrip(" \t"))]

    def insert(offset: int, text: str) -> Edit:
        return Edit(Span(offset, offset), text)

    if markup in ("markdown", "mdx") and opens_line:
        # At the start of a line, a comment would turn the rest of that line into raw HTML.
        if opens_block:
            yield insert(start, f"{comment}{newline}{margin}")
        else:
            yield insert(previous.span.end, f" {comment}")
    elif markup in ("markdown", "mdx", "html"):
        yield insert(start, f"{comment} ")
    elif markup == "latex":
        yield insert(start, f"{comment}{newline}{indent}")
    elif markup == "rst" and opens_block and opens_line:
        yield insert(start, f"{comment}{newline}{newline}{margin}")
    elif markup == "python":
        yield insert(line_start, f"{indent}{comment}{newline}")
    elif markup == "asciidoc":
        yield insert(line_start, f"{comment}{newline}")
        if not opens_block and source[previous.span.end : start].isspace():
            yield Edit(Span(previous.span.end, start), f"{newline}{comment}{newline}")


def _rules_on(result: FileResult, sentence: ScoredSentence) -> list[str]:
    return [finding.rule for finding in result.findings if finding.span == sentence.span]


def _prose(document: Document) -> list[tuple[str, str, bool]]:
    return [(one.text, one.kind, one.is_quoted) for one in document.sentences]
