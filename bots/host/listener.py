"""Reads one messenger. Its cursor passes an update only once that is applied or refused."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bots.host import door
from bots.host.host import Host
from bots.host.messages import is_for_the_club
from bots.host.visit import Visit
from bots.messenger import Batch, Fault, Input, Messenger, Pressed, Said, Trouble
from bots.pacing import Allowance
from bots.screens.pages import remark
from bots.screens.traits import Door
from bots.screens.words import LANGUAGES, words_in
from engine.times import HOUR
from storage import messengers, people
from storage.database import Db
from storage.tables import UnreadableTable

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.25, 15.0
BURST_SECONDS = 3
NAME_WAIT = 2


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
        self._wrong_codes = Allowance(
            limits.wrong_codes_per_hour / HOUR, limits.wrong_codes_per_hour
        )

    async def prepare(self) -> None:
        """The time since the last heartbeat is an outage, until the waiting updates are read."""
        name = self.messenger.name
        bot, self._cursor = await self._host.db.write(lambda db: messengers.register(db, name))
        self._stored_cursor = self._cursor
        self._host.house.doors[name] = Door(self.messenger.traits, bot)
        await self._host.db.write(
            lambda db: messengers.begin_outage(db, name, self._host.house.now())
        )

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
                retry = min(2 * retry, LONGEST_RETRY)
            else:
                # Only a long poll proves it: a short one passes even beside a second poller.
                if waited and self.trouble:
                    log.info("%s is back", self.messenger.traits.title)
                    self.trouble, retry = None, FIRST_RETRY

    def report(self) -> str:
        """What is wrong with this messenger at present, if anything."""
        if self.up or self.trouble is None:
            return self.courier.report()
        passing = self.trouble.fault is Fault.PASSING
        return f"out of reach ({self.trouble})" if passing else str(self.trouble)

    def forget_idle(self) -> None:
        self._presses.forget_idle(time.monotonic())
        self._warnings.forget_idle(time.monotonic())
        self._written_warnings.forget_idle(time.monotonic())
        self.courier.forget_idle()
        self._wrong_codes.forget_idle(self._host.house.now())

    async def _read_once(self) -> None:
        if not self._connected:
            await self._connect()
        batch = await self.messenger.poll(self._cursor, wait=self.up)
        await self._take(batch)
        if not self.up and not batch.more:
            await self._note(partial(messengers.beat, now=self._host.house.now()))
            self.up = True
            self.tried.set()

    def _our_fault(self, error: Exception) -> Trouble:
        """Whatever broke, the reading must go on: a club that stops hearing looks alive."""
        log.error("Reading %s failed", self.messenger.traits.title, exc_info=error)
        return Trouble(Fault.PASSING, type(error).__name__)

    async def _connect(self) -> None:
        name, doors = self.messenger.name, self._host.house.doors
        bot = await self.messenger.connect()
        if bot != doors[name].bot:
            doors[name] = Door(self.messenger.traits, bot)
            await self._note(partial(messengers.set_bot, bot=bot))
        self._connected = True
        log.info(
            "%s: add the bot to a group at %s", self.messenger.traits.title, doors[name].add_link()
        )

    async def _go_down(self, trouble: Trouble, silent_for: float) -> None:
        if self.up:
            self.up, last_heard = False, self._host.house.now() - silent_for
            await self._note(partial(messengers.beat, now=last_heard))
            await self._note(partial(messengers.begin_outage, now=last_heard))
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

    async def _note(self, work: Callable[[Db, str], None]) -> bool:
        try:
            await self._host.db.write(lambda db: work(db, self.messenger.name))
        except sqlite3.Error:
            return False  # the heartbeat reports it
        return True

    async def _take(self, batch: Batch) -> None:
        name = self.messenger.name
        inputs = await self._with_names([update for update in batch.inputs if self._let_in(update)])
        admit = partial(door.admit, messenger=name, wrong_codes=self._wrong_codes)
        handling = [self._host.run(partial(admit, update=update)) for update in inputs]
        self._cursor = batch.cursor
        # Queued behind the inputs, so it is never stored without them.
        store = partial(messengers.set_cursor, cursor=batch.cursor)
        if batch.cursor != self._stored_cursor and await self._note(store):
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

    async def _with_names(self, inputs: list[Input]) -> list[Input]:
        """Where updates carry no names, ask for those that the club does not have."""
        spoken = [update for update in inputs if isinstance(update, Said | Pressed)]
        accounts = {u.sender.account for u in spoken if u.sender and u.sender.name is None}
        names: dict[str, str] = {}
        if accounts:
            with suppress(Trouble, TimeoutError, sqlite3.Error):
                ask = await self._host.db.read(
                    lambda db: people.unnamed(db, self.messenger.name, accounts)
                )
                async with asyncio.timeout(NAME_WAIT):
                    names = await self.messenger.names(ask) if ask else {}
        return [
            replace(u, sender=u.sender._replace(name=names[u.sender.account]))
            if isinstance(u, Said | Pressed) and u.sender and u.sender.account in names
            else u
            for u in inputs
        ]

    async def _conclude(self, update: Input, visit: Visit | None) -> None:
        if visit is None:
            return
        words = self._host.house.words(visit.person)
        if visit.forgotten:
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
