"""The `cardclub` command. Each subcommand imports what it needs only when it runs."""

import typer

from bots.cli import arena, backup, doctor, replay, run, stats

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
app.command()(replay.replay)
app.command()(arena.arena)


def main() -> None:
    app()
