"""Describe the rules: in the terminal, as JSON, and as the reference page `docs/rules.md`."""

from collections.abc import Iterable

from readlint.rules.rule import Rule

_INTRODUCTION = """\
# Rules

<!-- Made by `readlint rule --all > docs/rules.md`. Edit the rule, not this page. -->

Run `readlint rule NAME` to read about a rule in your terminal. To turn a rule on or off, or to
change its severity, see [Configuration](configuration.md).

| Rule | Default | Finds |
|---|---|---|
"""


def rule_list(rules: Iterable[Rule]) -> str:
    """One line for each rule."""
    rows = [(rule.name, _default(rule), rule.summary) for rule in rules]
    width = max(len(name) for name, _, _ in rows)
    return "".join(f"{name:{width}}  {default:7}  {summary}\n" for name, default, summary in rows)


def rule_page(rule: Rule, heading: str = "#") -> str:
    if rule.is_on_by_default:
        default = f"It is on by default, with the severity `{rule.severity}`."
    else:
        default = f'To turn it on, add `{rule.name} = "{rule.severity}"` under `[rules]`.'
    return f"{heading} {rule.name}\n\n{rule.summary}\n{default}\n\n{rule.explanation.strip()}\n"


def reference_page(rules: Iterable[Rule]) -> str:
    rules = list(rules)
    table = "".join(
        f"| [`{rule.name}`](#{rule.name}) | {_default(rule)} | {rule.summary} |\n" for rule in rules
    )
    return _INTRODUCTION + table + "".join(f"\n{rule_page(rule, '##')}" for rule in rules)


def rule_json(rule: Rule) -> dict[str, object]:
    return {
        "name": rule.name,
        "summary": rule.summary,
        "explanation": rule.explanation,
        "severity": rule.severity,
        "is_on_by_default": rule.is_on_by_default,
    }


def _default(rule: Rule) -> str:
    return rule.severity if rule.is_on_by_default else "off"
