from readlint.rules.rule import Rule

RULE = Rule(
    name="invalid-suppression",
    summary="The comment is meant for readlint, but readlint cannot follow it.",
    explanation="""\
The comment has an unknown action or names an unknown rule, so it silences nothing.

The actions are `ignore`, `off`, `on` and `ignore-file`. Rules go in square brackets, and a reason
may follow: `readlint: ignore[hard-sentence] legal wording`.
""",
    severity="warning",
    is_on_by_default=True,
    # This rule is about comments, so it fires where they are read.
    check=lambda sentence, target: None,
)
