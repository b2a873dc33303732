"""The list of games."""

from engine.game import AnyGame
from engine.hearts.game import Hearts
from engine.vandtia.game import Vandtia

_ALL: tuple[AnyGame, ...] = (Hearts(), Vandtia())
GAMES = {game.name: game for game in _ALL}


def game_named(name: str) -> AnyGame | None:
    """In any letter case, and with or without the Swedish dots."""
    return GAMES.get(name.strip().lower().replace("ä", "a"))
