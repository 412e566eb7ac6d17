import json

from readlint.checking.findings import Run
from tests.output.runs import MESSAGE, run_of
from tests.sentences import HARD


def test_an_issue_has_the_fields_that_gitlab_reads(written):
    [issue] = json.loads(written(run_of("We\nevict it.", words=["evict"]), "gitlab"))
    assert int(issue.pop("fingerprint"), 16)
    assert issue == {
        "check_name": "hard-sentence",
        "description": f'{MESSAGE}. Uncommon: "evict". Be plain.',
        "severity": "minor",
        "location": {"path": "a.md", "lines": {"begin": 1, "end": 2}},
    }


def test_a_clean_run_is_an_empty_list(written):
    assert written(Run(), "gitlab") == "[]\n"


def test_every_copy_of_a_sentence_has_its_own_fingerprint(cli, tmp_path):
    for name in ("a.md", "b.md"):
        (tmp_path / name).write_text(f"{HARD}\n\n{HARD}")
    issues = json.loads(cli("check", "--format", "gitlab", "--select", "hard-sentence").stdout)
    assert len({issue["fingerprint"] for issue in issues}) == 4
