import pytest

from tests.prose.reading import texts

SPLITS = [
    "Mr. Lee met Prof. Kim at 5 p.m. on Friday. / They left at 6 p.m. / Then it rained.",
    "It is made by Acme Inc. in the U.S. / The U.S. Army buys it.",
    "J. R. R. Lee wrote it. / Pick plan B. / Teams like it. / So do I. / It is in C. / We ship it.",
    "See Fig. 3, No. 5 and pp. 10-12. / The answer is no. / Stop there.",
    "Use pens, ink, etc. for it. / Bring cups, etc. / Guests will come.",
    "Use a tool, e.g. Git, or cats vs. Dogs.",
    "Get v1.2.3. / 3.5 is next. / .NET runs it. / It needs .NET. / Try example.com. / It works.",
    "Install it first. / npm does the rest. / iOS is next. / macOS too.",
    'He said, "Go home." / She went. / "Why?" he asked. / "It is late. / Go now."',
    "She said “Stop. Wait here.” and left. / The “Hello, world!” program runs.",
    "She said 'Stop. Wait here.' and left. / It's Jo's. / It isn't ours.",
    "Use it (it is free. Really.) today. / (This is an aside. / So is this.) / Go on.",
    "It is fast (really!) and small. / A ( never closes. / Next one.",
    "Wait... what was that? / It faded... / Then it came back . . . and stayed.",
    "Really?! / Yes! / Yahoo! is a name.",
    "It works. 🎉 / Try it.",
    "It is known.[3] / Others agree.",
    "We open at 9 a.m. Monday to Friday. / We shut at 5 p.m. / Staff stay on.",
    "See Sect. IV, Fig. A1 and Vol. II for more. / It is written in C. / Rust is next.",
    "Edit it. / ./run starts it. / He said “stop.” / iOS stopped.",
    "Use the ? operator, or the vec! macro.",
    "Is it safe? / it is. / We fixed the installer. / the Dept. of Energy uses it.",
    "“We start small and take a bit of risk at first. / Then we show all that works well,” I say.",
]


@pytest.mark.parametrize("expected", SPLITS)
def test_sentences_split_as_a_reader_would(expected):
    assert texts(expected.replace(" / ", " "), "markdown") == expected


@pytest.mark.parametrize("expected", SPLITS)
def test_hard_wraps_change_nothing(expected):
    assert texts(expected.replace(" / ", " ").replace(" ", "\n"), "html") == expected


def test_a_typed_label_is_not_part_of_the_sentence():
    assert texts("<p>(a) First.<p>2.1. Second.<br>b. third", "html") == "First. / Second. / third"


def test_a_block_with_no_words_is_no_sentence():
    assert texts("`code`\n\n42\n\n🎉", "markdown") == ""
