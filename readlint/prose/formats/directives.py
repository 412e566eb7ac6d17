"""What the directives and roles of Sphinx hold, in reStructuredText and in MyST Markdown."""

import re

from readlint.prose.word_sets import word_set

ADMONITIONS = word_set("""
    attention caution danger error hint important note tip warning seealso todo impl-detail
""")
"""Their text may start on the directive's own line."""

VERSION_NOTES = word_set("""
    versionadded versionchanged versionremoved deprecated deprecated-removed version-added
    version-changed version-removed version-deprecated
""")
"""Their text may follow a version on the directive's own line."""

QUOTATIONS = word_set("epigraph highlights pull-quote")
TABLES = word_set("table list-table csv-table flat-table")
PROSE_DIRECTIVES = (ADMONITIONS | VERSION_NOTES | QUOTATIONS | TABLES) | word_set("""
    admonition topic sidebar margin container compound figure glossary only dropdown toggle card
    grid grid-item grid-item-card tab tabs tab-set tab-item group-tab div exercise solution
    function class method option envvar confval proof theorem
""")

_NOT_PROSE = word_set("""
    math raw toctree image include highlight parsed-literal index meta contents productionlist
    autosummary graph digraph dot mermaid uml bibliography tabularcolumns role default-role sql
    json yaml xml prompt command-output program-output runblock http video youtube raw-cell
    redirect-from argparse click jinja tikz testsetup testcleanup testoutput doctest ipython
""")
_CODE_NAME = re.compile(
    r"code|literal|console|shell|terminal|plot|diag|graphviz|jupyter|execute|snippet|gallery|schema"
)
_TEXT_ROLES = word_set("""
    term abbr dfn guilabel menuselection emphasis strong title title-reference t sub sup subscript
    superscript acronym ab
""")
_SILENT_ROLES = word_set("cite cite:p footcite footcite:p octicon fa fas fab far")
_CODE_ROLES = word_set("""
    code literal math samp file command kbd program regexp raw-html
    func meth class attr data mod exc
""")
_TARGET = re.compile(r"\s<|<(?=[^<]*+\Z)")
_EXPANSION = re.compile(r"(?<=\S)\s+\([^()]*\)\Z")


def holds_prose(directive: str) -> bool:
    """Extensions add directives freely, so an unknown one is read unless it sounds like code."""
    return not (directive in _NOT_PROSE or _CODE_NAME.search(directive))


def shown_length(role: str, content: str) -> int | None:
    """How much of a role's content is shown as words, from its start. None if it shows as code."""
    role = role.lower().removeprefix("std:").removeprefix("py:")
    if role in _SILENT_ROLES:
        return 0
    if role in _CODE_ROLES:
        return None
    if content.endswith(">") and (target := _TARGET.search(content, 1)):
        return len(content[: target.start()].rstrip())
    if role == "abbr" and (expansion := _EXPANSION.search(content)):
        return expansion.start()
    return len(content) if role in _TEXT_ROLES else None
