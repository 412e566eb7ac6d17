"""Put the report's data, style and script into one page."""

import json
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from string import Template

from readlint.checking.examination import Progress
from readlint.checking.findings import Run
from readlint.output.overwriting import REPORT_MARK
from readlint.report.content import report_content


def render_page(run: Run, progress: Progress) -> str:
    style, script = _asset("page.css"), _asset("page.js")
    data = json.dumps(report_content(run, progress), separators=(",", ":"), allow_nan=False)
    return Template(_asset("page.html")).substitute(
        mark=REPORT_MARK,
        # The browser runs this one script and fetches nothing, whatever the documents hold.
        policy=f"default-src 'none'; img-src data:; style-src {_hash(style)}; "
        f"script-src {_hash(script)}; base-uri 'none'; form-action 'none'",
        style=style,
        script=script,
        # Only `<` can end a script element, or open a comment in it.
        data=data.replace("<", "\\u003c"),
    )


def _asset(name: str) -> str:
    return files("readlint.report").joinpath(name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
