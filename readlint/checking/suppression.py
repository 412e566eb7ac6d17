"""Comments that silence findings: `readlint: ACTION[RULE, ...] REASON`."""

import re
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from readlint.config.validation import hint
from readlint.rules import RULES
from readlint.spans import Span

if TYPE_CHECKING:
    from readlint.prose.document import Document

ACTIONS = ("ignore", "off", "on", "ignore-file")
UNUSED = "unused-suppression"
INVALID = "invalid-suppression"

_DIRECTIVE = re.compile(
    r"readlint(?:(?P<colon>\s*:\s*)|[-\s]+)(?P<action>[\w-]*)\s*"
    r"(?:\[(?P<rules>[^\]]*)(?P<closed>\])?(?!\())?(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
# What other linters call these actions. Without a colon, anything else is a remark about readlint.
_ACTION_LIKE = re.compile(r"o(?:n|ff)|(?:ignore|disable|enable|skip)[\w-]*")
_RULE_LIKE = re.compile(r"[\s,]*([a-z]+(?:-[a-z]+)+)(?![^\s,:])")


def ignore_directive(rule: str | None = None) -> str:
    """The text of a comment that silences the next sentence."""
    return f"readlint: ignore[{rule}]" if rule else "readlint: ignore"


@dataclass(eq=False, slots=True)
class _Directive:
    span: Span
    action: str
    rules: Collection[str]
    is_used: bool = False


class Suppressions:
    """The directives of one document. Its sentences are named by their index."""

    def __init__(self, document: "Document") -> None:
        self._directives: list[_Directive] = []
        self._faults: list[tuple[Span, str]] = []
        for comment in document.comments:
            self._read(comment.span, comment.text)
        self._covering = dict(self._cover(document)) if self._directives else {}

    def covers(self, index: int, rule: str) -> bool:
        return rule in self._covering.get(index, ())

    def silence(self, index: int, rule: str) -> bool:
        """Whether a finding is silenced. If so, its comment has been of use."""
        directive = self._covering.get(index, {}).get(rule)
        if directive:
            directive.is_used = True
        return directive is not None

    def problems(self, rules_on: Collection[str]) -> Iterator[tuple[str, Span, str]]:
        """The rule, place and message of each bad comment. Ask after all calls of `silence`."""
        if INVALID in rules_on:
            yield from ((INVALID, span, message) for span, message in self._faults)
        if UNUSED not in rules_on:
            return
        for directive in self._directives:
            if not directive.is_used and any(rule in rules_on for rule in directive.rules):
                fault = "follows no `off`" if directive.action == "on" else "silences nothing"
                yield UNUSED, directive.span, f"this `{directive.action}` {fault}"

    def _read(self, span: Span, text: str) -> None:
        match = _DIRECTIVE.fullmatch(text)
        if match is None:
            return
        action = match["action"].lower().replace("_", "-")
        named = re.findall(r"[^\s,\"'`]+", (match["rules"] or "").lower())
        rest = match["rest"]
        while not match["rules"] and (bare := _RULE_LIKE.match(rest)) and bare[1] in RULES:
            named.append(bare[1])
            rest = rest[bare.end() :]
        if not match["colon"] and (rest[:1].isalpha() or not _ACTION_LIKE.fullmatch(action)):
            return
        if action not in ACTIONS:
            self._faults.append((span, f'unknown action "{action}": use {", ".join(ACTIONS)}'))
        elif match["rules"] is not None and not match["closed"]:
            self._faults.append((span, "the list of rules has no closing bracket"))
        elif unknown := [rule for rule in named if rule not in RULES]:
            self._faults.append((span, f'unknown rule "{unknown[0]}": {hint(unknown[0], RULES)}'))
        else:
            self._directives.append(_Directive(span, action, named or RULES))

    def _cover(self, document: "Document") -> Iterator[tuple[int, dict[str, _Directive]]]:
        """For each sentence, the directive that silences each rule. The narrowest one wins."""
        whole_file = {
            rule: directive
            for directive in reversed(self._directives)
            if directive.action == "ignore-file"
            for rule in directive.rules
        }
        waiting = deque(self._directives)
        off: dict[str, _Directive] = {}
        for index, sentence in enumerate(document.sentences):
            ignored: dict[str, _Directive] = {}
            while waiting and _reaches(waiting[0], sentence.span):
                _apply(waiting.popleft(), off, ignored)
            yield index, whole_file | off | ignored
        for directive in waiting:
            _apply(directive, off, {})


def _reaches(directive: _Directive, sentence: Span) -> bool:
    # A comment inside a sentence can silence it, but does not end its silence.
    return directive.span.start < (sentence.start if directive.action == "on" else sentence.end)


def _apply(
    directive: _Directive, off: dict[str, _Directive], ignored: dict[str, _Directive]
) -> None:
    for rule in directive.rules:
        if directive.action == "ignore":
            ignored.setdefault(rule, directive)
        elif directive.action == "off":
            off.setdefault(rule, directive)
        elif directive.action == "on" and rule in off:
            del off[rule]
            directive.is_used = True
