"""The GitHub action, and the workflows that the manual gives for it."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
import yaml

from tests.sentences import EASY, HARD

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}


@pytest.fixture
def lint(tmp_path):
    if not shutil.which("actionlint"):
        pytest.skip("needs actionlint")
    workflow = tmp_path / ".github" / "workflows" / "test.yml"
    workflow.parent.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path)

    def lint(text):
        workflow.write_text(text)
        result = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, check=False)
        return (result.stdout + result.stderr).decode()

    return lint


@pytest.fixture
def run_check_step(tmp_path):
    """Run the step's script as the runner does, with its inputs filled in."""
    if not shutil.which("bash"):
        pytest.skip("needs bash")

    def run(**given):
        inputs = {name: spec["default"] for name, spec in ACTION["inputs"].items()} | given
        values = {f"${{{{ inputs.{name} }}}}": value for name, value in inputs.items()}
        program = shutil.which("readlint", path=sysconfig.get_path("scripts"))
        values["${{ steps.install.outputs.readlint }}"] = program
        step = STEPS["check"]
        return subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=tmp_path,
            env=os.environ | {name: values[value] for name, value in step["env"].items()},
            capture_output=True,
            text=True,
            check=False,
        )

    return run


def test_actionlint_passes_the_steps(lint):
    # actionlint looks into the steps of workflows only, so the action's become a workflow's.
    inputs = {name: spec | {"type": "string"} for name, spec in ACTION["inputs"].items()}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    workflow = yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"check": job}})
    assert lint(workflow) == ""
    assert "goal" in lint(workflow.replace("inputs.target", "inputs.goal"))


def test_actionlint_passes_the_workflows_in_the_manual(lint):
    samples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "ci.md").read_text(), re.DOTALL)
    workflows = [re.sub(r"OWNER/readlint@\S+", "./", one) for one in samples if "jobs:" in one]
    assert workflows
    assert [lint(workflow) for workflow in workflows] == [""] * len(workflows)
    assert "since" in lint(workflows[0].replace("diff:", "since:"))


def test_no_script_has_an_input_pasted_into_it():
    assert not any("${{" in step.get("run", "") for step in STEPS.values())


def test_by_default_it_annotates_the_repository_and_fails(run_check_step, tmp_path):
    (tmp_path / "a.md").write_text(HARD)
    result = run_check_step()
    assert result.returncode == 1
    assert result.stdout.startswith("::warning title=readlint (hard-sentence),file=a.md,line=1,")


def test_inputs_reach_the_command_as_they_are(run_check_step, tmp_path):
    names = ["a b.md", "$(echo c).md", "--quiet.md"]
    for name in (*names, "other.md"):
        (tmp_path / name).write_text(EASY)
    result = run_check_step(
        paths="\n".join(["", *names, ""]),
        target="C1",
        format="json",
        args="--no-cache\n --exclude o*",
        **{"output-file": "my findings.json"},
    )
    assert result.returncode == 0
    files = json.loads((tmp_path / "my findings.json").read_text())["files"]
    assert {file["path"]: file["target"] for file in files} == dict.fromkeys(names, "C1")
