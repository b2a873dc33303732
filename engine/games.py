"""The list of games."""

from engine.game import AnyGame
from engine.hearts.game import Hearts
from engine.vandtia.game import Vandtia

_ALL: tuple[AnyGame, ...] = (Hearts(), Vandtia())
GAMES = {game.name: game for game in _ALL}
