"""What one person, or a group, may know of a table."""

from typing import Any, NamedTuple

from engine.game import AnyGame, Level, Moment, Options, Scores
from engine.table import lobby, seats
from engine.table.model import Pace, Phase, Seat, Table, Turn


class SeatView(NamedTuple):
    person: int | None
    club_name: int
    can_be_called: bool
    has_seen_table: bool
    away: bool
    ready: bool
    wants_end: bool
    deadline: float | None
    former: int | None
    just_changed: bool  # someone came or left a moment ago


class LobbyView(NamedTuple):
    author: int
    capacity: int
    club_players: int
    club_player_range: range
    fill_at: float | None
    invited: tuple[int, ...]
    declined: tuple[int, ...]


class TableView(NamedTuple):
    id: int
    code: str
    version: int
    name: int
    game: AnyGame
    options: Options
    level: Level
    pace: Pace
    phase: Phase
    strangers: bool
    seats: tuple[SeatView, ...]
    lobby: LobbyView | None
    deal: Any  # the game's own view, once there are cards
    deals: int
    chapter: int
    results: tuple[Scores, ...]
    totals: Scores
    moments: tuple[tuple[int, Moment], ...]
    to_move: tuple[int, ...]
    awaited: tuple[int, ...]
    alone: bool
    paused: bool
    ending: bool
    may_end_early: bool
    has_free_seat: bool
    next_deal_at: float | None
    finished_at: float | None
    rematch: int | None
    rematch_by: int | None
    closes_at: float | None  # once its people have been warned
    # The reader's own.
    seat: int | None
    turn: Turn
    seen: int

    @property
    def my_turn(self) -> bool:
        return self.seat in self.awaited

    @property
    def people(self) -> list[int]:
        return [seat.person for seat in self.seats if seat.person is not None]


def view_table(table: Table, person: int | None) -> TableView:
    seat, dealt = table.seat_of(person), table.deal is not None
    return TableView(
        id=table.id,
        code=table.code,
        version=table.version,
        name=table.name,
        game=table.game,
        options=table.options,
        level=table.level,
        pace=table.pace,
        phase=table.phase,
        strangers=table.strangers,
        seats=tuple(_seat(table, seat) for seat in table.seats),
        lobby=_lobby(table) if table.phase is Phase.LOBBY else None,
        deal=table.view(seat) if dealt else None,
        deals=table.deals,
        chapter=table.chapter,
        results=tuple(table.results),
        totals=table.totals,
        moments=tuple(table.moments),
        to_move=table.to_move,
        awaited=tuple(table.awaited),
        alone=table.alone,
        paused=table.paused,
        ending=table.ending,
        may_end_early=seats.may_end_early(table),
        has_free_seat=seats.free_seat(table) is not None,
        next_deal_at=table.next_deal_at,
        finished_at=table.finished_at,
        rematch=table.rematch,
        rematch_by=table.rematch_by,
        closes_at=table.closes_at,
        seat=seat,
        turn=Turn() if seat is None else table.seats[seat].turn,
        seen=table.moves if seat is None else table.seats[seat].seen,
    )


def _seat(table: Table, seat: Seat) -> SeatView:
    deal, chapter = seat.changed_hands or (0, 0)
    return SeatView(
        seat.person,
        seat.club_name,
        seat.can_be_called,
        seat.has_seen_table,
        seat.away,
        seat.ready,
        seat.wants_end,
        seat.turn.deadline,
        seat.former,
        just_changed=0 < deal == table.deals and table.chapter <= chapter + 1,
    )


def _lobby(table: Table) -> LobbyView:
    return LobbyView(
        table.author,
        lobby.capacity(table),
        lobby.club_players(table),
        lobby.club_player_range(table),
        table.fill_at,
        tuple(p for p in table.invited if p not in table.people and p not in table.declined),
        tuple(p for p in table.declined if p not in table.people),
    )
