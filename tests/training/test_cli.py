import subprocess
import sys

PLAIN_INSTALL = """
import sys
for library in ("torch", "scipy", "tqdm", "pooch", "onnx", "matplotlib", "spacy", "wordfreq"):
    sys.modules[library] = None
from readlint_training.cli import main
main()
"""


def run_without_the_extra(*arguments):
    command = [sys.executable, "-c", PLAIN_INSTALL, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_help_needs_no_training_library():
    result = run_without_the_extra("--help")
    assert result.returncode == 0, result.stderr
    assert "howcroft-demberg" in result.stdout


def test_a_command_names_the_extra_that_it_needs():
    result = run_without_the_extra("evaluate")
    assert result.returncode == 2
    assert result.stderr.endswith("in a clone of readlint, run `pip install '.[train]'`\n")
