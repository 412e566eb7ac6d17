"""Documents for the server's tests and the editors'."""

from tests.sentences import EASY, HARD

SOURCES = {
    "a.md": f"# Title\n\n{EASY} {HARD}\n\n```\n{HARD}\n```\n",
    "a.mdx": f"import X from './x'\n\n<X>\n{EASY} {HARD}\n</X>\n",
    "a.rst": f"Title\n=====\n\n{EASY} {HARD}\n",
    "a.adoc": f"= Title\n\n{EASY} {HARD}\n",
    "a.html": f"<h1>Title</h1>\n<p>{EASY} {HARD}</p>\n",
    "a.tex": f"\\section{{Title}}\n{EASY} {HARD}\n",
    "a.txt": f"{EASY} {HARD}\n",
    "a.py": f'def run():\n    """{EASY} {HARD}"""\n',
}

FIXABLE = (
    "Subscribers who **utilize** the aforementioned infrastructure must indemnify the "
    "proprietor against liabilities arising from unauthorised dissemination of confidential "
    "correspondence."
)
"""Hard, with a word that has a plainer one."""

REPLACE = 'Replace "utilize" with "use" →'
"""How the action that changes only that word starts."""
