import json
from pathlib import Path

from readlint.rules import RULES

REFERENCE = Path(__file__).parents[2] / "docs" / "rules.md"


def test_the_reference_page_is_current(cli):
    message = "run `readlint rule --all > docs/rules.md`"
    assert REFERENCE.read_text(encoding="utf-8") == cli("rule", "--all").stdout, message


def test_the_list_gives_each_rule_and_its_default(cli):
    defaults = dict(line.split()[:2] for line in cli("rule").stdout.splitlines())
    assert list(defaults) == list(RULES)
    assert (defaults["hard-sentence"], defaults["unused-suppression"]) == ("warning", "off")


def test_one_rule_is_explained(cli):
    output = cli("rule", "Unused_Suppression").stdout
    assert output.startswith("# unused-suppression\n")
    assert 'add `unused-suppression = "' in output
    assert output.endswith(RULES["unused-suppression"].explanation)


def test_rules_as_json(cli):
    one = json.loads(cli("rule", "hard-sentence", "--format", "json").stdout)
    assert (one["name"], one["severity"]) == ("hard-sentence", "warning")
    assert one in json.loads(cli("rule", "--format", "json").stdout)


def test_a_mistyped_name_gets_the_nearest(cli):
    result = cli("rule", "hard-sentance")
    assert result.exit_code == 2
    assert 'did you mean "hard-sentence"?' in result.stderr
