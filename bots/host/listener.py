"""Reads one messenger. Its cursor passes an update only once that is applied or refused."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bots.host import door, members
from bots.host.desk import Desk
from bots.host.host import Host
from bots.host.lateness import Lateness
from bots.host.messages import is_for_the_club
from bots.host.names import Names
from bots.host.visit import Allowances, Visit
from bots.messenger import Batch, BotIdentity, Fault, Input, Messenger, Pressed, Said, Trouble
from bots.pacing import Allowance
from bots.screens.pages import remark
from bots.screens.traits import Door
from bots.screens.words import LANGUAGES, words_in
from engine.times import HOUR, MINUTE
from storage import messengers, outages, people
from storage.tables import UnreadableTable

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.25, 15.0
BURST_SECONDS = 3
# A group gets the same page or lobby from a button no oftener than this.
REPEAT_SECONDS = 5 * MINUTE


class Listener:
    def __init__(self, messenger: Messenger, host: Host) -> None:
        self.messenger, self._host = messenger, host
        self.up = False  # heard, with no older updates still waiting
        self.tried = asyncio.Event()  # set once it is up, or has failed
        self.trouble: Trouble | None = None
        self.courier = host.couriers[messenger.name]
        self._cursor: str | None = None
        self._stored_cursor: str | None = None
        self._connected = False
        limits = host.house.config.limits
        # Nobody is too fast who only answers each screen as it comes.
        rate = max(limits.presses_per_second, messenger.rates.chat)
        self._presses = Allowance(rate, rate * BURST_SECONDS)
        self._warnings = Allowance(1, 1)
        self._written_warnings = Allowance(1 / 10, 1)
        wrong_codes = Allowance(limits.wrong_codes_per_hour / HOUR, limits.wrong_codes_per_hour)
        self._allowances = Allowances(wrong_codes, Allowance(1 / REPEAT_SECONDS, 1))
        self._names = Names(messenger, host.house.clock)
        self._lateness = Lateness(host.house.clock)

    async def prepare(self) -> None:
        """The time since the last heartbeat is an outage, until the waiting updates are read."""
        name = self.messenger.name
        _, saved = await self._host.run(lambda desk: messengers.register(desk.db, name))
        self._cursor = self._stored_cursor = saved.cursor
        self._host.house.doors[name] = Door(self.messenger.traits, saved.bot)
        await self._host.run(lambda desk: outages.begin_for_messenger(desk.db, name, desk.now))

    async def listen(self) -> None:
        retry = FIRST_RETRY
        while True:
            began, waited = time.monotonic(), self.up
            try:
                await self._read_once()
            except Exception as error:
                trouble = error if isinstance(error, Trouble) else self._our_fault(error)
                await self._go_down(trouble, time.monotonic() - began)
                await asyncio.sleep(max(retry, trouble.wait))
                retry = min(2 * retry, LONGEST_RETRY * trouble.patience)
            else:
                # Only a long poll proves it: a short one passes even beside a second poller.
                if waited and self.trouble:
                    log.info("%s is back", self.messenger.traits.title)
                    self.trouble, retry = None, FIRST_RETRY

    def report(self) -> str:
        """What is wrong with this messenger at present, if anything."""
        if self.up or self.trouble is None:
            return self.courier.holdups.report()
        passing = self.trouble.fault is Fault.PASSING
        return f"out of reach ({self.trouble})" if passing else str(self.trouble)

    def forget_idle(self) -> None:
        self._presses.forget_idle(time.monotonic())
        self._warnings.forget_idle(time.monotonic())
        self._written_warnings.forget_idle(time.monotonic())
        self.courier.forget_idle()
        self._names.forget_old()
        for allowance in self._allowances:
            allowance.forget_idle(self._host.house.clock.steady())

    async def _read_once(self) -> None:
        if not self._connected:
            await self._connect()
        batch = await self.messenger.poll(self._cursor, wait=self.up)
        await self._take(batch)
        if not self.up and not batch.more:
            await self._note(lambda desk: messengers.beat(desk.db, self.messenger.name, desk.now))
            self.up = True
            self.tried.set()

    def _our_fault(self, error: Exception) -> Trouble:
        """Whatever broke, the reading must go on: a club that stops hearing looks alive."""
        log.error("Reading %s failed", self.messenger.traits.title, exc_info=error)
        return Trouble(Fault.PASSING, type(error).__name__)

    async def _connect(self) -> None:
        name, doors = self.messenger.name, self._host.house.doors
        bot = await self.messenger.connect()
        _, changed = await self._host.run(partial(self._take_on, bot))
        if changed:
            log.warning("%s.token is another bot's: people must open its chat anew", name)
            self._cursor = self._stored_cursor = None
        doors[name], self._connected = Door(self.messenger.traits, bot.name), True
        self.courier.open()
        log.info(
            "%s: add the bot to a group at %s", self.messenger.traits.title, doors[name].add_link()
        )

    def _take_on(self, bot: BotIdentity, desk: Desk) -> bool:
        """Returns whether the club had another bot before."""
        name = self.messenger.name
        saved = messengers.register(desk.db, name)
        # Format 1 kept only the name.
        changed = saved.bot_id != bot.id if saved.bot_id else saved.bot not in ("", bot.name)
        messengers.set_bot(desk.db, name, bot.id, bot.name)
        if changed:
            members.change_bot(desk, name)
        return changed

    async def _go_down(self, trouble: Trouble, silent_for: float) -> None:
        def note(desk: Desk) -> None:
            messengers.beat(desk.db, self.messenger.name, desk.now - silent_for)
            outages.begin_for_messenger(desk.db, self.messenger.name, desk.now)

        if self.up:
            self.up = False
            await self._note(note)
        title, at_start = self.messenger.traits.title, not self.tried.is_set()
        news = self.trouble is None or self.trouble.fault is not trouble.fault
        if news and trouble.fault is Fault.PASSING:
            log.warning(
                "%s is out of reach (%s). Its players' clocks stop; trying again", title, trouble
            )
        elif news and not (at_start and trouble.fault is Fault.BAD_TOKEN):
            log.error("%s: %s", title, trouble)
        self.trouble = trouble
        self.tried.set()

    async def _note(self, work: Callable[[Desk], None]) -> None:
        with suppress(sqlite3.Error):  # the heartbeat reports it
            await self._host.run(work)

    async def _take(self, batch: Batch) -> None:
        name = self.messenger.name
        heard = [self._by_our_clock(update) for update in batch.inputs if self._let_in(update)]
        inputs = await self._names.fill_in(heard)
        admit = partial(door.admit, messenger=name, allowances=self._allowances)
        handling = [self._host.run(partial(admit, update=update)) for update in inputs]
        self._cursor = batch.cursor
        # Queued behind the inputs, so it is never stored without them.
        if batch.cursor != self._stored_cursor:
            with suppress(sqlite3.Error):  # the heartbeat reports it
                await self._host.db.write(lambda db: messengers.set_cursor(db, name, batch.cursor))
                self._stored_cursor = batch.cursor
        for update, handled in zip(inputs, handling, strict=True):
            try:
                # A stop must not drop this input and keep the ones behind it.
                _, visit = await asyncio.shield(handled)
            except Exception as error:
                await self._apologise(update, error)
            else:
                await self._conclude(update, visit)

    def _let_in(self, update: Input) -> bool:
        if isinstance(update, Said) and not is_for_the_club(update):
            return False
        if not isinstance(update, Said | Pressed):
            return True
        who, now = update.sender.account if update.sender else update.place, time.monotonic()
        if self._presses.spend(who, now):
            return True
        # Answering every one would let a flood use up the club's own allowance.
        pops_up = isinstance(update, Pressed) and update.ticket
        if (self._warnings if pops_up else self._written_warnings).spend(who, now):
            self._reply(update, "refused-too-fast", update.sender and update.sender.language)
        return False

    def _by_our_clock(self, update: Input) -> Input:
        if not isinstance(update, Said):
            return update
        return replace(update, sent_at=self._lateness.sent_at(update.sent_at, not self.up))

    async def _conclude(self, update: Input, visit: Visit | None) -> None:
        if visit is None:
            return
        words = self._host.house.words(visit.person)
        if visit.forgotten:
            self._names.forget(update.place.address)
            await self._host.scrub()
            self.courier.post_once(update.place, remark(words, "forgotten"), visit.message)
        if isinstance(update, Pressed) and update.ticket:
            self.courier.answer(update, words(visit.pop_up) if visit.pop_up else "", visit.link)

    async def _apologise(self, update: Input, error: Exception) -> None:
        if isinstance(error, UnreadableTable):
            key = "refused-set-aside"
            await self._host.set_aside(error.table, error)
        elif isinstance(error, sqlite3.OperationalError):
            key = "refused-not-saved"
            log.error("A move was refused, since the database cannot be written: %s", error)
        else:
            key = "refused-our-fault"
            log.error(
                "Update %s of %s was set aside", update.id, self.messenger.name, exc_info=error
            )
        if isinstance(update, Said | Pressed) and (sender := update.sender):
            person = None
            with suppress(sqlite3.Error):
                person = await self._host.db.read(
                    lambda db: people.find(db, self.messenger.name, sender.account)
                )
            self._reply(
                update, key, self._host.house.words(person).language if person else sender.language
            )

    def _reply(self, update: Said | Pressed, key: str, language: str | None) -> None:
        """Past the database."""
        words = words_in(language) if language in LANGUAGES else self._host.house.words(None)
        if isinstance(update, Pressed) and update.ticket:
            self.courier.answer(update, words(key))
        else:
            self.courier.post_once(update.place, remark(words, key))
