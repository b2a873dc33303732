"""The `cardclub` command. Each subcommand imports what it needs only when it runs."""

from typing import Annotated

import typer

from bots.cli import admin, arena, backup, doctor, replay, run, stats

app = typer.Typer(
    help="Hearts and Vändtia with friends, in Telegram and VK chats.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback with local values could show a token or a hand.
    pretty_exceptions_enable=False,
)
app.command()(run.run)
app.command()(doctor.doctor)
app.command()(stats.stats)
app.command()(backup.backup)
app.add_typer(admin.app, name="admin")
app.command()(replay.replay)
app.command()(arena.arena)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"cardclub {version('cardclub')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    app()
