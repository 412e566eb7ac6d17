import pytest

from readlint.errors import ReadlintError
from readlint.prose.blocks import Prose
from readlint.prose.document import read_document
from readlint.prose.looking_ahead import SHORT_SOURCE
from tests.prose.reading import texts

LINE = "Some words of text stand here.\n\n"


def stairs(indent, marker="- "):
    return lambda n: "".join(f"{indent * level}{marker}Text.\n\n" for level in range(n))


def spread(opener):
    return lambda n: f"{opener}\n\n{LINE * 70}" * n + "Text."


DEEP = [
    ("markdown", lambda n: "> " * n + "Text."),
    ("markdown", lambda n: ">" * n + "Text."),
    ("markdown", lambda n: "- " * n + "Text."),
    ("markdown", lambda n: "*a " * n + "b*, " * n + "Text."),
    ("markdown", lambda n: "<div>" * n + "Text."),
    ("markdown", lambda n: " <div>\n" * n + "Text."),
    ("markdown", lambda n: "The <pre> tag.\n\n" + "<div> " * n + "Text."),
    ("markdown", stairs("\t")),
    ("markdown", stairs("   ", "1. ")),
    ("markdown", lambda n: stairs("    ", "!!! note ")(n) + "    " * n + "Text."),
    ("markdown", spread("<details>")),
    ("mdx", stairs("  ")),
    ("mdx", lambda n: "{a:" * n + "}" * n + "\n\nText."),
    ("rst", stairs("  ")),
    ("rst", stairs("   ", ".. note:: ")),
    ("rst", lambda n: "- " * n + "Text."),
    ("rst", lambda n: "#. " * n + "Text."),
    ("python", lambda n: f'def f():\n    """Say.\n\n{stairs("  ")(n)}"""\n'),
    ("python", lambda n: f'"""{"- " * n}Text."""\n'),
    ("asciidoc", lambda n: "".join("=" * (4 + level) + "\n" for level in range(n)) + "Text."),
    (
        "asciidoc",
        lambda n: "Title\n-----\n\n" + "".join("_" * (4 + i) + "\n" for i in range(n)) + "Text.",
    ),
    ("html", lambda n: "<table><tr><td>\n" * (n // 3) + "<div>" * (n % 3) + "Text."),
    ("html", lambda n: "<DIV>" * n + "Text."),
    ("html", lambda n: "<div><ul><li>One<li>Two</ul>" * (n - 2) + "<ul><li>Text."),
    ("html", spread("<section id='a'>")),
    ("latex", lambda n: "{" * n + "Text." + "}" * n),
    ("latex", lambda n: "\\emph{\\ref{a} " * (n - 1) + "Text." + "}" * (n - 1)),
    ("latex", spread("\\begin{quote}")),
]
SAMPLE = "\n\n".join(
    [
        *(opener * 150 + "Text." for opener in ("> ", "- ", "*a ", "<div>", "{a:")),
        stairs("  ")(150),
        "\n".join("=" * (4 + level) for level in range(150)),
    ]
)
ONLY_LOOKS_DEEP = [
    ("markdown", f"```html\n{SAMPLE}\n```"),
    ("markdown", f"<!--\n{SAMPLE}\n-->"),
    ("markdown", "Use `<div>` or a <div> tag.</div>\n\n    <div>\n\n" * 150),
    ("markdown", "- <b><div>Text.\n" * 150),
    ("markdown", "*a* [b] " * 150),
    ("markdown", '<div><img src="my_plot.png"></div>\n*Figure 1*\n\n' * 150),
    ("markdown", "Write ``</p><div>`` here.\n\n" * 150),
    ("markdown", "{% highlight html %}\n<div>\n{% endhighlight %}\n\n" * 150),
    ("mdx", f"<div onClick={{() => go()}} />\n\n{LINE * 70}" * 105),
    ("rst", "Code::\n\n" + "".join(f"  {line}\n" for line in SAMPLE.splitlines())),
    ("python", "data = [\n" + stairs("  ")(150) + "]"),
    ("asciidoc", f"----\n{SAMPLE}\n----"),
    ("html", f"<script>{SAMPLE}</script><!-- {SAMPLE}-->"),
    ("html", "<ul>" + "<li><div>Text." * 150 + "</ul>" + "<div/>" * 150),
    ("html", '<p>Hi.</p>{# <div class="old"> #}<?php echo "<div>"; ?>\n' * 150),
    ("latex", "See \\href{https://example.org/a%20b}{the page}.\n\n" * 150),
    ("latex", "Write \\lstinline|if (x) {| here.\n\n" * 150),
    ("latex", f"\\begin{{verbatim}}\n{SAMPLE}\n\\end{{verbatim}}"),
    ("latex", "\\{ \\verb|{| % {\n" * 150),
]


def after_much(markup, ending):
    line = f'def f():\n    """{LINE}"""\n\n' if markup == "python" else LINE
    return line * (SHORT_SOURCE // len(line) + 1) + ending


@pytest.mark.parametrize(("markup", "deep"), DEEP)
def test_nesting_is_read_up_to_its_limit(markup, deep):
    assert texts(deep(100), markup).endswith("Text.")
    assert texts(after_much(markup, deep(100)), markup).endswith(texts(deep(100), markup))
    with pytest.raises(ReadlintError, match="nested deeper than the limit of 100 levels"):
        read_document(deep(101), markup)


@pytest.mark.parametrize("source", ["<div>" * 101, "{" * 101])
def test_elements_and_expressions_count_as_nesting(source):
    with pytest.raises(ReadlintError, match="nested deeper"):
        read_document(source, "mdx")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("markup", "deep"), DEEP)
def test_a_deep_ending_is_refused_before_the_rest_is_read(markup, deep, line_end, monkeypatch):
    lengths, start = [], Prose.__init__

    def watched(prose, source):
        lengths.append(len(source.text))
        start(prose, source)

    monkeypatch.setattr(Prose, "__init__", watched)

    with pytest.raises(ReadlintError, match="nested deeper"):
        read_document(after_much(markup, deep(101)).replace("\n", line_end), markup)
    assert sum(lengths) < SHORT_SOURCE / 5


@pytest.mark.parametrize(
    ("markup", "ending"), ONLY_LOOKS_DEEP, ids=[markup for markup, _ in ONLY_LOOKS_DEEP]
)
def test_what_only_looks_deep_is_read_in_a_large_source(markup, ending):
    assert texts(after_much(markup, ending), markup).endswith(texts(ending, markup))
