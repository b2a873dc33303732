"""Which chat is reading, and everything that a table's screen may be drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Concatenate, NamedTuple, ParamSpec

from bots.chat.screens.actions import Menu, MenuName, OpenMenu
from bots.chat.screens.buttons import button
from bots.games.game_screens import GameScreens
from bots.games.screens import SCREENS
from bots.host.requests import AtTable, Play
from bots.messengers.screen import Button
from bots.messengers.traits import BotLinks
from bots.wording.reader import Reader
from bots.wording.table.data import TableData
from engine.game import Move

Fields = ParamSpec("Fields")


@dataclass(frozen=True, kw_only=True)
class ChatReader(Reader):
    links: BotLinks
    all_links: Sequence[BotLinks]  # every messenger's, for invites
    pictures: bool = False

    def command(self, name: str) -> str:
        return self.links.group_command(name) if self.person is None else f"/{name}"


class OwnCircle(NamedTuple):
    """A table's, to which the reader belongs."""

    id: int
    name: str
    has_others: bool  # whom a call might reach
    has_board: bool  # the table has one, in the circle's group


class AtGathering(NamedTuple):
    """How the gathering stands, for an afterword."""

    has_gone_on: bool  # the reader is at another of its tables
    playing: int | None  # a table with a game on


@dataclass(kw_only=True)
class ScreenData(TableData):
    reader: ChatReader
    menu: Menu = field(default_factory=Menu)
    headline: str = ""
    unfinished: int | None = None  # the reader's game alone that a lobby offers to continue
    circle: OwnCircle | None = None
    gathering: AtGathering | None = None

    @property
    def screens(self) -> GameScreens:
        return SCREENS[self.table.game.name]

    @property
    def pictured(self) -> bool:
        table, reader = self.table, self.reader
        if not reader.pictures or table.seat is None or table.deal is None or self.away:
            return False
        return reader.links.traits.cheap_pictures or table.my_turn or bool(table.finished_at)

    @property
    def buttons_hold_the_hand(self) -> bool:
        """While cards are ticked, unless they are paged."""
        choice = self.offers.choice
        return choice is not None and len(choice.among) + 2 <= self.reader.links.traits.max_buttons

    def button(
        self,
        label: str,
        kind: Callable[Concatenate[int, Fields], AtTable],
        *fields: Fields.args,
        **named: Fields.kwargs,
    ) -> Button:
        """For an action at this table."""
        return button(label, kind(self.table.id, *fields, **named))

    def move_button(self, label: str, move: Move) -> Button:
        return self.button(label, Play, self.table.turn.number, move)

    def menu_button(self, label: str, menu: MenuName | None = None) -> Button:
        return self.button(label, OpenMenu, menu)
