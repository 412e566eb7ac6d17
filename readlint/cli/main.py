"""The `readlint` command. It imports only the subcommand that is asked for."""

import atexit
import gc
import os
from importlib import import_module
from typing import Any

import click

from readlint.errors import ReadlintError

COMMANDS = ("check", "score", "explain", "compare", "init", "baseline", "report", "rule", "server")

_OBJECTS_PER_COLLECTION = 1_000_000


class LazyGroup(click.Group):
    """Takes each subcommand from the `command` of the module that `modules` names for it."""

    def __init__(self, modules: dict[str, str], **settings: Any) -> None:
        super().__init__(context_settings={"help_option_names": ["-h", "--help"]}, **settings)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._modules:
            return None
        command: click.Command = import_module(self._modules[cmd_name]).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ReadlintError as error:
            from readlint.output.escaping import printable

            click.echo(f"error: {printable(str(error))}", err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            # click would exit with 1, which here means "findings".
            ctx.exit(130)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception:
            import traceback

            # Python would exit with 1 too, and a crash must not pass for a result.
            traceback.print_exc()
            ctx.exit(2)


@click.group(cls=LazyGroup, modules={name: f"readlint.cli.{name}" for name in COMMANDS})
@click.version_option(None, "-V", "--version", package_name="readlint", prog_name="readlint")
def main() -> None:
    """Find the sentences that are too hard for your readers, and see why."""
    # numpy would start a thread for each core, and its arrays here are too small to gain.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run makes many objects and hardly any cycles, so looking for those is mostly wasted time.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
