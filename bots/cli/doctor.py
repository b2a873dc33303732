"""`cardclub doctor`."""

import asyncio
from typing import TYPE_CHECKING, Annotated

import typer

from bots.cli.common import ConfigFile, configured

if TYPE_CHECKING:
    from bots.config import Config


def doctor(
    config: ConfigFile = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Change the settings that the messengers' APIs can.")
    ] = False,
    rehearse: Annotated[
        bool,
        typer.Option("--rehearse", help="Instead, try in an admin's chat all that a game does."),
    ] = False,
) -> None:
    """Check the configuration, the database, each token and each messenger's settings."""
    from bots.cli import checks
    from bots.messengers.protocol import Grade

    with configured(config) as settings:
        if rehearse:
            raise typer.Exit(asyncio.run(_rehearse(settings)))

    async def count_problems() -> int:
        problems = 0
        async for subject, (verdict, text) in checks.examine(settings, fix):
            typer.echo(f"{verdict:8}{subject}: {text}")
            problems += verdict is Grade.PROBLEM
        return problems

    problems = asyncio.run(count_problems())
    typer.echo(f"Problems to mend: {problems}" if problems else "Nothing to mend")
    raise typer.Exit(1 if problems else 0)


async def _rehearse(config: "Config") -> int:
    from bots.cli import rehearsal

    failed = 0
    async for result, text in rehearsal.rehearse(config):
        typer.echo(f"{result:8}{text}" if result else text)
        failed += result is rehearsal.Result.FAILED
    typer.echo(f"Assumptions that failed: {failed}" if failed else "Every assumption tried held")
    return 1 if failed else 0
