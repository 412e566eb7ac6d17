import codecs

import pytest

from readlint.errors import ReadlintError
from readlint.files.reading import decode, read_source

TEXT = "The café’s “menu” costs €5.\r\nIt is short.\r"
DECLARED = '<?xml version="1.0" encoding="koi8-r"?><meta charset="utf-8">'


@pytest.mark.parametrize("text", [TEXT, DECLARED + TEXT, "", "é"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "windows-1252"),
    ],
)
def test_each_encoding_gives_the_same_text(text, mark, encoding):
    assert decode(mark + text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        bytes(range(256)),
        b"a\0b",
        b"\x93\x02\x11",
        "Hi.".encode("utf-16-le"),
    ],
)
def test_a_binary_file_is_refused(data):
    with pytest.raises(ReadlintError, match="not a text file"):
        decode(data)


def test_windows_1252_pasted_into_utf8_spoils_nothing_else():
    assert decode(TEXT.encode() + "“Hi.”".encode("windows-1252")) == f"{TEXT}“Hi.”"


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.md").open("wb") as file:
        file.truncate(10**9)

    with pytest.raises(ReadlintError, match="larger than the limit of 20 MB"):
        read_source(tmp_path / "big.md")


def test_an_unreadable_file_gives_the_cause(tmp_path):
    with pytest.raises(ReadlintError, match="cannot be read: No such file"):
        read_source(tmp_path / "gone.md")
