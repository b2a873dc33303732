"""Who is reading, and everything that a table's screen may be drawn from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import cached_property
from typing import Concatenate, NamedTuple, ParamSpec

from bots.host.requests import AtTable, Play
from bots.screens.actions import Menu, MenuName, OpenMenu
from bots.screens.screen import Button, Line, Span, button
from bots.screens.traits import BotLinks
from bots.screens.translator import Translator
from engine.company.names import distinct_labels, isolated
from engine.company.words import Word
from engine.game import Move
from engine.table.model import Phase
from engine.table.step import Timing
from engine.table.view import TableView

Fields = ParamSpec("Fields")

COMPUTER = "🤖\u00a0"


class Reader(NamedTuple):
    tr: Translator
    links: BotLinks
    all_links: Sequence[BotLinks]  # every messenger's, for invites
    zone: tzinfo
    now: float
    timing: Timing
    person: int | None = None  # None for a group
    learned: frozenset[str] = frozenset()
    pictures: bool = False

    def time(self, moment: float) -> Span:
        local = datetime.fromtimestamp(moment, self.zone)
        text = f"{self.tr.pick('weekdays', local.weekday())} {local:%H:%M}"
        return Span(text, "time", str(int(moment)))

    def command(self, name: str) -> str:
        return self.links.group_command(name) if self.person is None else f"/{name}"

    def name(self, name: str) -> str:
        return isolated(name) or self.tr("nameless")


class Member(NamedTuple):
    name: str
    authority: int = 0


@dataclass
class ScreenData:
    reader: Reader
    table: TableView
    members: Mapping[int, Member]
    said: Sequence[Word] = ()
    menu: Menu = field(default_factory=Menu)
    headline: str = ""
    unfinished: int | None = None  # the reader's game alone that a lobby offers to continue
    tr: Translator = field(init=False)

    def __post_init__(self) -> None:
        self.tr = self.reader.tr

    @cached_property
    def names(self) -> list[str]:
        """A distinct label for each seat."""
        return distinct_labels(
            [
                COMPUTER + self.tr.pick("club-names", seat.club_name)
                if seat.person is None
                else self.members[seat.person].name or self.tr("nameless-seat", seat=number + 1)
                for number, seat in enumerate(self.table.seats)
            ]
        )

    def plain_name(self, seat: int) -> str:
        """For a picture, which marks a club player in its own way."""
        held = self.table.seats[seat]
        return self.names[seat] if held.person else self.tr.pick("club-names", held.club_name)

    def who(self, seat: int) -> str:
        return self.tr("you") if seat == self.table.seat else self.names[seat]

    def list_of(self, seats: Sequence[int]) -> str:
        return ", ".join(self.who(seat) for seat in seats)

    def name_of(self, person: int) -> str:
        for number, seat in enumerate(self.table.seats):
            if seat.person == person:
                return self.names[number]
        return self.reader.name(self.members.get(person, Member("")).name)

    @property
    def title(self) -> str:
        name = self.tr.pick("table-names", self.table.name)
        return self.tr("table-title", game=self.tr(self.table.game.name), name=name)

    @property
    def away(self) -> bool:
        table = self.table
        playing = table.phase in (Phase.PLAYING, Phase.INTERVAL)
        return playing and table.seat is not None and table.seats[table.seat].away

    def closing_line(self) -> Line:
        """Once the table's people have been warned: when it closes, and what would save it."""
        table = self.table
        if table.closes_at is None:
            return ""
        why = "paused" if table.paused else "waiting"
        why = "lobby" if table.lobby else "board" if table.seat is None else why
        when = self.reader.time(table.closes_at)
        return [f"{self.tr('closes')} ", when, f". {self.tr(f'closes-{why}')}"]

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
