from pathlib import Path

import click

from readlint_training.fetching.catalogue import choose, read_catalogue
from readlint_training.options import data_option
from readlint_training.tables import Table


def _web_address(ctx: click.Context, parameter: click.Parameter, url: str) -> str:
    if not url.startswith(("https://", "http://")):
        raise click.BadParameter("it must start with https:// or http://")
    return url


@click.command("fetch")
@click.argument("names", nargs=-1, metavar="[CORPUS]...")
@data_option
@click.option("--list", "only_list", is_flag=True, help="List the corpora, and fetch nothing.")
@click.option(
    "--mirror",
    metavar="URL",
    default="https://raw.githubusercontent.com",
    show_default=True,
    callback=_web_address,
    help="A server that has each file at OWNER/REPOSITORY/COMMIT/PATH.",
)
def command(names: tuple[str, ...], data: Path, only_list: bool, mirror: str) -> None:
    """Download the public corpora into the data folder.

    CORPUS is a name from --list, or a group: `papers` or `evaluation`. The default is all
    of them, 130 MB. Each corpus has its own licence, and some forbid commercial use.
    """
    corpora = choose(read_catalogue(), names)
    if only_list:
        rows = [
            [
                c.name,
                ", ".join(c.groups),
                "evaluate" if c.evaluation_only else "ship",
                c.licence,
                c.credit,
            ]
            for c in corpora
        ]
        click.echo(Table("Corpora", ["Name", "Groups", "Use", "Licence", "Credit"], rows))
        return

    from readlint_training.fetching.download import download

    for corpus in corpora:
        download(corpus, data, mirror)
        click.echo(f"{corpus.name}: verified in {data / corpus.repository} ({corpus.licence})")
