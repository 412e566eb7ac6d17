"""Ask git what has changed since the merge base of a ref and HEAD."""

import os
import subprocess
from pathlib import Path, PurePosixPath

from readlint.config.paths import shown_path
from readlint.errors import ReadlintError

_DEEPEN = "run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"


class Diff:
    """The working tree against the merge base. Paths are absolute, with links resolved."""

    def __init__(self, ref: str, folder: Path) -> None:
        # A hook in a linked worktree gets GIT_DIR, with which git takes any folder for the top.
        self._top = Path.cwd() if "GIT_DIR" in os.environ else folder
        top = self._try_git("rev-parse", "--show-toplevel")
        if top.returncode:
            raise ReadlintError(f"--diff needs a git repository: {_complaint(top)}")
        self._top = Path(os.fsdecode(top.stdout.removesuffix(b"\n"))).resolve()
        self._base = self._merge_base(ref)
        # A repository can hold far more files than documents, so these stay as git names them.
        entries = (entry.partition("\t") for entry in self._list("ls-tree", "-r", "-z", self._base))
        self._blobs = {name: fields.split()[2] for fields, _, name in entries}
        self._tracked = set(self._list("ls-files", "-z"))
        self.origins = self._origins()
        """For each file that is edited, renamed or deleted, its path at the merge base."""

    def has_changed(self, path: Path) -> bool:
        """`path` can be relative, or a link."""
        named, path = path.parent.resolve() / path.name, path.resolve()
        if named.is_relative_to(self._top) and not path.is_relative_to(self._top):
            # The repository holds only the link, so no branch can have changed the text.
            return False
        name = self._name(path)
        if name in self._tracked:
            return path in self.origins or name not in self._blobs
        # A tracked folder is a submodule, whose changes are for its own repository to check.
        return self._tracked.isdisjoint(map(str, PurePosixPath(name).parents))

    def old_content(self, path: Path) -> bytes | None:
        """What a file of the working tree held at the merge base, under whichever name."""
        blob = self._blobs.get(self._name(self.origins.get(path, path)))
        return None if blob is None else self._git("cat-file", "blob", blob)

    def _name(self, path: Path) -> str:
        if not path.is_relative_to(self._top):
            raise ReadlintError(f"--diff: {shown_path(path)} is outside the git repository")
        return path.relative_to(self._top).as_posix()

    def _merge_base(self, ref: str) -> str:
        commit = self._try_git("rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        if commit.returncode or ref.startswith("^"):
            branch = ref.removeprefix("origin/")
            fetch = f"`git fetch origin {branch}:refs/remotes/origin/{branch}`"
            advice = f"name one branch, tag or commit; for a remote branch, run {fetch}"
            if self._is_shallow():
                advice += f". This clone is shallow, so also {_DEEPEN}"
            raise ReadlintError(f'--diff: git does not know "{ref}": {advice}')
        base = self._try_git("merge-base", commit.stdout.decode().strip(), "HEAD")
        if not base.returncode:
            return base.stdout.decode().strip()
        if self._is_shallow():
            raise ReadlintError(f'--diff: the clone is too shallow to reach "{ref}": {_DEEPEN}')
        raise ReadlintError(f'--diff: "{ref}" shares no history with HEAD: name the base branch')

    def _origins(self) -> dict[Path, Path]:
        options = ("--name-status", "-z", "--find-renames", "--ignore-submodules", "--no-relative")
        fields = iter(self._list("diff", *options, self._base, "--"))
        origins = {}
        for status in fields:
            old = next(fields)
            new = next(fields) if status[0] in "RC" else old
            if old in self._blobs:
                origins[self._top / new] = self._top / old
        return origins

    def _is_shallow(self) -> bool:
        return self._try_git("rev-parse", "--is-shallow-repository").stdout.strip() == b"true"

    def _list(self, *arguments: str) -> list[str]:
        return os.fsdecode(self._git(*arguments)).split("\0")[:-1]

    def _git(self, *arguments: str) -> bytes:
        done = self._try_git(*arguments)
        if not done.returncode:
            return done.stdout
        if not self._try_git("config", "--get-regexp", r"^remote\..*\.promisor$").returncode:
            raise ReadlintError(
                "--diff: this partial clone lacks the old files: "
                f"run `git diff --stat {self._base[:12]}` once to fetch them"
            )
        raise ReadlintError(f"--diff: git {arguments[0]} failed: {_complaint(done)}")

    def _try_git(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        # Checking never uses the network, which a partial clone would for a missing blob.
        switches = {"GIT_NO_LAZY_FETCH": "1", "GIT_OPTIONAL_LOCKS": "0"}
        try:
            return subprocess.run(
                ["git", *arguments],
                cwd=self._top,
                env=os.environ | switches,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=False,
            )
        except OSError as error:
            raise ReadlintError(f"--diff needs git, which did not start: {error}") from error


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    return " ".join(done.stderr.decode(errors="replace").removeprefix("fatal: ").split())
