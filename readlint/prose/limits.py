"""The largest documents that readlint reads."""

from readlint.errors import ReadlintError

MAX_SIZE = 20_000_000
"""Bytes of a file, or code points of a text."""

MAX_NESTING = 100


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise ReadlintError(f"larger than the limit of {MAX_SIZE // 1_000_000} MB")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise ReadlintError(f"nested deeper than the limit of {MAX_NESTING} levels")
