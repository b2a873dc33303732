"""Polls one messenger. Its cursor passes an update only once that is applied or refused."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bots.chat.intake.updates import Intake
from bots.host.host import Host
from bots.host.transaction import Transaction
from bots.messengers.protocol import Batch, BotIdentity, ErrorKind, Messenger, MessengerError
from storage import outages
from storage.chat import messengers

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 0.25, 15.0


class Listener:
    def __init__(
        self,
        messenger: Messenger,
        host: Host,
        intake: Intake,
        connected: Callable[[BotIdentity], Awaitable[str | None]],
        may_send: Callable[[], None],
    ) -> None:
        """`connected` is told who the bot is, and gives the cursor to go on from.

        `may_send` comes only after a first poll. A message that went out just before a crash is
        still owed, and the answer to it may be waiting: read first, it spares them the repeat.
        """
        self.up = False  # heard, with no older updates still waiting
        self.tried = asyncio.Event()  # set once it is up, or has failed
        self.error: MessengerError | None = None
        self._messenger, self._host, self._intake = messenger, host, intake
        self._on_connected, self._is_connected = connected, False
        self._may_send = may_send
        self._cursor: str | None = None
        self._stored_cursor: str | None = None

    async def listen(self) -> None:
        retry = FIRST_RETRY
        while True:
            began, waited = time.monotonic(), self.up
            try:
                await self._read_once()
            except Exception as raised:
                error = raised if isinstance(raised, MessengerError) else self._our_own(raised)
                await self._go_down(error, time.monotonic() - began)
                await asyncio.sleep(max(retry, error.wait))
                retry = min(2 * retry, LONGEST_RETRY * error.patience)
            else:
                # Only a long poll proves it: a short one passes even beside a second poller.
                if waited and self.error:
                    log.info("%s is back", self._messenger.traits.title)
                    self.error, retry = None, FIRST_RETRY

    def problem(self) -> str:
        if self.up or self.error is None:
            return ""
        passing = self.error.kind is ErrorKind.PASSING
        return f"out of reach ({self.error})" if passing else str(self.error)

    async def _read_once(self) -> None:
        if not self._is_connected:
            bot = await self._messenger.connect()
            self._cursor = self._stored_cursor = await self._on_connected(bot)
            self._is_connected = True
        batch = await self._messenger.poll(self._cursor, wait=self.up)
        await self._take(batch)
        self._may_send()
        if not self.up and not batch.more:
            await self._note(lambda tx: messengers.beat(tx.db, self._messenger.name, tx.now))
            self.up = True
            self.tried.set()

    async def _take(self, batch: Batch) -> None:
        name = self._messenger.name
        handling = await self._intake.queue(batch.inputs, were_kept=not self.up)
        self._cursor = batch.cursor
        # Queued behind the inputs, so it is never stored without them.
        if batch.cursor != self._stored_cursor:
            with suppress(sqlite3.Error):  # the heartbeat reports it
                await self._host.db.write(lambda db: messengers.set_cursor(db, name, batch.cursor))
                self._stored_cursor = batch.cursor
        await self._intake.answer(handling)

    def _our_own(self, error: Exception) -> MessengerError:
        """Whatever broke, the reading must go on: a club that stops hearing looks alive."""
        log.error("Reading %s failed", self._messenger.traits.title, exc_info=error)
        return MessengerError(ErrorKind.PASSING, type(error).__name__)

    async def _go_down(self, error: MessengerError, silent_for: float) -> None:
        def note(tx: Transaction) -> None:
            messengers.beat(tx.db, self._messenger.name, tx.now - silent_for)
            outages.begin_for_messenger(tx.db, self._messenger.name, tx.now)

        if self._is_connected:
            self._may_send()  # what cannot be polled may still take messages
        if self.up:
            self.up = False
            await self._note(note)
        title, at_start = self._messenger.traits.title, not self.tried.is_set()
        is_new = self.error is None or self.error.kind is not error.kind
        if is_new and error.kind is ErrorKind.PASSING:
            log.warning(
                "%s is out of reach (%s). Its players' clocks stop; trying again", title, error
            )
        elif is_new and not (at_start and error.kind is ErrorKind.BAD_TOKEN):
            log.error("%s: %s", title, error)
        self.error = error
        self.tried.set()

    async def _note(self, work: Callable[[Transaction], None]) -> None:
        with suppress(sqlite3.Error):  # the heartbeat reports it
            await self._host.run(work)
