from readlint.checking.findings import Run, Skipped
from tests.output.runs import MESSAGE, run_of


def test_an_annotation_has_its_range_and_its_advice(written):
    assert written(run_of("Hi. We evict it.", "We evict it.", ["evict"]), "github") == (
        "::warning title=readlint (hard-sentence),file=a.md,line=1,endLine=1,col=5,endColumn=17"
        f'::a.md:1:5: {MESSAGE}%0AUncommon: "evict". Be plain.\n'
    )


def test_an_annotation_on_several_lines_has_no_columns(written):
    output = written(run_of("We\nevict it.", severity="info"), "github")
    assert output.startswith("::notice title=readlint (hard-sentence),file=a.md,line=1,endLine=2::")


def test_a_file_name_cannot_add_a_property(written):
    output = written(run_of("Text.", path="a,line=9::b%0A.md"), "github")
    assert ",file=a%2Cline=9%3A%3Ab%250A.md,line=1," in output
    assert "::a,line=9::b%250A.md:1:1:" in output


def test_a_file_that_cannot_be_read_is_an_error(written):
    run = Run(skipped=(Skipped("a.md", "binary", is_failure=True), Skipped("b.md", "excluded")))
    assert written(run, "github") == "::error title=readlint,file=a.md::a.md: binary\n"


def test_paths_start_at_the_top_of_the_repository(written, tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    (tmp_path / "docs").mkdir()
    monkeypatch.chdir(tmp_path / "docs")
    assert ",file=docs/a.md," in written(run_of("Text."), "github")
    assert ",file=README.md," in written(run_of("Text.", path="../README.md"), "github")
