"""`cardclub stats`."""

import json
from typing import Annotated

import typer

from bots.cli.common import ConfigFile, configured


def stats(
    config: ConfigFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Show how the club is doing. The status is 1 when it is unwell, for monitors."""
    from bots.cli import figures

    with configured(config) as settings:
        found = figures.read(settings)
    typer.echo(json.dumps(found) if as_json else "\n".join(figures.in_words(found)))
    raise typer.Exit(0 if found["well"] else 1)
