import pytest

from tests.prose.reading import comments, kinds, slices, texts

COMMONMARK = [
    ("# Title\n\nText here.\n\nOther title\n---\nMore text.", "Text here. / More text."),
    ("- one\n- two\n\n| a b | c d |\n|---|---|\n| e | f |", "one / two / a b / c d / e / f"),
    ("Run this:\n```\nx = 1\n```\nthen stop.\n\n    code", "Run this: / then stop."),
    ("- [x] Done ~~now~~.\n- [ ] Not yet.", "Done now. / Not yet."),
    (r"Tom &amp; Jo \*met\* at the caf&eacute;.", "Tom & Jo *met* at the café."),
    ("See ![a cat. A big one](c.png) here.\n\n[![CI](b.svg)](ci)", "See here."),
    ("It works.[^1] Yes.[^none]\n\n[^1]: A note.", "It works. / Yes. / A note."),
    ("It works[^a].\n\n[^a]:\n    A note.", "It works. / A note."),
    ("Read [this][elsewhere] now.", "Read this now."),
    ("Read [this] [guide] now.\n\n[guide]: g.md", "Read this now."),
    ("Jo Lee\\\nMain Street  \nOslo", "Jo Lee / Main Street / Oslo"),
    ("We went to  \nOslo by train.", "We went to Oslo by train."),
    ("“**Café**” is _naïve_ 😀 here.", "“Café” is naïve 😀 here."),
    ("`a` is one. `b` is two.", "◊ is one. / ◊ is two."),
    ("\xa0\xa0\xa0\xa0An indented start.", "An indented start."),
    ("| one two | three |\n| four | five |", "one two / three / four / five"),
    ("---\n\nText between rules.\n\n---\n\nMore.", "Text between rules. / More."),
    ("Start here.\n\n```\nnever closed", "Start here."),
    ("1. Step\n   ```\ncode not indented\n   ```\n2. Next.\n\nAfter.", "Step / Next. / After."),
    (
        "- One\n  ```\n  never closed\n- Two <b>too</b>.\n\n```\ncode\n```\nEnd.",
        "One / Two too. / End.",
    ),
    ("> ```\n> never closed\n\nText.\n\n```\ncode\n```\nEnd.", "Text. / End."),
    ("    ```js\n\nText.\n\n```\ncode\n```\n\nEnd.", "Text. / End."),
    ("    <!-- a sample\n\nText.\n\n    -->", "Text."),
    ("  2.  Item\n\n    More.\n\nText.\n\n    code here", "Item / More. / Text."),
    ("| a | b |\n|-|-|\n| `c|d` | Kept. |", "a / b / Kept."),
    (
        "- [x] [Plugin]\n\n[One] [Two] and [this][far]:\n\n[Plugin]: a\n[one]: b\n[two]: c",
        "Plugin / One Two and this:",
    ),
    (
        "**Author:** Jo Lee\n**Status:** Draft\n\n> **Note**\n> Take care.",
        "Author: Jo Lee / Status: Draft / Note / Take care.",
    ),
    ("```md\n> ```\n> sample\n```\nEnd.", "End."),
    ("• red apples\n• green pears", "red apples / green pears"),
]
DIALECTS = [
    (":::{note} First line\ngoes on.\n:::", "First line goes on."),
    ("```{py:function} f(a)\nDoes it.\n```\n```{code-cell}\nsome code\n```", "Does it."),
    (
        '!!! note "A title"\n    Inner text.\n\n    - Item.\n\nAfter.',
        "Inner text. / Item. / After.",
    ),
    ('???+ tip\n\n\tTabbed.\n\n\t=== "C"\n\n\t\tDeep.\n\n\t\t    code', "Tabbed. / Deep."),
    ("1. Step.\n\n    !!! note\n\n        Inner text.", "Step. / Inner text."),
    (
        "Term\n\n:   Meaning.\n\n    More.\n\n:   !!! note\n\n        Yes.",
        "Term / Meaning. / More. / Yes.",
    ),
    ("-   :material-cat: __Cats__\n\n    They purr.", "Cats / They purr."),
    ("/// note | Title\nInner text.\n///", "Inner text."),
    (":::tip[Title]\nInner text\n:::\nAfter.", "Inner text / After."),
    (":::note Short text here. :::", "Short text here."),
    ("::: {.callout-note}\nInner text.\n:::", "Inner text."),
    (":::{code-block} python\nx = y\n:::\n\nAfter.", "After."),
    (
        "```{note}\n:class: wide\n\nSee {ref}`the guide <g>` and {py:func}`f`.\n```",
        "See the guide and ◊.",
    ),
    (
        "````{warning} First line\ngoes on.\n```\ncode\n```\n````\nEnd {{ a }}.",
        "First line goes on. / End ◊.",
    ),
    ("```{r}\nplot it now\n```\n\n(label)=\nText.", "Text."),
    ("```{eval-rst}\n.. note:: Use ``x`` here.\n```", "Use ◊ here."),
    ("> [!NOTE]\n> Inner text.\n\n> [!tip] A title\n> More text.", "Inner text. / More text."),
    ("> [!info] This is the text itself.", "This is the text itself."),
    ("Press ++ctrl+c++ to ==stop== it :smile: at 10:30:15.", "Press ◊ to stop it at 10:30:15."),
    ("A [link](a){ .button } here.\n{: .note}\n\n*[HTML]: Markup\n\n[TOC]", "A link here."),
    ('--8<-- "part.md"\n\nSee [[Page|the page]].', "See the page."),
    ("Use {name} in braces, and C++ or C++.", "Use {name} in braces, and C++ or C++."),
    ("import Tabs from '@theme/Tabs'\n\nimport duties are high.", "import duties are high."),
    ("You can\nexport default settings at will.", "You can export default settings at will."),
    ("% A note.\n% More.\n\nIt rose by 5\n% in May.", "It rose by 5 % in May."),
    (
        "It boils^[At sea level.] here [@lee; @kim, p. 3]. See [@lee].",
        "It boils here. / At sea level. / See ◊.",
    ),
    ("Use [small caps]{.smallcaps} and :abbr[HTML]{title=a}.", "Use small caps and HTML."),
    (
        '::note{type="a"}\nInner text\n::\n:::image source="a.png" alt-text="A":::\n<<< @/a.js',
        "Inner text",
    ),
    ("Title: A page\nDate: 2020\n\nText.", "Text."),
    ('{\n  "title": "A page"\n}\n\nText.', "Text."),
]
MATHS = [
    ("So $$x.$$ Then:\n\n$$\na b\n\nc d\n$$", "So ◊. / Then:"),
    ("It costs $5 and $10, or $5-$10.", "It costs $5 and $10, or $5-$10."),
    ("Put $HOME/$USER in `$PATH` now.", "Put $HOME/$USER in ◊ now."),
    (r"Let $x_1$ and $`y`$ and \(z^2\) and $2n$ be.", "Let ◊ and ◊ and ◊ and ◊ be."),
    ("So\n$$\na\n- b\n=\n$$\nholds.", "So ◊ holds."),
    ("\\begin{align}\na &= b\n\\end{align}\n\nA \\[real\\] word.", "A [real] word."),
]
TEMPLATES = [
    ("{{< steps >}}\n    Inner text.\n{{< /steps >}}", "Inner text."),
    ('It is\n{{< param "v" >}}\nor\n<!-- a -->\nlater.', "It is ◊ or later."),
    ("Use {% if a %}this{% else %} that{% endif %} one.", "Use this that one."),
    ("{% highlight py %}\nsome code here\n\nmore\n{% endhighlight %}\nAfter.", "After."),
    (
        "| a | b |\n|-|-|\n{% if x %}\n{% if y %}\n| c | d |\n{% endif %}\n| e | f |",
        "a / b / c / d / e / f",
    ),
    ('See [it]({{ site.url }}/a) and [that]({{< ref "b c" >}}).', "See it and that."),
    ("{{% note %}}\nInner text\n{{% /note %}}\nAfter {{< version >}}.", "Inner text / After ◊."),
    ("{{< highlight go >}}\nsome code\n{{< /highlight >}}\n\n{{#include a.rs}}", ""),
    ("Type `{{` to open. Then type `}}` to close.", "Type ◊ to open. / Then type ◊ to close."),
    ('<img src="{{ "/a.png" | url }}" alt="A cat">\n\nText.', "Text."),
    (
        '{% include "a",\n  alt: "No.",\n  caption: "A <i>big</i> {{ b }}" %}\nText.',
        "A big ◊ / Text.",
    ),
    ('{{< tab codelang="sh" >}}\necho some words\n{{< /tab >}}', ""),
    ("A {% never closed.\n\nKept. {% if a %}", "A {% never closed. / Kept."),
]
HTML = [
    ("<div markdown>\n*Inner* text\n- item\n</div>\nAfter.", "Inner text / item / After."),
    (
        "<table>\n    <tr><td>one</td><td>two</td></tr>\n\n    <tr><td>x</td></tr>\n</table>",
        "one / two / x",
    ),
    (
        "<details>\n<summary>Why</summary>\n\n    code here\n\nBecause.\n</details>",
        "Why / Because.",
    ),
    ('<h1 align="center">\n  Title\n</h1>\n\n<h2>Unclosed\n\nText.', "Text."),
    (
        "Press <kbd>Ctrl</kbd> and <code>a. B</code> now.<sup>1</sup> Go.",
        "Press ◊ and ◊ now. / Go.",
    ),
    ("<pre>\nnot prose\n\nat all\n</pre>\n<script>\n\nvar a\n</script>\nText.", "Text."),
    ("A <script> tag runs.\n\nIt ends at </script> too.", "A tag runs. / It ends at too."),
    ("If a < b and c > d, a Vec<T> grows.", "If a < b and c > d, a Vec grows."),
    ("| a |\n|-|\n| One thing<br>Other thing |", "a / One thing / Other thing"),
    ("One <!-- no.\n\nStill no. --> two.", "One two."),
    ("Type <your name> or <file> here.", "Type ◊ or ◊ here."),
]
MARKDOWN = COMMONMARK + DIALECTS + MATHS + TEMPLATES + HTML
MDX = [
    ("See the\n<Link>\n  long guide\n</Link>\nfor more.", "See the long guide for more."),
    ("export function A() {\n  const a = 1\n\n  return a\n}\n\nText.", "Text."),
    ("import {\n  A,\n  B,\n} from 'a'\nimport C from 'c'\n\nText.", "Text."),
    ("It is {props.year} in{' '}<Place /> now.", "It is ◊ in ◊ now."),
    (
        "<Tabs\n  values={[\n    {label: 'a > b'},\n\n  ]}\n>\n"
        "<Tab>one</Tab>\n<Tab>two</Tab>\n</Tabs>",
        "one / two",
    ),
    (
        "<A>\n        Deep text.\n\n        ```js\n        code here\n        ```\n</A>",
        "Deep text.",
    ),
    ("{items.map(a => (\n  <li>It's {a}</li>\n))}\nText.", "Text."),
    ("<>\nA <Badge>new</Badge> thing.\n</>", "A new thing."),
    ("## Title {#id}\n\nA { never closed.", "A { never closed."),
    ("<CodeBlock>\n  {`some code`} here\n</CodeBlock>", ""),
    ("export const A = () => (\n  <p>\n\n    Not shown\n  </p>\n)\n\nText.", "Text."),
    ("<Note>Take care</Note>\nUse <A>this</A>\n<B>new</B> one.", "Take care / Use this new one."),
    ("<Image\n  // it's a note\n  {...props}\n/>\n\nText.", "Text."),
]


