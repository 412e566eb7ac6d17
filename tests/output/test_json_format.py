import json

from readlint.checking.findings import Run, Skipped
from tests.output.runs import MESSAGE, run_of
from tests.sentences import EASY, HARD


def test_a_finding_has_its_place_causes_and_rewrites(written):
    run = run_of("🙂 Hi. We\nevict it.", "We\nevict it.", ["evict"], swap=("evict", "drop"))
    word = {"line": 2, "column": 1, "end_line": 2, "end_column": 6}
    assert json.loads(written(run, "json"))["files"][0]["findings"] == [
        {
            "text": "We\nevict it.",
            "line": 1,
            "column": 7,
            "end_line": 2,
            "end_column": 10,
            "level": 5.2,
            "cefr": "C1",
            "grade": 12.6,
            "rule": "hard-sentence",
            "severity": "warning",
            "message": MESSAGE,
            "causes": [
                {
                    "kind": "uncommon-words",
                    "message": 'Uncommon: "evict".',
                    "advice": "Be plain.",
                    "weight": 0.5,
                    "words": ["evict"],
                    "spans": [word],
                }
            ],
            "rewrites": [
                {
                    "kind": "plainer-word",
                    "title": 'Replace "evict" with "drop"',
                    "level": 4.3,
                    "cefr": "B2",
                    "grade": 9.9,
                    "edits": [word | {"new_text": "drop"}],
                }
            ],
            "fingerprint": "at-6",
        }
    ]


def test_an_empty_run_is_still_json(written):
    output = json.loads(written(Run(skipped=(Skipped("b.md", "binary", True),)), "json"))
    assert (output["version"], output["files"]) == (1, [])
    assert output["skipped"] == [{"path": "b.md", "reason": "binary", "is_failure": True}]


def test_score_gives_each_sentence_as_its_exact_source(cli, tmp_path):
    sentence = "We went to *the* park\r\nand played."
    (tmp_path / "a.md").write_bytes(f"\ufeff# Title\r\n\r\n{sentence} {HARD}".encode())
    result = cli("score", "--format", "json")
    first, second = json.loads(result.stdout)["files"][0]["sentences"]
    place = [first[key] for key in ("text", "line", "column", "end_line", "end_column")]
    assert place == [sentence, 3, 1, 4, 12]
    assert (first["is_hard"], second["is_hard"]) == (False, True)
    assert first["level"] < second["level"]
    assert first["grade"] < second["grade"]
    assert result.stderr.startswith("Scored 2 sentences")


def test_check_lists_clean_files_too(cli, tmp_path):
    (tmp_path / "easy.md").write_text(EASY)
    (tmp_path / "hard.md").write_text(HARD)
    output = json.loads(cli("check", "--format", "json").stdout)
    easy, hard = output["files"]
    assert (easy["path"], easy["findings"]) == ("easy.md", [])
    for cause in hard["findings"][0]["causes"]:
        marked = [HARD[span["column"] - 1 : span["end_column"] - 1] for span in cause["spans"]]
        assert marked == cause["words"]
    assert output["summary"]["fails"] is True
