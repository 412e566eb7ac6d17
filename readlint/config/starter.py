"""The configuration that `readlint init` writes."""

import json
from collections.abc import Iterable

from readlint.levels import Target

_START = """\
# A CEFR band (A1 to C2), or a US school grade such as "grade-8".
target = "{target}"

# Patterns as in .gitignore, such as "docs/generated/". What git ignores is left out already.
exclude = {exclude}

# Terms that your readers know, so they do not count as uncommon words.
"""


def starter_config(target: Target, terms: Iterable[str], exclude: Iterable[str]) -> str:
    start = _START.format(target=target, exclude=json.dumps([*exclude], ensure_ascii=False))
    lines = "".join(
        f"    {json.dumps(term, ensure_ascii=False)},\n" for term in sorted(terms, key=str.casefold)
    )
    if not lines:
        return start + "glossary = []\n"
    advice = (
        "# These are common here and rare in English. Delete any that a newcomer would not know.\n"
    )
    return f"{start}{advice}glossary = [\n{lines}]\n"
