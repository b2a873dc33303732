"""What a table is. These fields are stored by name, so renaming one takes a migration."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from engine.cards import Cards
from engine.game import AnyGame, Lesson, Level, Moment, Reason, Scores, totals
from engine.options import OptionValue
from engine.table.holders import Handover, Holder, Made, former_holder


class Pace(StrEnum):
    LIVE = "live"
    DAYS = "days"


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    INTERVAL = "interval"  # between two deals
    AFTERWORD = "afterword"
    CLOSED = "closed"


class Cover(StrEnum):
    """Who has a seat while its person is on holiday."""

    NONE = "none"
    CLUB_PLAYER = "club-player"  # until the holiday ends
    THEMSELVES = "themselves"  # they have said so since it began


class Purpose(StrEnum):
    LESSON = "lesson"
    DAILY = "daily"  # the deal of the day
    HANDED = "handed"  # to a circle


class SetDeal(NamedTuple):
    """What a table is for, where one person plays one deal whose cards were settled before."""

    purpose: Purpose
    shared: int | None = None  # the deal that others play too
    day: date | None = None


class TeaBreak(NamedTuple):
    by: int
    until: float


class Nudge(NamedTuple):
    by: int
    rings_at: float  # when it was made, or when the quiet hours that it fell in end


class Watcher(NamedTuple):
    """Someone who is named at the table, and sees only what everyone may."""

    person: int
    since: int  # the table's version when they came
    is_next: bool = False  # for the first seat that they may take
    is_passing: bool = False  # they stop watching when their page goes out of sight


class Closing(NamedTuple):
    """When a table closes if nothing happens. It has none while a clock runs."""

    usual: float  # by the last thing that happened
    at: float  # with outages given back, and time to heed a warning
    credited_until: float
    warned: bool = False


@dataclass
class Turn:
    """A seat's next decision. Buttons, reminders and club players' moves all name its number."""

    number: int = 0
    asked_at: float | None = None  # None until the table waits for the person
    deadline: float | None = None
    time_left: float | None = None  # in a deadline's place, while a holiday stops the clock
    credited_until: float = 0  # outages before this are already in the deadline
    call_at: float | None = None  # live, until they have been called
    reminded: int = 0
    nudge: Nudge | None = None
    lands_at: float | None = None  # of a forced or queued move, which waits so as to tell nothing
    late: bool = False  # time ran out, so a club player makes this one move
    chosen: Cards = ()
    queued: str = ""
    wants_hint: bool = False
    hint: str = ""
    hint_reason: Reason | None = None
    was_taken_back: bool = False  # in a lesson, their last try at it


@dataclass
class Seat:
    person: int | None = None
    club_name: int = 0  # which club player this is, when no person holds the seat
    former: int | None = None  # the person who left this seat
    changed_hands: tuple[int, int] | None = None  # in which deal and chapter
    since: int = 0  # the table's version when they came
    can_be_called: bool = False
    has_seen_table: bool = False  # no clock runs until then
    away: bool = False
    missed: int = 0
    seen: int = 0  # moves of this deal before the person last played or queued
    moved_at: tuple[int, int] = (0, 0)  # the table's versions at their last two moves
    untold: tuple[int, int] | None = None  # the first deal that ended without them, and its `seen`
    ready: bool = False
    wants_end: bool = False
    back_on: date | None = None  # from a holiday
    cover: Cover = Cover.NONE
    wants_stand_in: bool = False  # for the others who are on holiday
    turn: Turn = field(default_factory=Turn)

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away

    @property
    def holder(self) -> Holder:
        return Holder(self.person, self.club_name)


@dataclass
class Table:
    id: int
    code: str
    name: int  # which of the club's table names
    game_name: str
    rules_version: int
    options: dict[str, OptionValue]
    level: Level
    pace: Pace
    author: int
    touched_at: float
    group: int | None = None  # of friends, who may watch and sit down without the code
    circle: int | None = None  # whose members may too
    gathering: int | None = None  # that dealt it: its page of the chronicle
    strangers: bool = False
    fill_at: float | None = None  # set while the lobby looks for company
    seats_wanted: int | None = None  # club players make up this number
    invited: list[int] = field(default_factory=list)
    declined: list[int] = field(default_factory=list)
    tally: dict[str, int] = field(default_factory=dict)  # of earlier rounds
    inviter: int | None = None
    removed: list[int] = field(default_factory=list)
    preselected: bool = False  # nobody has chosen the length, so it follows the pace
    # Its circle's, for the length to go back to.
    usual_options: dict[str, OptionValue] = field(default_factory=dict)
    turn_seconds: float | None = None  # None for the club's usual time
    set_deal: SetDeal | None = None

    version: int = 0  # rises with every step
    phase: Phase = Phase.LOBBY
    seats: list[Seat] = field(default_factory=list)
    watchers: list[Watcher] = field(default_factory=list)
    speakers: list[int] = field(default_factory=list)  # whose talk has been heard here
    have_sat: list[int] = field(default_factory=list)
    handovers: list[Handover] = field(default_factory=list)
    results: list[Scores] = field(default_factory=list)
    moments: list[tuple[int, Moment]] = field(default_factory=list)  # with their deal's number
    deals: int = 0
    moves: int = 0  # in the current deal
    decisions: int = 0
    next_deal_at: float | None = None
    tea: TeaBreak | None = None
    tea_in_deal: int | None = None  # when the last one was
    finished_at: float | None = None
    rematch: int | None = None
    rematch_by: int | None = None
    leavers: list[int] = field(default_factory=list)  # who gave up a seat in the current deal
    # A player has removed an account in the current deal, and could come back by it as a newcomer.
    admits_nobody: bool = False
    closing: Closing | None = None
    restored: int = 0  # the version at which this deal was restored from a backup
    restored_moves: int = 0  # how many it had then
    was_stopped: bool = False  # closed by an admin
    set_back: float = 0  # how far the host's clock had been set back when these times were taken

    # Never stored: the game is looked up by name, and the deal replayed from its moves. A finished
    # game has none if it was played under earlier rules, which today's refuse.
    game: AnyGame = field(init=False, repr=False, compare=False)
    deal: Any = field(init=False, default=None, repr=False)
    history: tuple[Made, ...] = field(init=False, default=(), repr=False)  # of the current deal

    def copy(self) -> "Table":
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(twin, name, value.copy())
        twin.seats = [
            Seat(**{**vars(seat), "turn": Turn(**vars(seat.turn))}) for seat in self.seats
        ]
        return twin

    @property
    def people(self) -> list[int]:
        return [seat.person for seat in self.seats if seat.person is not None]

    @property
    def company(self) -> list[int]:
        """Players and watchers."""
        return self.people + [watcher.person for watcher in self.watchers]

    @property
    def named(self) -> set[int]:
        """Everyone whom its screens may name."""
        formers = [handover.former.person for handover in self.handovers]
        others = [self.rematch_by, *formers, *(seat.former for seat in self.seats)]
        others += [Holder.of_key(key).person for key in self.tally]
        return {*self.company, *self.invited, *self.speakers, *(p for p in others if p is not None)}

    def replace_person(self, old: int, new: int) -> None:
        """Wherever they are mentioned: the two have turned out to be one."""

        def renamed(person: int | None) -> int | None:
            return new if person == old else person

        lists = self.invited, self.declined, self.removed, self.have_sat, self.leavers
        for listed in (*lists, self.speakers):
            listed[:] = dict.fromkeys(new if person == old else person for person in listed)
        for seat in self.seats:
            seat.person, seat.former = renamed(seat.person), renamed(seat.former)
            if seat.turn.nudge and seat.turn.nudge.by == old:
                seat.turn.nudge = seat.turn.nudge._replace(by=new)
        watchers = {new if each.person == old else each.person: each for each in self.watchers}
        self.watchers = [w._replace(person=p) for p, w in watchers.items() if p not in self.people]
        self.removed = [person for person in self.removed if person not in self.company]
        self.handovers = [
            each._replace(former=each.former._replace(person=renamed(each.former.person)))
            for each in self.handovers
        ]
        self.author = new if self.author == old else self.author
        self.inviter, self.rematch_by = renamed(self.inviter), renamed(self.rematch_by)
        if self.tea and self.tea.by == old:
            self.tea = self.tea._replace(by=new)
        if str(old) in self.tally:
            self.tally[str(new)] = self.tally.get(str(new), 0) + self.tally.pop(str(old))

    def holder_at(self, seat: int, deal: int, move: int) -> Holder:
        return former_holder(self.handovers, seat, deal, move) or self.seats[seat].holder

    def seat_as_at(self, deal: int, move: int) -> None:
        """Give each seat back to whoever had it then. Only for a copy that is to be looked at."""
        for number, seat in enumerate(self.seats):
            seat.person, seat.club_name = self.holder_at(number, deal, move)
        self.handovers = [each for each in self.handovers if (each.deal, each.move) <= (deal, move)]

    def moves_of(self, person: int, deal: int, history: Sequence[Made]) -> list[int]:
        """The numbers of a deal's moves from a seat that was theirs at the time."""
        holders = (self.holder_at(made.move.seat, deal, n) for n, made in enumerate(history))
        return [number for number, holder in enumerate(holders) if holder.person == person]

    def own_moves(self, seat: int) -> dict[int, Made]:
        """Those of this deal since the seat last changed hands, by number."""
        deal = self.deals - 1
        came = max(((h.deal, h.move) for h in self.handovers if h.seat == seat), default=(0, 0))
        first = came[1] if came[0] == deal else 0 if came[0] < deal else self.moves
        numbered = enumerate(self.history[first:], first)
        return {number: made for number, made in numbered if made.move.seat == seat}

    def seat_of(self, person: int | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if person is not None and seat.person == person:
                return number
        return None

    def watcher(self, person: int | None) -> Watcher | None:
        return next((watcher for watcher in self.watchers if watcher.person == person), None)

    def came_at(self, person: int | None) -> int | None:
        """The table's version then. None for someone who neither plays nor watches."""
        seat = self.seat_of(person)
        place = self.watcher(person) if seat is None else self.seats[seat]
        return place.since if place else None

    @property
    def next_in_line(self) -> list[int]:
        return [w.person for w in self.watchers if w.is_next and w.person not in self.have_sat]

    @property
    def running(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.INTERVAL)

    @property
    def alone(self) -> bool:
        return len(self.people) == 1

    @property
    def lesson(self) -> Lesson | None:
        is_lesson = self.set_deal and self.set_deal.purpose is Purpose.LESSON
        return self.game.lesson if is_lesson else None

    @property
    def shared_deal(self) -> int | None:
        return self.set_deal.shared if self.set_deal else None

    @property
    def timed(self) -> bool:
        return self.pace is Pace.DAYS or not (self.alone or self.tea)

    @property
    def has_intervals(self) -> bool:
        return self.pace is Pace.LIVE and not self.game.keeps_tally

    @property
    def paused(self) -> bool:
        return self.running and not any(seat.present for seat in self.seats)

    @property
    def being_played(self) -> bool:
        return self.running and not self.paused

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.game.to_move(self.deal) if self.phase is Phase.PLAYING else ()

    @property
    def awaited(self) -> list[int]:
        """The seats where the table waits for a person."""
        return [n for n in self.to_move if self.seats[n].present and not self.seats[n].turn.late]

    @property
    def needed(self) -> list[int]:
        """Those of them where no move is about to be made for the person. Others must not know."""
        return [n for n in self.awaited if self.seats[n].turn.lands_at is None]

    @property
    def nudges(self) -> dict[int, Nudge]:
        """By seat, for those who are still waited for and have not gone on holiday since."""
        made = {n: s.turn.nudge for n, s in enumerate(self.seats) if s.turn.nudge and not s.back_on}
        return {number: nudge for number, nudge in made.items() if number in self.awaited}

    @property
    def free_seat(self) -> int | None:
        """A club player's that a latecomer may take: during a deal, one that is still in play."""
        for number, seat in enumerate(self.seats if self.running and not self.set_deal else ()):
            if seat.person is None and (
                self.phase is not Phase.PLAYING or self.game.is_in_play(self.deal, number)
            ):
                return number
        return None

    @property
    def on_the_clock(self) -> list[Seat]:
        return [self.seats[n] for n in self.awaited if self.seats[n].turn.deadline is not None]

    @property
    def on_holiday(self) -> list[Seat]:
        """The seats at which a game by days would wait for a holiday to end."""
        by_days = self.running and self.pace is Pace.DAYS
        return [seat for seat in self.seats if by_days and seat.back_on and seat.present]

    def waits_for_anothers_holiday(self, seat: Seat) -> bool:
        return any(other is not seat for other in self.on_holiday)

    @property
    def closes_at(self) -> float | None:
        """Once its people have been warned."""
        warned = self.closing and self.closing.warned and self.phase is not Phase.CLOSED
        return self.closing.at if self.closing and warned else None

    @property
    def ending(self) -> bool:
        """Whether most people want this deal to be the last. Those away cannot block it."""
        votes = [seat.wants_end for seat in self.seats if seat.present or seat.wants_end]
        return 2 * sum(votes) > len(votes)

    @property
    def totals(self) -> Scores:
        """The scores so far, earlier rounds included."""
        own = totals(self.results, len(self.seats))
        return tuple(own[n] + self.tally.get(s.holder.key, 0) for n, s in enumerate(self.seats))

    @property
    def losses_of_the_gone(self) -> dict[Holder, int]:
        """The rest of the tally: of those who played an earlier round, and have no seat now."""
        here = {seat.holder.key for seat in self.seats}
        return {Holder.of_key(k): lost for k, lost in self.tally.items() if lost and k not in here}

    @property
    def chapter(self) -> int:
        return 0 if self.deal is None else self.game.chapter(self.deal)

    def view(self, seat: int | None) -> Any:
        return self.game.view(self.deal, seat)

    def note_move_by(self, seat: Seat) -> None:
        """The person has played or queued, so they have seen all that came before."""
        seat.seen, seat.has_seen_table = self.moves, True
        seat.moved_at = seat.moved_at[1], self.version

    def drop_watcher(self, person: int | None) -> None:
        self.watchers = [watcher for watcher in self.watchers if watcher.person != person]

    def seat_for(self, person: int) -> Seat:
        """A watcher who sits down keeps the talk that they have heard."""
        since = self.came_at(person)
        self.drop_watcher(person)
        return Seat(person, since=self.version + 1 if since is None else since, seen=self.moves)

    def reseat(self, number: int, seat: Seat) -> None:
        seat.former, seat.changed_hands = self.seats[number].person, (self.deals, self.chapter)
        former = self.seats[number].holder
        self.handovers.append(Handover(self.deals - 1, self.moves, number, former))
        self.have_sat += [] if seat.person is None else [seat.person]
        self.seats[number] = seat
        self.new_turn(seat)

    def new_turn(self, seat: Seat) -> None:
        self.decisions += 1
        seat.turn = Turn(self.decisions)
