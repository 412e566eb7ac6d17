import click

from readlint.cli.options import text_or_json_option
from readlint.config.validation import choose
from readlint.output.json_format import dump
from readlint.output.rule_pages import reference_page, rule_json, rule_list, rule_page
from readlint.output.streams import write_text
from readlint.rules import RULES


@click.command("rule")
@click.argument("name", required=False)
@click.option("--all", "shows_all", is_flag=True, help="Describe every rule in full.")
@text_or_json_option
def command(name: str | None, shows_all: bool, format: str | None) -> None:
    """Describe a rule, or list them all."""
    if name is not None and shows_all:
        raise click.UsageError("give either a rule's name or --all")
    if name is not None:
        rule = RULES[choose(name, RULES, "the rule")]
        write_text(dump(rule_json(rule)) if format == "json" else rule_page(rule))
    elif format == "json":
        write_text(dump([rule_json(rule) for rule in RULES.values()]))
    else:
        write_text((reference_page if shows_all else rule_list)(RULES.values()))
