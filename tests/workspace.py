"""A folder of documents, with readlint and git at hand."""

import json
import os
import subprocess

from click.testing import CliRunner

from readlint.cli.main import main


class Workspace:
    def __init__(self, folder):
        self.folder = folder

    def write(self, name, *paragraphs):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join(paragraphs) + "\n", encoding="utf-8", newline="")
        return path

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def run(self, *arguments, stdin=None):
        return CliRunner().invoke(main, [*map(str, arguments)], stdin, catch_exceptions=False)

    def json(self, *arguments, stdin=None):
        result = self.run(*arguments, "--format", "json", stdin=stdin)
        assert result.stdout, result.stderr
        return json.loads(result.stdout)

    def findings(self, *arguments, rule="hard-sentence"):
        """The path and text of each finding of one rule."""
        return [
            (file["path"], finding["text"])
            for file in self.json("check", *arguments)["files"]
            for finding in file["findings"]
            if finding["rule"] == rule
        ]

    def checked(self, *arguments):
        return [file["path"] for file in self.json("check", *arguments)["files"]]

    def error(self, *arguments, stdin=None):
        """The one line of a run that must end with exit 2."""
        result = self.run(*arguments, stdin=stdin)
        assert result.exit_code == 2, result.output
        [line] = result.stderr.splitlines()
        return line

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        subprocess.run(
            ["git", *identity, *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | {"GIT_CONFIG_GLOBAL": os.devnull},
            capture_output=True,
            check=True,
        )

    def commit(self):
        if not (self.folder / ".git").exists():
            self.git("init", "--initial-branch", "main")
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Change the documents")
