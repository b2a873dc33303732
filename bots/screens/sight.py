"""Who is reading, and everything that a table's screen may be drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import cached_property
from typing import NamedTuple

from bots.screens.screen import Button, Line, Span, button
from bots.screens.traits import Door
from bots.screens.words import Words
from engine.company.names import distinct_labels, isolated
from engine.company.words import Word
from engine.table.model import Phase
from engine.table.step import Timing
from engine.table.view import TableView

COMPUTER = "🤖\u00a0"


class Reader(NamedTuple):
    words: Words
    door: Door
    doors: Sequence[Door]  # every messenger's, for invites
    zone: tzinfo
    now: float
    timing: Timing
    person: int | None = None  # None for a group
    learned: frozenset[str] = frozenset()
    pictures: bool = False

    def time(self, moment: float) -> Span:
        local = datetime.fromtimestamp(moment, self.zone)
        text = f"{self.words.pick('weekdays', local.weekday())} {local:%H:%M}"
        return Span(text, "time", str(int(moment)))

    def command(self, name: str) -> str:
        return self.door.group_command(name) if self.person is None else f"/{name}"

    def name(self, name: str) -> str:
        return isolated(name) or self.words("nameless")


class Member(NamedTuple):
    name: str
    authority: int = 0
    account: str | None = None  # only where the reader is on the same messenger


@dataclass
class Sight:
    reader: Reader
    table: TableView
    members: Mapping[int, Member]
    said: Sequence[Word] = ()
    menu: str = ""
    page: int = 0
    headline: str = ""
    unfinished: int | None = None  # the reader's game alone that a lobby offers to continue
    words: Words = field(init=False)

    def __post_init__(self) -> None:
        self.words = self.reader.words

    @cached_property
    def names(self) -> list[str]:
        """A distinct label for each seat."""
        return distinct_labels(
            [
                COMPUTER + self.words.pick("club-names", seat.club_name)
                if seat.person is None
                else self.members[seat.person].name or self.words("nameless-seat", seat=number + 1)
                for number, seat in enumerate(self.table.seats)
            ]
        )

    def who(self, seat: int) -> str:
        return self.words("you") if seat == self.table.seat else self.names[seat]

    def list_of(self, seats: Sequence[int]) -> str:
        return ", ".join(self.who(seat) for seat in seats)

    def name_of(self, person: int) -> str:
        for number, seat in enumerate(self.table.seats):
            if seat.person == person:
                return self.names[number]
        return self.reader.name(self.members.get(person, Member("")).name)

    @property
    def title(self) -> str:
        name = self.words.pick("table-names", self.table.name)
        return self.words("table-title", game=self.words(self.table.game.name), name=name)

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
        return [f"{self.words('closes')} ", when, f". {self.words(f'closes-{why}')}"]

    def button(self, label: str, verb: str, *details: object) -> Button:
        return button(label, verb, self.table.id, *details)

    def move_button(self, label: str, action: str) -> Button:
        return self.button(label, "move", self.table.turn.number, action)

    def menu_button(self, label: str, menu: str = "-") -> Button:
        return self.button(label, "menu", menu, 0)
