"""The configuration that `readlint init` writes."""

import json
from collections.abc import Iterable

from readlint.levels import Target

_START = """\
# A CEFR band (A1 to C2), or a US school grade such as "grade-8".
target = "{target}"

# Patterns as in .gitignore. Files that git ignores are left out already.
# exclude = ["CHANGELOG.md", "docs/generated/"]

# Terms that your readers know, so they do not count as uncommon words.
"""


def starter_config(target: Target, terms: Iterable[str]) -> str:
    lines = "".join(
        f"    {json.dumps(term, ensure_ascii=False)},\n" for term in sorted(terms, key=str.casefold)
    )
    if not lines:
        return _START.format(target=target) + "glossary = []\n"
    advice = (
        "# These are common here and rare in English. Delete any that a newcomer would not know.\n"
    )
    return f"{_START.format(target=target)}{advice}glossary = [\n{lines}]\n"
