import pytest

from tests.prose.reading import comments, slices, texts

MODULE = '''\
#!/usr/bin/env python
"""The module."""

QUERY = """Not a docstring."""
"""The constant."""
TABLE = {
    "key":
        """Not a docstring.""",
}
show(
    "Not a docstring."
    """Nor this."""
)

class Thing:  # A comment with a " in it.
    r\'\'\'The class.\'\'\'

    async def run(
        self, name="Not a docstring."
    ) -> None:
        "The method."
        print "a syntax error"
        return """Not a docstring."""

def short(): """The function."""
'''
STYLES = [
    (
        "See [the guide](a.md) and [`B`][a.B].\n\n!!! note\n    Take care.\n\n## Part",
        "See the guide and ◊. / Take care.",
    ),
    ("| one | two |\n|---|---|", "one / two"),
    ("Do it\nThe rest is left\n    as it was.", "Do it / The rest is left as it was."),
    (
        "Do it.\n\n:param a: The size.\n:type a: int\n:returns: The sum.",
        "Do it. / The size. / The sum.",
    ),
    (
        "Do it.\n\nArgs:\n    a (dict(str, int)): The size\n        in bytes\n    *b: The rest\n\n"
        "Returns:\n    list[int]: The sums.\n\nNote:\n    Take care.",
        "Do it. / The size in bytes / The rest / The sums. / Take care.",
    ),
    (
        "Do it.\n\nParameters\n----------\na, b : int, optional\n    The size.\nc : str\n\n"
        "Returns\n-------\nint\n    The sum.\n\nNotes\n-----\nTake care.",
        "Do it. / The size. / The sum. / Take care.",
    ),
    ("Do it.\n@param a: The size.\n@type a: int", "Do it. / The size."),
    ("Do it.\n\na -- the size\nb -- the rest", "Do it. / a -- the size / b -- the rest"),
    ("Use `a`.\n>>> f(1)\nsome output\n\n```\nsome code\n```", "Use ◊."),
    ("Do it.\n\nExample:\n    x = f(a)\n    g(x)", "Do it."),
    ('It\\\'s \\"fine\\" at the caf\\u00e9.', 'It\'s "fine" at the café.'),
]


def test_only_docstrings_are_read():
    assert slices(MODULE, "python") == [
        "The module.",
        "The constant.",
        "The class.",
        "The method.",
        "The function.",
    ]


@pytest.mark.parametrize(("docstring", "expected"), STYLES)
def test_a_docstring_reads_as(docstring, expected):
    indented = docstring.replace("\n", "\n    ")

    assert texts(f'def f():\n    """{indented}\n    """\n', "python") == expected


def test_a_hash_in_a_string_is_no_comment():
    assert comments('a = "# no"  # yes', "python") == [("yes", "# yes")]
