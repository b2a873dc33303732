"""One transaction: changes tables through `decide`, stores them, and tells the clients."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVarTuple

from bots.host.clients import (
    CircleChanged,
    Contact,
    HostEvent,
    InSight,
    SecondTry,
    TableChanged,
    TableOpened,
)
from bots.host.proofs import Proofs
from bots.host.requests import Caller, HostRule, Refused
from bots.host.settings import Settings
from bots.host.time_zones import zone_named
from bots.host.tips import learned_after
from bots.runtime.clock import Clock
from bots.runtime.pacing import Allowance
from engine.circle import decide as circle_rules
from engine.circle import gatherings
from engine.circle.model import Circle
from engine.circle.refusals import CircleRule
from engine.circle.step import CircleContext, CircleStep
from engine.game import Refusal
from engine.table import automatic
from engine.table.decide import decide
from engine.table.model import Pace, Table
from engine.table.step import Context, Sitter, Step
from storage import circles, in_sight, outages, people, sessions, tables
from storage.file.database import Db
from storage.people import Person

Details = TypeVarTuple("Details")


class Client(Protocol):
    only_by_days: bool  # it is too slow to call anyone to a live turn

    def hear(self, tx: "Transaction", event: HostEvent) -> None:
        """Within the transaction, so that what it writes stands or falls with the event."""

    def contacts(
        self, tx: "Transaction", people: Collection[int], outages_since: Mapping[int, float]
    ) -> Mapping[int, Contact]:
        """For those whom it knows."""

    async def sweep(self, now: float) -> None:
        """Several times a second, for timers of its own."""

    async def heartbeat(self, last: bool) -> None: ...


@dataclass
class Transaction:
    db: Db
    settings: Settings
    clients: Sequence[Client]
    clock: Clock
    wrong_codes: Allowance
    proofs: Proofs
    now: float
    set_back: float
    afterwards: list[Callable[[], None]]  # for after the commit; a savepoint undoes its own
    caller: Caller | None = None  # while a person's request is being handled
    # What to look at after the commit. No savepoint undoes these: a needless look finds nothing.
    thinking: set[int] = field(default_factory=set)  # tables that wait for a club player
    wants_review: bool = False
    second_tries: list[tuple[SecondTry, object]] = field(default_factory=list)  # and their origins
    must_scrub: bool = False  # by the next heartbeat

    def table(self, table_id: int) -> Table:
        if (table := tables.load(self.db, table_id)) is None:
            raise Refused(HostRule.NO_TABLE)
        return table

    def act(
        self,
        table: Table,
        actor: int | None,
        action: Callable[[Step, *Details], Refusal | None],
        *details: *Details,
        follows: Table | None = None,
        newcomers: Collection[int] = (),
    ) -> Step:
        """`follows` is the game before a new table, which is one that has taken no step yet.

        `newcomers` are others than the actor who may be at the table after the step.
        """
        sitting = people.get_all(self.db, [*table.company, *newcomers, *([actor] if actor else ())])
        sitters = self._sitters(table, sitting, with_outages=actor is None)
        context = Context(
            self.now,
            self.settings.timing,
            sitters,
            self.settings.shuffle,
            self.set_back,
            self.settings.chance,
        )
        step = decide(table, context, actor, action, *details)
        if isinstance(step, Refusal):
            raise Refused(step.rule)
        tables.save(self.db, step, table if table.version else None)
        for old in (sitting[person] for person in step.table.people):
            learned = learned_after(step, table, old.id, old.learned)
            if learned is not old.learned:
                sitting[old.id] = old._replace(learned=learned)
                people.save(self.db, old, sitting[old.id])
        if self.caller and self.caller.on_the_page and actor == self.caller.person:
            self.note_in_sight(table.id, self.caller.person)
        if not table.version:
            self.announce(TableOpened(step.table, follows))
        self.announce(TableChanged(table, step, sitting))
        if automatic.thinking(step.table):
            self.thinking.add(table.id)
        is_news = step.table.circle and _outline(table) != _outline(step.table)
        if is_news and (circle := circles.load(self.db, step.table.circle)):
            self.act_in(circle.id, None, gatherings.follow, table, step.table)
        return step

    def circle(self, circle_id: int | None) -> Circle:
        if (circle := circles.load(self.db, circle_id)) is None:
            raise Refused(CircleRule.NO_CIRCLE)
        return circle

    def act_in(
        self,
        circle_id: int,
        actor: int | None,
        action: Callable[[CircleStep, *Details], Refusal | None],
        *details: *Details,
    ) -> CircleStep:
        """The circle is read afresh, since any step of its tables may have changed it."""
        circle = self.circle(circle_id)
        step = circle_rules.decide(circle, self._context_of(circle, actor), actor, action, *details)
        if isinstance(step, Refusal):
            raise Refused(step.rule)
        circles.save(self.db, step, circle)
        self.announce(CircleChanged(circle, step))
        return step

    def announce(self, event: HostEvent) -> None:
        for client in self.clients:
            client.hear(self, event)

    def note_in_sight(self, table: int, person: int) -> None:
        in_sight.add(self.db, table, person, self.now)
        self.announce(InSight(table, person, True))

    def can_be_called(self, person: int) -> bool:
        return any(each.can_be_called for each in self._contacts([person], Pace.DAYS, {})[person])

    def way_to(self, person: int) -> Client | None:
        """The first that can call them as things stand."""
        known = ((each, each.contacts(self, [person], {}).get(person)) for each in self.clients)
        return next((client for client, contact in known if contact and contact.works), None)

    def is_on_holiday(self, person: int) -> bool:
        return people.get(self.db, person).holidays.current(self.now) is not None

    def _context_of(self, circle: Circle, actor: int | None) -> CircleContext:
        evening, gathering = circle.evening, circle.gathering
        coming = [*(evening.may_come if evening else ()), *([actor] if actor else ())]
        return CircleContext(
            self.now,
            tables.of_circle(self.db, circle.id) if gathering else (),
            {p.id: self.settings.quiet(p) for p in people.get_all(self.db, coming).values()},
            outages.of_club(self.db, evening.at) if evening and evening.at < self.now else (),
            zone_named,
            lambda person: len(circles.of_person(self.db, person)),
            self.is_on_holiday,
        )

    def _contacts(
        self, people: Collection[int], pace: Pace, outages_since: Mapping[int, float]
    ) -> dict[int, list[Contact]]:
        """For each person, in the order in which the clients are listed."""
        clients = [each for each in self.clients if pace is Pace.DAYS or not each.only_by_days]
        known = [client.contacts(self, people, outages_since) for client in clients]
        return {person: [each[person] for each in known if person in each] for person in people}

    def _sitters(
        self, table: Table, sitting: Mapping[int, Person], with_outages: bool
    ) -> dict[int, Sitter]:
        """Only timers need the outages: of the way that calls them, unless it is in sight."""
        since = self._uncredited_since(table) if with_outages else {}
        stoppages = outages.of_club(self.db, min(since.values())) if since else []
        looking = in_sight.at_table(self.db, table.id) if since else set()
        sitters = {}
        for person, contacts in self._contacts(sitting, table.pace, since).items():
            calling = [] if person in looking else [c for c in contacts if c.works] or contacts
            can_be_called = any(contact.can_be_called for contact in contacts)
            has_blocked = bool(contacts) and not can_be_called
            sitters[person] = Sitter(
                can_be_called,
                any(contact.is_shown for contact in contacts),
                sitting[person].forced_moves,
                self.settings.quiet(sitting[person]),
                [*stoppages, *(calling[0].outages if calling else ())],
                has_blocked and not sessions.of_person(self.db, person, self.now),
                sitting[person].holidays.current(self.now),
            )
        return sitters

    def _uncredited_since(self, table: Table) -> dict[int, float]:
        """For each person against whom some time runs."""
        since = dict.fromkeys(table.people, table.closing.credited_until) if table.closing else {}
        since |= {s.person: s.turn.credited_until for s in table.on_the_clock if s.person}
        return {person: at - (self.set_back - table.set_back) for person, at in since.items()}


def _outline(table: Table) -> object:
    """What its circle shows of it. A move changes none of this, and so reads no circle."""
    stage = bool(table.version), table.phase if not table.running else table.paused
    return (
        stage,
        table.circle,
        table.code,
        table.pace,
        table.options,
        table.people,
        table.company,
        table.next_in_line,
    )
