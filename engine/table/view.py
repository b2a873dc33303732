"""What one person, or a group, may know of a table."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple

from engine.game import AnyGame, Lesson, Level, Moment, Offers, Rule, Scores
from engine.options import Options
from engine.table import lobby, nudges
from engine.table.holders import BY_CLUB_PLAYERS, Handover, Holder, Made, former_holder
from engine.table.model import (
    Cover,
    Nudge,
    Pace,
    Phase,
    Seat,
    SetDeal,
    Table,
    TeaBreak,
    Turn,
    Watcher,
)
from engine.table.nudges import Passage
from engine.table.offers import Offer, offered
from engine.table.refusals import TableRule


class Outsider(Enum):
    """How a person with no seat stands with the table."""

    INVITED = auto()
    DECLINED = auto()
    REMOVED = auto()
    OTHER = auto()


class SeatView(NamedTuple):
    person: int | None
    club_name: int
    can_be_called: bool
    has_seen_table: bool
    away: bool
    ready: bool
    wants_end: bool
    back_on: date | None  # from a holiday, in a game by days
    has_stand_in: bool  # until then
    wants_stand_in: bool
    deadline: float | None
    former: int | None
    was_replaced: bool  # the former never came
    just_changed: bool  # someone came or left a moment ago


class LobbyView(NamedTuple):
    author: int
    inviter: int | None  # while they sit here
    capacity: int
    club_players: int
    club_player_range: range
    fill_at: float | None
    invited: tuple[int, ...]
    declined: tuple[int, ...]


class TableView(NamedTuple):
    id: int
    code: str  # empty for a group that may hold someone who was removed, and for that someone
    version: int
    name: int
    game: AnyGame
    options: Options
    level: Level
    pace: Pace
    turn_seconds: float | None  # None for the club's usual time
    phase: Phase
    strangers: bool
    circle: int | None
    gathering: int | None
    set_deal: SetDeal | None
    shared_deal: int | None
    lesson: Lesson | None
    seats: tuple[SeatView, ...]
    watchers: tuple[Watcher, ...]
    lobby: LobbyView | None
    deal: Any  # the game's own view, once there are cards
    deals: int
    moves: int
    running: bool  # a game is under way
    handovers: tuple[Handover, ...]
    club_moves: frozenset[int]  # the numbers of those that a club player made, for anyone
    results: tuple[Scores, ...]
    totals: Scores
    losses_of_the_gone: Mapping[Holder, int]
    moments: tuple[tuple[int, Moment], ...]
    to_move: tuple[int, ...]
    awaited: tuple[int, ...]
    decisions: int  # it rises whenever those may have changed
    nudges: Mapping[int, Nudge]  # by seat
    to_nudge: tuple[int, ...]
    alone: bool
    paused: bool
    ending: bool
    has_free_seat: bool
    has_intervals: bool
    next_deal_at: float | None
    tea: TeaBreak | None
    finished_at: float | None
    rematch: int | None
    rematch_by: int | None
    closes_at: float | None  # once its people have been warned
    was_stopped: bool
    # The reader's own.
    seat: int | None
    turn: Turn
    timed_out: bool  # they are away for missing their turns, and not by choice
    just_restored: bool  # and they, or for an onlooker everyone, have yet to move since
    seen: int
    moved_at: tuple[int, int]
    # By number. Others' would tell which were forced, and so what they hold.
    own_moves: Mapping[int, Made]
    outsider: Outsider | None
    watching: Watcher | None
    may: Sequence[Offer]
    is_waiting: bool  # for friends, by days
    why_no_nudge: Rule | None

    def holder_at(self, seat: int, move: int, deal: int | None = None) -> Holder:
        """In the current deal, unless another is given."""
        former = former_holder(self.handovers, seat, self.deals - 1 if deal is None else deal, move)
        return former or Holder(self.seats[seat].person, self.seats[seat].club_name)

    @property
    def my_turn(self) -> bool:
        return self.seat in self.awaited

    def passages(self, now: float) -> dict[Passage, list[int]]:
        """The nudged seats."""
        found: dict[Passage, list[int]] = {}
        for seat, nudge in self.nudges.items():
            how = nudges.passage(nudge, self.seats[seat].can_be_called, now)
            found.setdefault(how, []).append(seat)
        return found

    def offers(self) -> Offers:
        """The game's, as far as the table allows them now."""
        if self.my_turn:
            return self.game.offers(self.deal)
        is_present = self.seat is not None and not self.seats[self.seat].away
        if not (is_present and self.pace is Pace.DAYS and self.phase is Phase.PLAYING):
            return Offers()
        return self.game.offers(self.deal)._replace(moves=(), choice=None)

    @property
    def own_deadline(self) -> float | None:
        """None if the move will be made for the reader long before."""
        return self.turn.deadline if self.turn.lands_at is None else None

    @property
    def people(self) -> list[int]:
        return [seat.person for seat in self.seats if seat.person is not None]


