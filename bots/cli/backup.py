"""`cardclub backup`."""

from pathlib import Path
from typing import Annotated

import typer

from bots.cli.common import ConfigFile, configured


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="An earlier backup of this name is replaced.")
    ],
    config: ConfigFile = None,
) -> None:
    """Copy the database to one file, whether or not the club is running."""
    from storage.file.backup import back_up

    with configured(config) as settings:
        path = settings.club.path
        back_up(path, file)
    typer.echo(f"Copied {path} to {file} ({file.stat().st_size:,} bytes)")
