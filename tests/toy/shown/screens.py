"""The toy game in a chat."""

from bots.games.game_screens import GameScreens
from engine.game import MoveRule


class ToyScreens(GameScreens):
    names = stems = ("toy", "игрушка")
    unreadable = MoveRule.NOT_HELD
