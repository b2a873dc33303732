"""The club's one connection to a messenger: its listener, its courier, and its health."""

import logging
import sqlite3
from collections.abc import Callable
from functools import partial

from bots.chat.delivery.courier import Courier
from bots.chat.intake.listener import Listener
from bots.chat.intake.updates import Intake
from bots.chat.owed import access
from bots.chat.owed.outbox import Outbox
from bots.host.host import Host
from bots.host.transaction import Transaction
from bots.messengers.protocol import BotIdentity, Messenger
from bots.messengers.traits import BotLinks, MiniApp
from bots.readers import Readers
from storage import outages
from storage.chat import chats, messengers
from storage.chat.chats import Chat

log = logging.getLogger(__name__)

WARN_AT_SHARE = 0.8
STOPPED = "the club was stopped"


class Connection:
    def __init__(
        self,
        messenger: Messenger,
        host: Host,
        readers: Readers,
        outbox: Callable[[Transaction], Outbox],
        presses_per_second: float,
        double_tap_seconds: float | None,
        monthly_calls: int,
    ) -> None:
        self.messenger, self._name = messenger, messenger.name
        self.courier = Courier(messenger, host.db, readers, self)
        self.intake = Intake(
            messenger, host, self.courier, readers, outbox, presses_per_second, double_tap_seconds
        )
        self.listener = Listener(messenger, host, self.intake, self._connected, self.courier.open)
        self._host, self._readers, self._outbox = host, readers, outbox
        self._monthly_calls, self._warned_in = monthly_calls, ""
        self._uncounted = 0  # calls, while the database takes no writes

    async def prepare(self) -> None:
        """The time since the last heartbeat is an outage, until the waiting updates are read."""
        _, saved = await self._host.run(lambda tx: messengers.register(tx.db, self._name))
        self._readers.links[self._name] = BotLinks(
            self.messenger.traits, saved.bot, id=saved.bot_id or ""
        )
        await self._host.run(lambda tx: outages.begin_for_messenger(tx.db, self._name, tx.now))

    def problem(self) -> str:
        """What is wrong with this messenger at present, if anything."""
        return self.listener.problem() or self.courier.holdups.report()

    async def heartbeat(self, last: bool) -> None:
        self.intake.forget_idle()
        self.courier.forget_idle()
        calls, self._uncounted = self._uncounted + self.messenger.take_calls(), 0
        try:
            beat = partial(self._beat, calls, STOPPED if last else self.problem())
            tx, total = await self._host.run(beat)
        except sqlite3.Error:
            self._uncounted += calls
            raise
        month, allowed = messengers.month_of(tx.now), self._monthly_calls
        if allowed and total >= WARN_AT_SHARE * allowed and month != self._warned_in:
            self._warned_in = month
            warning = "%s: %d of this month's %d calls are used (%s.monthly_calls)"
            log.warning(warning, self.messenger.traits.title, total, allowed, self._name)

    async def chat_closed(self, chat: Chat) -> None:
        await self._for_chat(chat, access.close)

    async def chat_relocated(self, chat: Chat, address: str) -> None:
        await self._for_chat(chat, partial(access.relocate, address=address))

    async def chat_held_up(self, chat: int, seconds: float) -> None:
        await self._host.run(lambda tx: outages.begin_for_chat(tx.db, chat, tx.now - seconds))

    async def chat_freed(self, chat: int) -> None:
        await self._host.run(lambda tx: outages.end_for_chat(tx.db, chat, tx.now))

    async def _for_chat(self, chat: Chat, work: Callable[[Outbox, Chat], None]) -> None:
        def as_it_now_is(tx: Transaction) -> None:
            if current := chats.get(tx.db, chat.id):
                work(self._outbox(tx), current)

        await self._host.run(as_it_now_is)

    async def _connected(self, bot: BotIdentity) -> str | None:
        _, cursor = await self._host.run(partial(self._take_on, bot))
        app = bot.app if self._readers.has_apps else MiniApp()
        links = BotLinks(self.messenger.traits, bot.name, app, bot.id)
        self._readers.links[self._name] = links
        log.info("%s: add the bot to a group at %s", links.traits.title, links.add_link())
        return cursor

    def _take_on(self, bot: BotIdentity, tx: Transaction) -> str | None:
        saved = messengers.register(tx.db, self._name)
        messengers.set_bot(tx.db, self._name, bot.id, bot.name)
        # Format 1 kept only the name.
        if saved.bot_id == bot.id or (saved.bot_id is None and saved.bot in ("", bot.name)):
            return saved.cursor
        log.warning("%s.token is another bot's: people must open its chat anew", self._name)
        access.change_bot(self._outbox(tx), self._name, self.messenger.traits.shared_group_ids)
        return None

    def _beat(self, calls: int, problem: str, tx: Transaction) -> int:
        if self.listener.up:
            messengers.beat(tx.db, self._name, tx.now)
        messengers.set_problem(tx.db, self._name, problem)
        return messengers.count_calls(tx.db, self._name, calls, tx.now)
