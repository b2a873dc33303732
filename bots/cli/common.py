"""What the operator's commands share: `--config`, and a message instead of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bots.config import Config

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="Defaults to config.toml, if there is one."),
]


@contextmanager
def configured(file: Path | None) -> Iterator["Config"]:
    """Whatever the operator must mend, in it or later, ends the command with status 2."""
    from bots.config import ConfigError
    from bots.config_file import load_config
    from storage.file.backup import BackupError
    from storage.file.schema import StorageError

    try:
        yield load_config(file)
    except (ConfigError, StorageError) as error:
        key = "" if isinstance(error, ConfigError | BackupError) else "club.database: "
        typer.echo(f"cardclub: {key}{error}", err=True)
        raise typer.Exit(2) from None