@pytest.mark.parametrize(("source", "expected"), MARKDOWN)
def test_markdown_reads_as(source, expected):
    assert texts(source, "markdown") == expected


@pytest.mark.parametrize(("source", "expected"), MDX)
def test_mdx_reads_as(source, expected):
    assert texts(source, "mdx") == expected


def test_blocks_know_their_kind():
    source = "A.\n\n- B.\n\n> C.\n> - D.\n\n|E|\n|-|\n\n!!! note\n    F.\n\n> [!NOTE]\n> G."

    assert kinds(source, "markdown") == [
        "paragraph",
        "list-item",
        "paragraph quoted",
        "list-item quoted",
        "table-cell",
        "paragraph",
        "paragraph",
    ]


def test_a_span_holds_the_markup_at_its_edges():
    source = "[This](a) is *new*. **Note:** see <b>that</b>\n\n*One here. Two here.*"

    assert slices(source, "markdown") == [
        "[This](a) is *new*.",
        "**Note:** see <b>that</b>",
        "One here.",
        "Two here.",
    ]


def test_a_link_around_two_blocks_belongs_to_neither():
    assert slices("[One<li>two](a)", "markdown") == ["One", "two"]


def test_comments_in_code_samples_do_not_count():
    source = (
        "<!-- a -->\nText `<!-- b -->` <!--c--> here.\n\n```\n<!-- d -->\n```\n\n    <!-- e -->\n\n"
        "{/* f */}\n\n[//]: # (g)\n\n{% comment %} h {% endcomment %}"
    )

    assert comments(source, "markdown") == [
        ("a", "<!-- a -->"),
        ("c", "<!--c-->"),
        ("f", "{/* f */}"),
        ("g", "[//]: # (g)"),
        ("h", "{% comment %} h {% endcomment %}"),
    ]