def view_table(table: Table, person: int | None) -> TableView:
    return view_for_each(table, [person], table.touched_at)[0]


def view_for_each(table: Table, people: Iterable[int | None], now: float) -> list[TableView]:
    public = _public(table)
    return [public if person is None else _own(public, table, person, now) for person in people]


def _own(public: TableView, table: Table, person: int, now: float) -> TableView:
    may = offered(table, person, now)
    if (number := table.seat_of(person)) is None:
        code = "" if person in table.removed else table.code
        watching = table.watcher(person)
        outsider = None if watching else _outsider(table, person)
        return public._replace(code=code, outsider=outsider, watching=watching, may=may)
    seat = table.seats[number]
    return public._replace(
        code=table.code,
        deal=None if table.deal is None else table.view(number),
        seat=number,
        turn=seat.turn,
        timed_out=seat.away and seat.missed > 0,
        just_restored=seat.moved_at[1] < _restored_at(table),
        seen=seat.seen,
        moved_at=seat.moved_at,
        own_moves=table.own_moves(number),
        may=may,
        is_waiting=nudges.is_waiting(table, number),
        why_no_nudge=nudges.why_not(table, number),
    )


def _restored_at(table: Table) -> int:
    is_over = table.finished_at is not None or table.phase is Phase.CLOSED
    return 0 if is_over else table.restored


def _public(table: Table) -> TableView:
    return TableView(
        id=table.id,
        code="" if table.removed else table.code,
        version=table.version,
        name=table.name,
        game=table.game,
        options=table.options,
        level=table.level,
        pace=table.pace,
        turn_seconds=table.turn_seconds,
        phase=table.phase,
        strangers=table.strangers,
        circle=table.circle,
        gathering=table.gathering,
        set_deal=table.set_deal,
        shared_deal=table.shared_deal,
        lesson=table.lesson,
        seats=tuple(_seat(table, seat) for seat in table.seats),
        watchers=tuple(table.watchers),
        lobby=_lobby(table) if table.phase is Phase.LOBBY else None,
        deal=None if table.deal is None else table.view(None),
        deals=table.deals,
        moves=table.moves,
        running=table.running,
        handovers=tuple(table.handovers),
        club_moves=frozenset(
            number for number, made in enumerate(table.history) if made.source in BY_CLUB_PLAYERS
        ),
        results=tuple(table.results),
        totals=table.totals,
        losses_of_the_gone=table.losses_of_the_gone,
        moments=tuple(table.moments),
        to_move=table.to_move,
        awaited=tuple(table.awaited),
        decisions=table.decisions,
        nudges=table.nudges,
        to_nudge=tuple(nudges.to_nudge(table)),
        alone=table.alone,
        paused=table.paused,
        ending=table.ending,
        has_free_seat=table.free_seat is not None,
        has_intervals=table.has_intervals,
        next_deal_at=table.next_deal_at,
        tea=table.tea,
        finished_at=table.finished_at,
        rematch=table.rematch,
        rematch_by=table.rematch_by,
        closes_at=table.closes_at,
        was_stopped=table.was_stopped,
        seat=None,
        turn=Turn(),
        timed_out=False,
        # Not by who has pressed since, which would tell a forced move from a chosen one.
        just_restored=bool(_restored_at(table)) and table.moves == table.restored_moves,
        seen=table.moves,
        moved_at=(0, 0),
        own_moves={},
        outsider=None,
        watching=None,
        may=(),
        is_waiting=False,
        why_no_nudge=TableRule.NOT_SEATED,
    )


def _outsider(table: Table, person: int) -> Outsider:
    if person in table.removed:
        return Outsider.REMOVED
    if person in table.declined and person not in table.have_sat:
        return Outsider.DECLINED
    invited = person in table.invited and person not in table.have_sat
    return Outsider.INVITED if invited else Outsider.OTHER


def _seat(table: Table, seat: Seat) -> SeatView:
    deal, chapter = seat.changed_hands or (0, 0)
    yet_to_move = seat.present and not any(seat.moved_at)
    return SeatView(
        seat.person,
        seat.club_name,
        seat.can_be_called,
        seat.has_seen_table,
        seat.away,
        seat.ready,
        seat.wants_end,
        seat.back_on if table.pace is Pace.DAYS and table.finished_at is None else None,
        seat.cover is Cover.CLUB_PLAYER,
        seat.wants_stand_in,
        seat.turn.deadline,
        seat.former,
        was_replaced=seat.former is not None and seat.former not in table.have_sat,
        just_changed=0 < deal == table.deals and (table.chapter <= chapter + 1 or yet_to_move),
    )


def _lobby(table: Table) -> LobbyView:
    return LobbyView(
        table.author,
        table.inviter if table.inviter in table.people else None,
        lobby.capacity(table),
        lobby.club_players(table),
        lobby.club_player_range(table),
        table.fill_at,
        tuple(p for p in table.invited if p not in table.people and p not in table.declined),
        tuple(p for p in table.declined if p not in table.people),
    )
