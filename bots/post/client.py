"""Mail or push as a client of the host: it calls whoever no earlier client can."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import Generic

from bots import worth
from bots.faults import NotSent
from bots.host import calling
from bots.host import clients as host
from bots.host.clients import Contact, HostEvent
from bots.host.host import Host
from bots.host.transaction import Transaction
from bots.post import outcomes
from bots.post.carrier import Carrier, Message
from bots.post.letters import PostLetter, letter_for
from bots.post.outcomes import GATHER_SECONDS, Fallback
from bots.readers import Readers
from bots.runtime.tasks import Tasks
from bots.wording import notices as n
from bots.wording.notice_codec import NEWS
from engine.table.model import Pace, Table
from engine.table.outages import in_common
from storage import accounts, in_sight, outages, post
from storage.addresses import Address, Way
from storage.file.database import Db

# As a time at which to go: ahead of all that has waited for the morning.
_AT_ONCE = 0


class PostClient(Generic[Message]):
    def __init__(
        self,
        club: Host,
        readers: Readers,
        carrier: Carrier[Message],
        fallback: Fallback | None = None,
    ) -> None:
        self.tasks, self.only_by_days, self.carrier = Tasks(), not carrier.is_quick, carrier
        self._host, self._readers, self._fallback, self._way = club, readers, fallback, carrier.way
        self._in_hand: set[Address] = set()
        self._is_sending = False

    def hear(self, tx: Transaction, event: HostEvent) -> None:
        match event:
            case host.TableChanged(_, step):
                for person, notice in worth.of_table(step):
                    self._tell(tx, person, notice, step.table)
                if self.carrier.is_quick and step.table.pace is Pace.LIVE:
                    outcomes.end_untried_outages(tx, self.carrier, step.table)
            case host.Invited(table, people, after):
                # The page of the game just played shows its rematch.
                for person in set(people) - (
                    in_sight.at_table(tx.db, after.id) if after else set()
                ):
                    self._tell(tx, person, n.Invitation(), table)
            case host.CircleChanged(_, circle_step):
                for person, of_circle in worth.of_circle(circle_step):
                    self._tell(tx, person, of_circle)
            case host.AccountsJoined(person) if self._way is Way.MAIL:
                joined = NEWS.encode(n.Say(n.Remark.ACCOUNTS_JOINED))
                for way in accounts.of_person(tx.db, person):
                    if way.provider == accounts.EMAIL:
                        post.add(tx.db, Address(Way.MAIL, way.id), None, joined, tx.now)
            case host.Subscribed(person, new) if self._way is Way.PUSH:
                # It may be taking the place of one that has stopped working.
                for each in self.carrier.addresses(tx.db, [person])[person]:
                    owed = post.waiting(tx.db, Address(Way.PUSH, each))
                    post.copy(tx.db, owed, Address(Way.PUSH, new), tx.now + GATHER_SECONDS)
            case host.BanChanged(person, is_banned):
                self._tell(tx, person, n.Say(n.Remark.BANNED if is_banned else n.Remark.UNBANNED))
            case host.SettingsChanged(person):
                post.reconsider_held(tx.db, self._way, tx.now + GATHER_SECONDS, person)
            case host.ClockSetBack() | host.Started():
                post.reconsider_held(tx.db, self._way, tx.now)

    def contacts(
        self, tx: Transaction, people: Collection[int], outages_since: Mapping[int, float]
    ) -> dict[int, Contact]:
        """A clock stops only while not one of their addresses can be written to."""
        found = {}
        for person, addresses in self.carrier.addresses(tx.db, people).items():
            lost = [
                outages.of_address(tx.db, Address(self._way, each), outages_since[person])
                for each in (addresses if person in outages_since else ())
            ]
            found[person] = Contact(True, True, in_common(lost))
        return found

    async def sweep(self, now: float) -> None:
        if await self._host.db.read(self._next_due()) and not self._is_sending:
            self._is_sending = True
            self.tasks.start(self._send_what_is_due())

    async def heartbeat(self, last: bool) -> None:
        now = self._host.clock.now()
        if await self._host.db.read(lambda db: outcomes.idle_outages(db, self.carrier, now)):
            await self._host.run(lambda tx: outcomes.end_idle_outages(tx, self.carrier))

    def _tell(
        self,
        tx: Transaction,
        person: int,
        notice: n.TableNews | n.CircleNews | n.Say,
        table: Table | None = None,
    ) -> None:
        if table and table.pace is Pace.LIVE and self.only_by_days:
            return
        addresses = self.carrier.addresses(tx.db, [person]).get(person)
        if not addresses or (table and person in in_sight.at_table(tx.db, table.id)):
            return
        cannot_wait = self.carrier.is_quick and worth.is_brief(notice, table)
        due = _AT_ONCE if cannot_wait else tx.now + GATHER_SECONDS
        is_the_way, table_id = tx.way_to(person) is self, table.id if table else None
        for to in (Address(self._way, each) for each in addresses):
            if is_the_way:
                post.add(tx.db, to, table_id, NEWS.encode(notice), due)
            else:  # it may be waiting here since that way was out
                post.drop_copies(tx.db, [post.PostRow(0, table_id, *NEWS.encode(notice))], to)

    def _next_due(self) -> partial[Address | None]:
        now, in_hand = self._host.clock.now(), frozenset(self._in_hand)
        return partial(post.next_due, way=self._way, now=now, but=in_hand)

    async def _send_what_is_due(self) -> None:
        """Letters are worded one by one, so that a press never waits behind a morning's worth."""
        try:
            with suppress(sqlite3.OperationalError):  # the next sweep tries again
                while letter := await self._next_letter():
                    if self.carrier.is_quick and letter.message:
                        self._in_hand.add(letter.to)
                        self.tasks.start(self._send_apart(letter))
                    else:
                        await self._send(letter)
        finally:
            self._is_sending = False

    async def _next_letter(self) -> PostLetter[Message] | None:
        next_due = self._next_due()

        def word(db: Db) -> PostLetter[Message] | None:
            return letter_for(db, to, self.carrier, self._readers) if (to := next_due(db)) else None

        letter = await self._host.db.read(word)
        if letter and letter.is_late:
            await self._host.run(partial(calling.give_time_back, person=letter.addressee.person))
            return await self._host.db.read(word)
        return letter

    async def _send_apart(self, letter: PostLetter[Message]) -> None:
        try:
            with suppress(sqlite3.OperationalError):
                await self._send(letter)
        finally:
            self._in_hand.remove(letter.to)

    async def _send(self, letter: PostLetter[Message]) -> None:
        failure = None
        if letter.message:
            try:
                await self.carrier.send(letter.message)
            except NotSent as error:
                failure = error
        await self._note(
            lambda tx: outcomes.note(tx, self.carrier, letter, failure, self._fallback)
        )

    async def _note(self, outcome: Callable[[Transaction], None]) -> None:
        """Until it is on record, or on a full disk the same letter would go at every sweep."""
        while True:
            try:
                await self._host.run(outcome)
            except sqlite3.OperationalError:
                await asyncio.sleep(1)
            else:
                return
