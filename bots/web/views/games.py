"""The list of games, as the page draws them."""

from collections.abc import Sequence
from typing import Protocol

from bots.chat.screens.data import ScreenData
from bots.web.views.hearts import HeartsBoard
from bots.web.views.vandtia import VandtiaBoard
from bots.web.views.wire import Board
from engine.cards import Card


class GameBoard(Protocol):
    def hand(self, data: ScreenData) -> Sequence[Card]:
        """In the order in which it is held."""

    def board(self, data: ScreenData, moves: range) -> Board:
        """With an event for each of these moves."""


BOARDS: dict[str, GameBoard] = {"hearts": HeartsBoard(), "vandtia": VandtiaBoard()}
