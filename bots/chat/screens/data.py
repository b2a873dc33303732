"""Who is reading, and everything that a table's screen may be drawn from."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Concatenate, NamedTuple, ParamSpec

from bots.chat.screens.actions import Menu, MenuName, OpenMenu
from bots.host.requests import AtTable, Play
from bots.messengers.screen import Button, Line, Span, button
from bots.messengers.traits import BotLinks
from bots.wording.translator import Translator
from engine.company.names import distinct_labels, isolated
from engine.company.talk import Spoken
from engine.company.text import looks_of
from engine.company.words import Word
from engine.game import Move
from engine.table.holders import Holder, Source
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
    page: str = ""  # its address, where the club has one

    def time(self, moment: float) -> Span:
        local = datetime.fromtimestamp(moment, self.zone)
        text = f"{self.tr.pick('weekdays', local.weekday())} {local:%H:%M}"
        return Span(text, "time", str(int(moment)))

    def date(self, moment: float) -> str:
        return f"{datetime.fromtimestamp(moment, self.zone):%d.%m.%Y}"

    def command(self, name: str) -> str:
        return self.links.group_command(name) if self.person is None else f"/{name}"

    def name(self, name: str) -> str:
        return isolated(unmistakable(self.tr, name)) or self.tr("nameless")


def unmistakable(tr: Translator, name: str) -> str:
    """Nobody may pass for the reader."""
    taken = (looks_of(tr(key)) for key in ("you", "for-you", "everyone"))
    return tr("quoted", text=name) if looks_of(name) in taken else name


def holder_name(tr: Translator, holder: Holder, name: str, nameless: str) -> str:
    if holder.person is None:
        return COMPUTER + tr.pick("club-names", holder.club_name)
    return unmistakable(tr, name) or nameless


# Every reader needs them at every move, and they seldom change.
@lru_cache(maxsize=4096)
def _distinct(
    tr: Translator, seats: tuple[tuple[Holder, int], ...], names: tuple[str, ...]
) -> dict[Holder, str]:
    plain = [
        holder_name(tr, holder, name, tr("nameless-seat", seat=seat + 1))
        for (holder, seat), name in zip(seats, names, strict=True)
    ]
    return dict(zip(dict(seats), distinct_labels(plain), strict=True))


class Voice(StrEnum):
    """Whose a move was, to the reader. The wording selects on it."""

    YOU = "you"
    FOR_YOU = "for-you"
    OTHER = "other"


class Member(NamedTuple):
    name: str
    authority: int = 0


@dataclass
class ScreenData:
    reader: Reader
    table: TableView
    members: Mapping[int, Member]
    said: Sequence[Word] = ()
    talk: Sequence[Spoken] = ()
    muted: Set[int] = frozenset()
    closed_chats: Set[int] = frozenset()  # of the people whom the bot cannot write to
    missed: Mapping[int, Sequence[Move]] = field(default_factory=dict)  # the reader's, by deal
    menu: Menu = field(default_factory=Menu)
    headline: str = ""
    tight: bool = False  # leave out what can be had in This deal, to fit a phone
    unfinished: int | None = None  # the reader's game alone that a lobby offers to continue
    tr: Translator = field(init=False)

    def __post_init__(self) -> None:
        self.tr = self.reader.tr

    @cached_property
    def _labels(self) -> dict[Holder, str]:
        """Distinct, for everyone who sits here or once did."""
        seats = {Holder(s.person, s.club_name): n for n, s in enumerate(self.table.seats)}
        for handover in self.table.handovers:
            seats.setdefault(handover.former, handover.seat)
        for holder in self.table.losses_of_the_gone:
            seats.setdefault(holder, len(seats))
        names = ["" if person is None else self.members[person].name for person, _ in seats]
        return _distinct(self.tr, tuple(seats.items()), tuple(names))

    @cached_property
    def names(self) -> list[str]:
        return [self._labels[Holder(seat.person, seat.club_name)] for seat in self.table.seats]

    @property
    def tally(self) -> list[tuple[str, int]]:
        """Each seat's total, and then the losses of those who have gone."""
        seated = [(self.who(seat), total) for seat, total in enumerate(self.table.totals)]
        gone = self.table.losses_of_the_gone.items()
        return [*seated, *((self._labels[holder], lost) for holder, lost in gone)]

    def name_at(self, seat: int, move: int, deal: int | None = None) -> str:
        """Of whoever had the seat then."""
        return self._labels[self.table.holder_at(seat, move, deal)]

    def voice(self, move: int) -> Voice:
        if (made := self.table.own_moves.get(move)) is None:
            return Voice.OTHER
        return Voice.YOU if made.source is Source.PRESSED else Voice.FOR_YOU

    def mover(self, seat: int, move: int) -> str:
        """Whoever really made this move of the deal."""
        if (voice := self.voice(move)) is not Voice.OTHER:
            return self.tr(voice)
        holder = self.table.holder_at(seat, move)
        stood_in = holder.person is not None and move in self.table.club_moves
        return self.tr("stood-in", name=self._labels[holder]) if stood_in else self._labels[holder]

    def plain_name(self, seat: int) -> str:
        """For a picture, which marks a club player in its own way."""
        held = self.table.seats[seat]
        return self.names[seat] if held.person else self.tr.pick("club-names", held.club_name)

    def who(self, seat: int) -> str:
        return self.tr("you") if seat == self.table.seat else self.names[seat]

    def list_of(self, seats: Sequence[int]) -> str:
        return ", ".join(self.who(seat) for seat in seats)

    def name_of(self, person: int) -> str:
        known = self._labels.get(Holder(person))
        return known or self.reader.name(self.members.get(person, Member("")).name)

    @property
    def title(self) -> str:
        name = self.tr.pick("table-names", self.table.name)
        return self.tr("table-title", game=self.tr(self.table.game.name), name=name)

    @property
    def away(self) -> bool:
        table = self.table
        return table.running and table.seat is not None and table.seats[table.seat].away

    @property
    def pictured(self) -> bool:
        table, reader = self.table, self.reader
        if not reader.pictures or table.seat is None or table.deal is None or self.away:
            return False
        return reader.links.traits.cheap_pictures or table.my_turn or bool(table.finished_at)

    @property
    def buttons_hold_the_hand(self) -> bool:
        """While cards are ticked, unless they are paged."""
        choice = self.table.game.choice(self.table.deal) if self.table.my_turn else None
        return choice is not None and len(choice.among) + 2 <= self.reader.links.traits.max_buttons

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


def titles_of(tables: Sequence[ScreenData]) -> list[str]:
    """Numbered if any two are alike, as a game and its rematch always are."""
    titles = [data.title for data in tables]
    if len(set(titles)) == len(titles):
        return titles
    return [f"{number}. {title}" for number, title in enumerate(titles, 1)]
