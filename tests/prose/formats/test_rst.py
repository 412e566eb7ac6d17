import pytest

from tests.prose.reading import comments, kinds, slices, texts

GRID = """\
+------------+-------------+
| Left cell  | Right cell  |
| goes on.   | too.        |
+============+=============+
| One cell spans a | sign. |
+------------+-------------+
| - item     | ``a``. Yes. |
+------------+-------------+
"""
SIMPLE = """\
=====  ==========
Name   Meaning
=====  ==========
one    It wraps
       down here.

two    Second.
=====  ==========

After.
"""
CASES = [
    ("+-----+\n| one |\n+-----+\nAfter.", "one / After."),
    (".. glossary::\n\n   one term\n   other term\n      Its meaning.", "Its meaning."),
    ("- An item that\nhas no indent.\n\nNext.", "An item that has no indent. / Next."),
    (
        "As in [Lee20]_, use __init__ at http://a.b/c_ or C:\\Users.",
        "As in ◊, use __init__ at http://a.b/c_ or C:\\Users.",
    ),
    ("Call :meth:`run <a.run>` on :var:`it <A_<B>>`.", "Call ◊ on it."),
    ("{% if a %}Hello {{ name }}.{% endif %}", "Hello ◊."),
    ("=====\nTitle\n=====\n\nPart\n----\nText.\n\n----\n\nMore.", "Text. / More."),
    ("- one\n  wraps\n\n  * two\n\n#. three\n(a) four", "one wraps / two / three / four"),
    ("A. Smith wrote\nthe book.", "A. Smith wrote the book."),
    ("Like so::\n\n    code here\n\nOr ::\n\n  more code\n\nEnd.", "Like so: / Or / End."),
    ("- Like so::\n\n      code here\n\n  Then more.", "Like so: / Then more."),
    ("Run::\n\n$ make all\n\nEnd.", "Run: / End."),
    ("Term\n    Its meaning.\n\n>>> print(a)\nsome output", "Term / Its meaning."),
    (":orphan:\n\n:param a: The size\n    in bytes.\n:type a: int", "The size in bytes."),
    ("-a, --all  Show all.\n--size=N   Set it.", "Show all. / Set it."),
    ("| One line\n| Other line that\n  wraps", "One line / Other line that wraps"),
    (".. note:: Starts here\n   and goes on.\n\n   More.", "Starts here and goes on. / More."),
    (".. warning::\n   No blank line.", "No blank line."),
    (".. note::\n   :class: wide\n\n   Text.", "Text."),
    (".. note:: Like so::\n\n      code here\n\n   Text.", "Like so: / Text."),
    (".. versionchanged:: 2.0 It is new.\n.. deprecated:: 3.0\n   Do not.", "It is new. / Do not."),
    (".. py:function:: f(a,\n      b)\n   :async:\n\n   Does it.", "Does it."),
    (
        ".. tabs::\n\n   .. tab:: Linux\n\n      Use it.\n\n   .. code-tab:: c\n\n      int a",
        "Use it.",
    ),
    (".. figure:: a.png\n   :alt: Not shown\n\n   A caption.", "A caption."),
    (".. toctree::\n\n   first page\n\n.. math::\n\n   a b\n\n.. raw:: html\n\n   <p>a</p>", ""),
    (".. _label:\n\n.. |x| replace:: some text\n\n__ http://a.b\n\n.. [1] A note.", "A note."),
    ("..\n\n   A quote after an empty comment.", "A quote after an empty comment."),
    ("Use *this*, **that**, `x`, |y| and Python_ [1]_.", "Use this, that, ◊, ◊ and Python."),
    ("See :doc:`a/b`, :term:`cache` and :abbr:`OS (system)`.", "See ◊, cache and OS."),
    ("See `the\nsite <http://a.b>`__ and `that one`_.", "See the site and that one."),
    (r"Two * three \*is\* six ``a``\ s, snake_case.", "Two * three *is* six ◊s, snake_case."),
    ("A list:\n- one\n- two", "A list: / one / two"),
    (GRID, "Left cell goes on. / Right cell too. / One cell spans a | sign. / item / Yes."),
    (SIMPLE, "Name / Meaning / one / It wraps down here. / two / Second. / After."),
    (
        '.. csv-table:: Title\n   :widths: 1\n\n   "one, two", three\n   four',
        "one, two / three / four",
    ),
]


@pytest.mark.parametrize(("source", "expected"), CASES)
def test_rst_reads_as(source, expected):
    assert texts(source, "rst") == expected


def test_blocks_know_their_kind():
    source = "One.\n\n    Two.\n\n- Three.\n\n.. list-table::\n\n   * - Four.\n\n.. note:: Five."

    assert kinds(source, "rst") == [
        "paragraph",
        "paragraph quoted",
        "list-item",
        "table-cell",
        "paragraph",
    ]


def test_a_span_stops_where_the_next_cell_interrupts_it():
    assert slices(GRID, "rst")[:2] == ["Left cell", "Right cell  |\n| goes on.   | too."]


def test_comments_in_code_samples_do_not_count():
    source = ".. one\n   two\n\n::\n\n   .. three\n\n- Item.\n\n  .. four: a-b"

    assert comments(source, "rst") == [
        ("one\n   two", ".. one\n   two"),
        ("four: a-b", ".. four: a-b"),
    ]
