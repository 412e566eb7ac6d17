"""SARIF 2.1.0, the OASIS format that code scanning services read."""

import os
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from readlint.advice.rewrite import Rewrite
from readlint.checking.findings import FileResult, Finding, Run
from readlint.levels import Target
from readlint.output.ci_paths import repository_paths
from readlint.output.json_format import DECIMALS, Json
from readlint.output.listing import Findings
from readlint.output.phrases import paragraph, rewrite_note
from readlint.prose.lines import LineIndex
from readlint.rules import RULES
from readlint.rules.rule import Rule
from readlint.spans import Span

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"

_LEVELS = {"info": "note", "warning": "warning", "error": "error"}
# In a message, braces make placeholders (section 3.11.5) and brackets make links (3.11.6).
_MESSAGE_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": r"\[", "]": r"\]", "\\": r"\\"})


def sarif_log(run: Run, findings: Findings) -> Json:
    artifacts = {shown: _artifact(path) for shown, path in repository_paths(run).items()}
    indexes = {file.path: LineIndex(file.source) for file in run.files if file.findings}
    notifications = [
        {
            "level": "error" if skipped.is_failure else "note",
            "message": _message(f"{skipped.path}: {skipped.reason}"),
            "locations": [{"physicalLocation": {"artifactLocation": artifacts[skipped.path]}}],
        }
        for skipped in run.skipped
    ] + [{"level": "note", "message": _message(notice)} for notice in run.notices]
    driver = {
        "name": "readlint",
        "version": version("readlint"),
        "rules": [_rule(rule) for rule in RULES.values()],
    }
    return {
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [
            {
                "tool": {"driver": driver},
                "invocations": [
                    {
                        "executionSuccessful": not run.is_incomplete,
                        "toolExecutionNotifications": notifications,
                    }
                ],
                "columnKind": "unicodeCodePoints",
                "newlineSequences": ["\r\n", "\n", "\r"],
                "results": [
                    _result(file, finding, artifacts[file.path], indexes[file.path])
                    for file, finding in findings
                ],
            }
        ],
    }


def _rule(rule: Rule) -> Json:
    return {
        "id": rule.name,
        "name": rule.name.title().replace("-", ""),
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": " ".join(rule.explanation.split("\n\n")[0].split())},
        "help": {"text": rule.explanation, "markdown": rule.explanation},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        "properties": {"tags": ["readability"]},
    }


def _result(file: FileResult, finding: Finding, artifact: Json, lines: LineIndex) -> Json:
    region = _region(finding.span, lines) | {"snippet": {"text": finding.text}}
    result: Json = {
        "ruleId": finding.rule,
        "ruleIndex": list(RULES).index(finding.rule),
        "level": _LEVELS[finding.severity],
        "message": _message(paragraph(finding, file.target)),
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
        "partialFingerprints": {"sentenceWords/v1": finding.fingerprint},
    }
    causes = [(cause.message, span) for cause in finding.causes for span in cause.spans]
    if causes:
        result["relatedLocations"] = [
            {
                "id": number,
                "message": _message(message),
                "physicalLocation": {"artifactLocation": artifact, "region": _region(span, lines)},
            }
            for number, (message, span) in enumerate(causes, 1)
        ]
    if fixes := [rewrite for rewrite in finding.rewrites if rewrite.edits]:
        result["fixes"] = [_fix(rewrite, file.target, artifact, lines) for rewrite in fixes]
    if finding.level is not None:
        result["properties"] = {
            "readingLevel": round(finding.level, DECIMALS),
            "cefr": finding.cefr,
        }
    return result


def _fix(rewrite: Rewrite, target: Target, artifact: Json, lines: LineIndex) -> Json:
    replacements = [
        {"deletedRegion": _region(edit.span, lines), "insertedContent": {"text": edit.new_text}}
        for edit in rewrite.edits
    ]
    return {
        "description": _message(rewrite_note(rewrite, target)),
        "artifactChanges": [{"artifactLocation": artifact, "replacements": replacements}],
    }


def _artifact(path: str) -> Json:
    if Path(path).is_absolute():
        return {"uri": Path(path).as_uri()}
    return {"uri": quote(os.fsencode(path)), "uriBaseId": "%SRCROOT%"}


def _region(span: Span, lines: LineIndex) -> Json:
    line, column = lines.position(span.start)
    end_line, end_column = lines.position(span.end)
    return {"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column}


def _message(text: str) -> Json:
    return {"text": text.translate(_MESSAGE_ESCAPES)}
