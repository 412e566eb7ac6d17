import pytest

from readlint.config.adding_terms import add_term
from readlint.config.discovery import Discovery
from readlint.errors import ReadlintError


def settings_in(folder):
    return Discovery(here=folder).settings_in(folder)


def added(file, content, term="kubelet"):
    file.write_bytes(content)
    add_term(settings_in(file.parent), term)
    assert term in settings_in(file.parent).glossary.terms
    return file.read_bytes()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("glossary = []  # ours\n", 'glossary = ["kubelet"]  # ours\n'),
        ("glossary = ['pod']", "glossary = ['pod', \"kubelet\"]"),
        (
            'glossary = [\n  # ours\n  "pod", # why\n]\n',
            'glossary = [\n  # ours\n  "pod", # why\n  "kubelet",\n]\n',
        ),
        ('target="B1"', 'target="B1"\nglossary = ["kubelet"]\n'),
        (
            'target = "B1"\n\n# Strict.\n[rules]\n',
            'target = "B1"\nglossary = ["kubelet"]\n\n# Strict.\n[rules]\n',
        ),
        ("# Ours.\n\n[rules]\n", '# Ours.\n\nglossary = ["kubelet"]\n[rules]\n'),
        ('glossary = ["kubelet"]\n', 'glossary = ["kubelet"]\n'),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_configuration_keeps_its_comments_and_layout(tmp_path, before, after, line_end):
    if "\n" in before:
        before, after = before.replace("\n", line_end), after.replace("\n", line_end)
    assert added(tmp_path / "readlint.toml", before.encode()).decode() == after


@pytest.mark.parametrize(
    "ours",
    [
        '[tool.readlint]\ntarget = "B1"\n',
        '[tool.readlint.rules]\nhard-sentence = "error"\n',
        '[tool]\nreadlint.target = "B1"\n',
        '[tool]\nreadlint = {target = "B1"}\n',
        '[[tool.readlint.overrides]]\nfiles = ["a.md"]\nglossary = ["pod"]\n',
    ],
)
def test_the_rest_of_a_pyproject_is_untouched(tmp_path, ours):
    head, tail = "[project]\nname   = 'a'  # spaced\n\n", "\n# Theirs.\n[tool.ruff]\nfix = true\n"
    text = added(tmp_path / "pyproject.toml", (head + ours + tail).encode()).decode()
    assert text.startswith(head)
    assert text.endswith(tail)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_glossary_file_keeps_its_encoding_and_line_ends(tmp_path, encoding, line_end):
    (tmp_path / "readlint.toml").write_text('glossary-file = "terms.txt"')
    before = f"# Café{line_end}pod{line_end}"
    after = added(tmp_path / "terms.txt", before.encode(encoding), "naïve, Bayes")
    assert after == f'{before}"naïve, Bayes"{line_end}'.encode(encoding)


@pytest.mark.parametrize(("term", "cause"), [("λόγος", "save it as UTF-8"), ("# x", "cannot be a")])
def test_a_term_that_cannot_be_stored_changes_nothing(tmp_path, term, cause):
    (tmp_path / "readlint.toml").write_text('glossary-file = "terms.txt"')
    with pytest.raises(ReadlintError, match=cause):
        added(tmp_path / "terms.txt", b"caf\xe9", term)
    assert (tmp_path / "terms.txt").read_bytes() == b"caf\xe9"


def test_a_linked_file_stays_linked_and_keeps_its_permissions(tmp_path):
    real = tmp_path / "shared.toml"
    real.touch(0o640)
    (tmp_path / "readlint.toml").symlink_to(real)
    assert added(tmp_path / "readlint.toml", b"") == real.read_bytes()
    assert real.stat().st_mode & 0o777 == 0o640
