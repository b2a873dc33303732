"""`cardclub admin`: what /admin does in a chat, and an invite to a closed club."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bots.cli.common import ConfigFile, configured
from bots.host import orders

if TYPE_CHECKING:
    from bots.cli.office import Office

app = typer.Typer(help="Moderate the club, with or without a messenger.", no_args_is_help=True)

# The largest is what a row's id can be.
Number = Annotated[
    int, typer.Argument(min=1, max=2**63 - 1, help="As `find` or `reports` shows it.")
]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


@app.command()
def invite(config: ConfigFile = None) -> None:
    """Print a link that lets one person into the club by its page, even if it is closed."""
    with _office(config) as here:
        here.invite()


@app.command()
def find(
    query: Annotated[str, typer.Argument(help="A name, a number, an account or a code.")] = "",
    config: ConfigFile = None,
) -> None:
    """Show the people and tables that match. With no query, every lobby and game in play."""
    with _office(config) as here:
        here.find(query)


@app.command()
def reports(config: ConfigFile = None) -> None:
    """Show the feedback and reports that wait."""
    with _office(config) as here:
        here.reports()


@app.command()
def done(report: Number, config: ConfigFile = None) -> None:
    """Take feedback or a report off that list."""
    with _office(config) as here:
        here.order(orders.CloseReport(report))


@app.command()
def close(table: Number, yes: Yes = False, config: ConfigFile = None) -> None:
    """Close a table, and tell its players."""
    with _office(config) as here:
        here.order(orders.CloseTable(table), f"{here.table(table)}\nClose it?", yes)


@app.command()
def ban(person: Number, yes: Yes = False, config: ConfigFile = None) -> None:
    """Take away a person's seats and sessions, and keep their accounts out."""
    with _office(config) as here:
        here.order(orders.Ban(person), f"{here.person(person)}\nBan them?", yes)


@app.command()
def unban(person: Number, config: ConfigFile = None) -> None:
    """Lift a ban."""
    with _office(config) as here:
        here.order(orders.Unban(person))


@app.command()
def bans(config: ConfigFile = None) -> None:
    """Show who is banned."""
    with _office(config) as here:
        here.bans()


@app.command()
def forget(person: Number, yes: Yes = False, config: ConfigFile = None) -> None:
    """Do /forget for someone who cannot ask for it, such as a banned guest."""
    with _office(config) as here:
        here.order(orders.Erase(person), f"{here.person(person)}\nErase them for good?", yes)


@app.command()
def guests(
    switch: Annotated[Switch, typer.Argument(case_sensitive=False)], config: ConfigFile = None
) -> None:
    """Let new people come by the page, or not."""
    with _office(config) as here:
        here.order(orders.TakeGuests(switch is Switch.ON))


@app.command()
def announce(text: str, yes: Yes = False, config: ConfigFile = None) -> None:
    """Tell everyone, in their home chat and on the page."""
    with _office(config) as here:
        here.order(orders.Announce(text), here.announcement(text), yes)


@contextmanager
def _office(config: Path | None) -> Iterator["Office"]:
    from bots.cli.office import Office

    with configured(config) as settings:
        yield Office(settings)
