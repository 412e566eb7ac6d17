import pytest

from tests.prose.reading import comments, kinds, slices, texts

CASES = [
    (
        "<a>Home</a> <a>Docs</a><label>Name</label><my-card>Card</my-card>",
        "Home / Docs / Name / Card",
    ),
    ("<h2><div>Title</div> goes on</h2><!--><p>Caf&eacute &copy 2020", "Café © 2020"),
    ('{% extends "a" %}{% block b %}<i class="material-icons">home</i> Go.{% endblock %}', "Go."),
    ("<?xml version='1.0'?><title>Page</title><H1>Title</H1><P>One<P>Two", "One / Two"),
    ("<ul><li>one<li>two<ul><li>three</ul></ul>After", "one / two / three / After"),
    ("<table><tr><th>a<td>b<tr><td>c</table>", "a / b / c"),
    ("<p>Tom &amp; Jo&#8217;s caf&eacute;&nbsp;at AT&T, 1 < 2.", "Tom & Jo’s café at AT&T, 1 < 2."),
    ('<p title="a > b" data-x=\'<p>\'>One <img alt="No. No.">two.', "One two."),
    (
        "<p>Un<b>break</b>able <q>words</q>.<sup><a>[1]</a></sup> Next.",
        "Unbreakable “words”. / Next.",
    ),
    ("<p>Jo Lee<br>Main Street<br/><br/>oslo", "Jo Lee / Main Street / oslo"),
    ("<nav><a>Home</a> <a>About</a></nav><svg><svg></svg><text>No</text></svg>Yes.", "Yes."),
    ('<div role="navigation"><div>Home</div>About</div>Yes.', "Yes."),
    (
        '<p>Let <math><mi>x</mi></math>, <span class="math">y</span> and \\(z\\) be.',
        "Let ◊, ◊ and ◊ be.",
    ),
    ("<p>{% if a %}Hello {{ user }} and <?= $b ?>.{% endif %}<?php c(); ?>", "Hello ◊ and ◊."),
    ('<a href="{{ url("a") }}" {% if a > 1 %}hidden{% endif %}>Go</a> on.', "Go on."),
    ("<h2>Never closed<p>Text <code>too.<p>Next <!-- and", "Text too. / Next and"),
    ("<button>Save</button><button>Cancel</button>", "Save / Cancel"),
]


@pytest.mark.parametrize(("source", "expected"), CASES)
def test_html_reads_as(source, expected):
    assert texts(source, "html") == expected


def test_blocks_know_their_kind():
    source = "A.<blockquote><p>B.</blockquote><ol><li><p>C.</ol><table><td>D.</table>E."

    assert kinds(source, "html") == [
        "paragraph",
        "paragraph quoted",
        "list-item",
        "table-cell",
        "paragraph",
    ]


def test_end_tags_that_may_be_left_out_are_not_nesting():
    source = "<ul>" + "<li><p><font>Item." * 300 + "</ul><table>" + "<tr><td><div>Cell." * 300

    assert len(kinds(source, "html")) == 600


def test_a_span_holds_the_markup_at_its_edges():
    assert slices("<p>\n<a href=a>This</a> is <b>new</b>\n</p>", "html") == [
        "<a href=a>This</a> is <b>new</b>"
    ]


def test_comments_in_scripts_do_not_count():
    assert comments("<!-- a --><script><!-- b --></script>", "html") == [("a", "<!-- a -->")]
