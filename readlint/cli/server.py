"""`readlint server`. This is the one place where the engine names the language server."""

import click


@click.command("server")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors add it.
def command() -> None:
    """Run the language server on standard input and output.

    An editor starts this command. It shows the same findings as `readlint check` while you type.
    """
    from readlint_server.main import serve

    serve()
