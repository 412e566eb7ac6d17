import pytest

from tests.prose.reading import kinds, texts

CASES = [
    (
        "It is a well-\nknown fact.\n> Quoted.\nReply.",
        "It is a well-known fact. / Quoted. / Reply.",
    ),
    ("Name    Use\nsaw     Cuts wood and\n        metal", "Name / Use / saw / Cuts wood and metal"),
    (
        "It  is  justified  text  that\nis  not  set  in  columns.",
        "It is justified text that is not set in columns.",
    ),
    ("A. First point\nB. Second point\n\n$ make all now", "First point / Second point"),
    (
        "THE WORK IS GIVEN AS IT IS, WITH NO\nPROMISE OF ANY KIND, AND WITH NO OTHER\nDUTY.",
        "THE WORK IS GIVEN AS IT IS, WITH NO PROMISE OF ANY KIND, AND WITH NO OTHER DUTY.",
    ),
    ("\x1b[32mAll done.\x1b[0m\n\x1a", "All done."),
    ("Title\n=====\nText here.\n\n# Other title\n\n* * *\n\nMore.", "Text here. / More."),
    (
        "Bring:\n- one\n  wraps\n• two\n1. three\n(b) four",
        "Bring: / one wraps / two / three / four",
    ),
    ("It is in section\n2. Read it.", "It is in section 2. / Read it."),
    (
        "Opening hours\nThe shop is open on each day of the week,\nfrom nine.",
        "Opening hours / The shop is open on each day of the week, from nine.",
    ),
    ("Red apples\nGreen pears\nRipe plums", "Red apples / Green pears / Ripe plums"),
    ("      An indented\n      paragraph.\n\f\nNext page.", "An indented paragraph. / Next page."),
    ("> Quoted\n> text.\n>\n> More.", "Quoted text. / More."),
    ("Type `a. B` now.\n```\nsome code\n\nhere\n```\nEnd.", "Type ◊ now. / End."),
    ("Run it:\n\n    x = f(a[1]);\n    y = g(x);\n\nEnd.", "Run it: / End."),
    ("+-----+-----+\n| one | two |\n+-----+-----+", "one / two"),
    (
        "Write to jo@a.org or see https://a.org/b_c?d=e.",
        "Write to jo@a.org or see https://a.org/b_c?d=e.",
    ),
    ("It costs $5 or $6.", "It costs $5 or $6."),
    ("Edit config.yaml; run main.py.", "Edit config.yaml; run main.py."),
    ("Set MAX_SIZE and MIN_SIZE in app_config.py.", "Set MAX_SIZE and MIN_SIZE in app_config.py."),
]


@pytest.mark.parametrize(("source", "expected"), CASES)
def test_text_reads_as(source, expected):
    assert texts(source, "text") == expected


def test_blocks_know_their_kind():
    assert kinds("A.\n\n- B.\n\n> C.", "text") == ["paragraph", "list-item", "paragraph quoted"]
