"""Sees each of a messenger's updates through: to its transaction, and then to its answer."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bots.chat.delivery.courier import Courier
from bots.chat.handling.interaction import Interaction
from bots.chat.handling.messages import is_for_the_club
from bots.chat.intake.dispatch import Dispatch
from bots.chat.intake.door import Door, TurnedAway
from bots.chat.intake.double_taps import DOUBLE_TAP_SECONDS, DoubleTaps
from bots.chat.intake.lateness import Lateness
from bots.chat.intake.names import Names
from bots.chat.intake.throttle import Throttle
from bots.chat.owed.outbox import Outbox
from bots.chat.screens.chat_notices import ChatRule
from bots.chat.screens.club.pages import remark
from bots.host.host import Host
from bots.host.transaction import Transaction
from bots.messengers.protocol import Input, Messenger, Pressed, Said
from bots.readers import Readers
from bots.runtime.pacing import Allowance
from bots.wording.notices import Remark, key_of
from engine.game import Rule
from engine.times import MINUTE
from storage import people
from storage.people import Account, Person
from storage.tables import UnreadableTable

log = logging.getLogger(__name__)

# A group gets the same page or lobby from a button no oftener than this.
REPEAT_SECONDS = 5 * MINUTE

Ending = Interaction | TurnedAway | None
Handling = list[tuple[Input, asyncio.Future[tuple[Transaction, Ending]]]]


class Intake:
    def __init__(
        self,
        messenger: Messenger,
        host: Host,
        courier: Courier,
        readers: Readers,
        outbox: Callable[[Transaction], Outbox],
        presses_per_second: float,
        double_tap_seconds: float | None,
    ) -> None:
        self._name, self._host, self._courier = messenger.name, host, courier
        self._readers, self._outbox = readers, outbox
        # Nobody is too fast who only answers each screen as it comes.
        self._throttle = Throttle(max(presses_per_second, messenger.rates.chat))
        # A chat that may be written to faster than any person's is a program's.
        usual = DOUBLE_TAP_SECONDS / max(1, messenger.rates.chat)
        self._double_taps = DoubleTaps(usual if double_tap_seconds is None else double_tap_seconds)
        self._repeats = Allowance(1 / REPEAT_SECONDS, 1)
        self._names = Names(messenger, host.clock)
        self._door = Door(messenger.name, host.settings, host.clock)
        self._lateness = Lateness(host.clock)

    async def queue(self, updates: list[Input], were_kept: bool) -> Handling:
        """Each in a transaction of its own, in order. `were_kept` while nobody was listening."""
        heard: list[Input] = []
        for update in (u for u in updates if not isinstance(u, Said) or is_for_the_club(u)):
            if not isinstance(update, Said | Pressed) or self._throttle.lets_in(update):
                heard.append(self._by_our_clock(update, were_kept))
            elif self._throttle.may_warn(update):
                await self._reply_unless_shut_out(update, ChatRule.TOO_FAST)
        for slip in self._double_taps.among(heard):
            heard.remove(slip)
            await self._reply_unless_shut_out(slip, ChatRule.DOUBLE_TAP)
        named = await self._names.fill_in(heard, await self._worth_naming(heard))
        return [(update, self._host.run(partial(self._dispatch, update))) for update in named]

    async def answer(self, handling: Handling) -> None:
        for update, handled in handling:
            try:
                _, it = await handled
            except Exception as error:
                await self._apologise(update, error)
            else:
                if isinstance(it, Interaction):
                    await self._conclude(update, it)
                elif it and isinstance(update, Said | Pressed) and self._door.may_answer(update):
                    self._reply(update, it.why, await self._person(update))

    def forget_idle(self) -> None:
        self._throttle.forget_idle()
        self._names.forget_old()
        self._door.forget_idle()
        self._repeats.forget_idle(self._host.clock.steady())

    def _dispatch(self, update: Input, tx: Transaction) -> Ending:
        outbox = self._outbox(tx)
        return Dispatch(outbox, self._name, self._readers, self._repeats, self._door).run(update)

    async def _worth_naming(self, updates: list[Input]) -> list[Said | Pressed]:
        if lacking := self._names.lacking(updates):
            with suppress(sqlite3.Error):
                return await self._host.db.read(
                    lambda db: [each for each in lacking if self._door.needs_a_name(db, each)]
                )
        return lacking

    async def _reply_unless_shut_out(self, update: Said | Pressed, rule: ChatRule) -> None:
        if update.sender is None:
            return self._reply(update, rule, None)
        with suppress(sqlite3.Error):
            if await self._host.db.read(lambda db: self._door.why_not(db, update)):
                return None
        return self._reply(update, rule, await self._person(update))

    def _by_our_clock(self, update: Input, was_kept: bool) -> Input:
        if not isinstance(update, Said):
            return update
        return replace(update, sent_at=self._lateness.sent_at(update.sent_at, was_kept))

    async def _conclude(self, update: Input, it: Interaction) -> None:
        tr = self._readers.translator(it.person)
        if it.forgotten:
            self._names.forget(it.private.address)
            await self._host.scrub()
            self._courier.post_once(update.place, remark(tr, Remark.FORGOTTEN), it.message)
        elif it.at_once:
            self._courier.post_once(update.place, it.at_once)
        if isinstance(update, Pressed) and update.ticket:
            self._courier.answer(update, tr(key_of(it.pop_up)) if it.pop_up else "", it.link)

    async def _apologise(self, update: Input, error: Exception) -> None:
        if isinstance(error, UnreadableTable):
            rule = ChatRule.SET_ASIDE
        elif isinstance(error, sqlite3.OperationalError):
            rule = ChatRule.NOT_SAVED
            log.error("A move was refused, since the database cannot be written: %s", error)
        else:
            rule = ChatRule.OUR_FAULT
            log.error("Update %s of %s was set aside", update.id, self._name, exc_info=error)
        if isinstance(update, Said | Pressed) and update.sender:
            self._reply(update, rule, await self._person(update))

    async def _person(self, update: Said | Pressed) -> Person | None:
        """For their language."""
        assert update.sender is not None
        account = Account(self._name, update.sender.account)
        with suppress(sqlite3.Error):
            return await self._host.db.read(lambda db: people.find(db, account))
        return None

    def _reply(self, update: Said | Pressed, rule: Rule, person: Person | None) -> None:
        """Past the database."""
        tr = self._readers.translator(person, update.sender.language if update.sender else None)
        if isinstance(update, Pressed) and update.ticket:
            self._courier.answer(update, tr(key_of(rule)))
        else:
            self._courier.post_once(update.place, remark(tr, rule))
