import pytest

from tests.prose.reading import comments, kinds, slices, texts

CASES = [
    ("ifdef::a,b[On its own.]\n\nText\n== Part\nMore.", "On its own. / Text / More."),
    ('[format=csv]\n|===\none,"two, three"\n|===', "one / two, three"),
    ("[separator=¦]\n|===\n¦one | too ¦two\n|===", "one | too / two"),
    ("[%hardbreaks]\nJo Lee\nMain Street", "Jo Lee / Main Street"),
    ("It boils footnote:[At sea level.] here.", "It boils here. / At sea level."),
    ("= Title\nJo Lee <jo@a.b>\nv1.0, 2020\n:a: b \\\n  c d\n\n== Part\nText.", "Text."),
    ("Old title\n---------\nText.\n\n.Block title\nMore.\n\n'''\n\n<<<", "Text. / More."),
    (
        "* one\nwraps\n** two\n. three\n* [x] four\n<1> five",
        "one wraps / two / three / four / five",
    ),
    ("* one\n+\nMore.\n+\n----\ncode here\n----\n* two", "one / More. / two"),
    (
        "Term:: Meaning.\nOther::\n\n  Indented meaning.",
        "Term / Meaning. / Other / Indented meaning.",
    ),
    (
        "NOTE: Take care.\n\n[TIP]\n====\nInner.\n\n****\nDeep.\n****\n====",
        "Take care. / Inner. / Deep.",
    ),
    ("[source,c]\nint a b\n\n literal line\n\n....\nlit\n....\n\n++++\n<p>a\n++++", ""),
    ("[source]\n.Title\n--\ncode here\n--\n\n--\nOpen text.\n--", "Open text."),
    ("Run this:\n----\ncode\n\nhere\n----\nEnd.\n\n```c\nint a\n```", "Run this: / End."),
    ("One\n// no\nifdef::a[]\ntwo\nendif::[]\nifdef::b[three.]", "One two three."),
    (
        "Use *this*, _that_, **b**old, [.red]#red# and snake_case_name.",
        "Use this, that, bold, red and snake_case_name.",
    ),
    ("Type `a. B`, +c+, pass:[<u>], kbd:[Ctrl+C] or stem:[x].", "Type ◊, ◊, ◊, ◊ or ◊."),
    ("See <<id>>, <<id,the part>> and xref:a.adoc[].", "See ◊, the part and ◊."),
    (
        'See https://a.b/c_d_[the site^], {url}/a[this] and link:a["b, c",role=d].',
        "See the site, this and b, c.",
    ),
    ('Say "`hi`" to Jo`\'s image:a.png[Cat] ((cat))(((pets))).', "Say “hi” to Jo’s cat."),
    (
        "Set `'a' => 'b'` in C++ or C++{nbsp}now &amp; \\*then*.",
        "Set ◊ in C++ or C++ now & *then*.",
    ),
    ("Line one +\nLine two", "Line one / Line two"),
    ("It boils.footnote:[At sea level.] It cools.", "It boils. / At sea level. / It cools."),
    (
        "|===\n|one |two \\| too\n\n2+^|three\na|\n* four\nm|code\n|===",
        "one / two | too / three / four",
    ),
    ('[cols="m,2"]\n|===\n|code |one\n|code |two\n|===', "one / two"),
    (',===\none,"two, three"\nfour\n,===', "one / two, three / four"),
    ("====\nNever closed.", "Never closed."),
]


@pytest.mark.parametrize(("source", "expected"), CASES)
def test_asciidoc_reads_as(source, expected):
    assert texts(source, "asciidoc") == expected


def test_blocks_know_their_kind():
    source = "A.\n\n____\nB.\n____\n\n[quote,Jo]\nC.\n\n* D.\n\n|===\n|E.\n|==="

    assert kinds(source, "asciidoc") == [
        "paragraph",
        "paragraph quoted",
        "paragraph quoted",
        "list-item",
        "table-cell",
    ]


def test_a_span_holds_the_markup_at_its_edges():
    assert slices("NOTE: *Stop* at <<a,the end>>", "asciidoc") == ["*Stop* at <<a,the end>>"]


def test_comments_in_code_samples_do_not_count():
    source = "// one\n----\n// two\n----\n////\nthree\n////\n|===\n|a\n// four\n|b\n|==="

    assert comments(source, "asciidoc") == [
        ("one", "// one"),
        ("three", "////\nthree\n////"),
        ("four", "// four"),
    ]
