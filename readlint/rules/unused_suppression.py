from readlint.rules.rule import Rule

RULE = Rule(
    name="unused-suppression",
    summary="The comment silences nothing.",
    explanation="""\
A comment such as `readlint: ignore` stays behind when its sentence is mended or removed. It may
then hide the next hard sentence that someone writes there. Remove it.

A comment that names only rules that are off is not reported.
""",
    severity="warning",
    is_on_by_default=False,
    # This rule is about comments, so it fires where they are applied.
    check=lambda sentence, target: None,
)
