"""`cardclub arena`."""

import json
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from engine.game import AnyGame
from engine.games import GAMES, game_named
from engine.options import Options

if TYPE_CHECKING:
    from bots.arena.match import Side

_PLAYER = "novice, regular, master, or in quotes a command that answers records."
_FIRST_GAME = next(iter(GAMES))


def arena(
    first: Annotated[str, typer.Argument(help=_PLAYER)] = "master",
    second: Annotated[str, typer.Argument(help="Its opponent, named the same way.")] = "regular",
    game: Annotated[str, typer.Option(help=" or ".join(GAMES))] = _FIRST_GAME,
    deals: Annotated[int, typer.Option(min=1, help="Each is played in every rotation.")] = 100,
    players: Annotated[int | None, typer.Option(help="Seats at the table.")] = None,
    seats: Annotated[int | None, typer.Option(help="How many FIRST holds; else half.")] = None,
    option: Annotated[list[str] | None, typer.Option(help="A rule option, NAME=VALUE.")] = None,
    seed: Annotated[int, typer.Option(help="Settles the decks and the club players.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play a match between two kinds of player, on duplicate deals with the seats rotated."""
    from rich.console import Console

    from bots.arena import report
    from bots.arena.match import Side
    from bots.arena.players import PlayerError, seated

    rules = _game(game)
    options = _options(rules, option or [])
    own, others = _seats(rules, players, seats)
    with ExitStack() as stack:
        try:
            with Console(stderr=True).status("Seating the players (the first time, compiling)"):
                ours = Side(stack.enter_context(seated(first, rules)), own)
                theirs = Side(stack.enter_context(seated(second, rules)), others)
        except PlayerError as error:
            raise typer.BadParameter(str(error)) from None
        status = _play(rules, options, ours, theirs, deals, seed)
    if theirs.scores:
        figures = report.figures(ours, theirs)
        if as_json:
            typer.echo(json.dumps(figures))
        else:
            Console().print(report.table(figures))
            typer.echo(report.verdict(figures))
    raise typer.Exit(status)


def _play(
    game: AnyGame, options: Options, first: "Side", second: "Side", deals: int, seed: int
) -> int:
    """Show progress, and give the exit status. A match cut short keeps its finished deals."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bots.arena import match, report
    from bots.arena.players import PlayerError

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
            task = progress.add_task("Dealing", total=deals)
            steps = match.play(game, options, first, second, seed)
            for done in range(1, deals + 1):
                next(steps)
                progress.advance(task)
                if done % max(1, deals // 20) == 0:
                    so_far = f"Difference {report.with_error(report.difference(first, second))}"
                    progress.update(task, description=so_far)
                    if not console.is_terminal:
                        typer.echo(f"{done}/{deals} {so_far}", err=True)
    except PlayerError as error:
        typer.echo(f"The match stopped: {error}", err=True)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _game(name: str) -> AnyGame:
    game = game_named(name)
    if game is None:
        raise typer.BadParameter(f"choose {' or '.join(GAMES)}", param_hint="--game")
    return game


def _options(game: AnyGame, settings: list[str]) -> Options:
    given = {}
    for setting in settings:
        name, _, value = setting.lower().partition("=")
        if not value.strip():
            raise typer.BadParameter("write NAME=VALUE", param_hint="--option")
        try:
            given[name.strip()] = json.loads(value)
        except ValueError:
            given[name.strip()] = value  # a bare word, as in moon=subtract
    try:
        return game.options(given)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--option") from None


def _seats(game: AnyGame, players: int | None, seats: int | None) -> tuple[int, int]:
    players = game.usual_seats if players is None else players
    if players not in game.seat_counts:
        counts = " or ".join(map(str, game.seat_counts))
        raise typer.BadParameter(f"{game.name} is for {counts}", param_hint="--players")
    seats = players // 2 if seats is None else seats
    if not 0 < seats < players:
        raise typer.BadParameter(f"choose from 1 to {players - 1}", param_hint="--seats")
    return seats, players - seats
