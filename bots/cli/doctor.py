"""`cardclub doctor`."""

import asyncio
from typing import Annotated

import typer

from bots.cli.common import ConfigFile, explained


def doctor(
    config: ConfigFile = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Change the settings that the messengers' APIs can.")
    ] = False,
) -> None:
    """Check the configuration, the database, each token and each messenger's settings."""
    from bots.cli import checks
    from bots.config import load_config
    from bots.messengers.protocol import Verdict

    with explained():
        settings = load_config(config)

    async def count_problems() -> int:
        problems = 0
        async for subject, (verdict, text) in checks.examine(settings, fix):
            typer.echo(f"{verdict:8}{subject}: {text}")
            problems += verdict is Verdict.PROBLEM
        return problems

    problems = asyncio.run(count_problems())
    typer.echo(f"Problems to mend: {problems}" if problems else "Nothing to mend")
    raise typer.Exit(1 if problems else 0)
