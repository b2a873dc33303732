"""The chats as a client of the host."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from bots.chat.connection import Connection
from bots.chat.owed import access, events
from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.screens.chat_notices import AnnouncementDue
from bots.chat.screens.club.pages import remark
from bots.config import Config, ConfigError
from bots.host.clients import Contact, Forgetting, HostEvent, RemovingAccount
from bots.host.host import Host
from bots.host.transaction import Transaction
from bots.messengers import registry
from bots.messengers.protocol import ErrorKind, Messenger, Place
from bots.readers import Readers
from bots.runtime.pacing import Allowance
from bots.runtime.tasks import Tasks
from bots.wording.notices import Remark
from storage import announcements, outages, people
from storage.chat import chats, notices, screens, sent_names
from storage.chat.chats import Chat
from storage.chat.screens import Owed, Urgency
from storage.file.database import Db

# How long a messenger that does not answer may hold up the start.
FIRST_POLL_SECONDS = 5
# A chat that is out of reach for longer gives way to any other way of calling its person.
CUT_OFF_SECONDS = 30
ANNOUNCEMENTS_A_SECOND = 2
_CHATS_A_BEAT = 100
_SCREENS_TAKEN_AWAY = 20


class ChatClient:
    only_by_days = False

    def __init__(
        self,
        host: Host,
        config: Config,
        readers: Readers,
        messengers: Sequence[Messenger],
        double_tap_seconds: float | None,
    ) -> None:
        self.readers = readers
        rate, allowed = config.limits.presses_per_second, registry.monthly_allowances(config)
        self.connections = {
            each.name: Connection(
                each,
                host,
                self.readers,
                self._outbox,
                rate,
                double_tap_seconds,
                allowed.get(each.name, 0),
            )
            for each in messengers
        }
        self._host, self._listening = host, Tasks()
        self._announcing = Allowance(ANNOUNCEMENTS_A_SECOND, 1)

    async def prepare(self) -> None:
        for connection in self.connections.values():
            await connection.prepare()

    async def start_listening(self) -> None:
        """Returns once the waiting updates are read. Raises ConfigError for a refused token."""
        listeners = [connection.listener for connection in self.connections.values()]
        for listener in listeners:
            self._listening.start(listener.listen())
        with suppress(TimeoutError):
            async with asyncio.timeout(FIRST_POLL_SECONDS):
                for listener in listeners:
                    await listener.tried.wait()
        for listener in listeners:
            if listener.error and listener.error.kind is ErrorKind.BAD_TOKEN:
                raise ConfigError(str(listener.error))

    async def stop_listening(self) -> None:
        await self._listening.stop()

    async def stop_delivering(self) -> None:
        await asyncio.gather(*(each.courier.stop() for each in self.connections.values()))

    def hear(self, tx: Transaction, event: HostEvent) -> None:
        events.hear(self._outbox(tx), event)
        if isinstance(event, Forgetting):
            sent_names.outdate(tx.db, event.person)
            for chat in chats.of_people(tx.db, [event.person]):
                self._part_with(tx, chat, Remark.FORGOTTEN if event.is_news else None)
        elif isinstance(event, RemovingAccount) and (gone := chats.find(tx.db, *event.account)):
            self._part_with(tx, gone, Remark.ACCOUNT_REMOVED if event.is_news else None)

    def contacts(
        self, tx: Transaction, people: Collection[int], outages_since: Mapping[int, float]
    ) -> dict[int, Contact]:
        found = {}
        for person, home in chats.homes(tx.db, people).items():
            # A messenger that is switched off is not down: its seats time out.
            counts = person in outages_since and home.messenger in self.connections
            since = outages_since[person] if counts else None
            lost = [] if since is None else outages.of_chat(tx.db, home.id, home.messenger, since)
            found[person] = Contact(home.is_open, home.is_open, lost, home.is_cut_off)
        return found

    async def sweep(self, now: float) -> None:
        is_due, announcement, to_reword = await self._host.db.read(
            lambda db: (
                notices.any_to_release(db, now),
                announcements.going_out(db),
                sent_names.chats_with_outdated(db),
            )
        )
        self._wake([Owed(*chat, Urgency.BOARD) for chat in to_reword])
        if announcement and self._announcing.spend(None, self._host.clock.steady()):
            await self._host.run(partial(self._announce_to_one_more, announcement))
        if is_due:
            await self._host.run(lambda tx: self._outbox(tx).owe(notices.release(tx.db, tx.now)))

    async def heartbeat(self, last: bool) -> None:
        await asyncio.gather(*(each.heartbeat(last) for each in self.connections.values()))
        changed = await self._host.db.read(self._to_reroute)
        if changed and not last:
            await self._host.run(self._reroute)

    def _announce_to_one_more(self, announcement: int, tx: Transaction) -> None:
        if chat := announcements.next_chat(tx.db, announcement):
            # Held and then released, it waits behind whoever must move.
            notices.add(
                tx.db, row_for(chat, AnnouncementDue(announcement), unasked=True, held_until=0)
            )

    def _part_with(self, tx: Transaction, chat: Chat, why: Remark | None) -> None:
        """Its rows are about to go, and nothing would take its screens away after that."""
        if not (why and chat.person and chat.is_open and chat.messenger in self.connections):
            return
        courier, origin = self.connections[chat.messenger].courier, self._outbox(tx).origin
        shown = screens.latest_messages(tx.db, chat.id, _SCREENS_TAKEN_AWAY)
        tr = self.readers.translator(people.get(tx.db, chat.person))
        tx.afterwards.append(partial(courier.take_away, chat.address, shown, tr("retired")))
        if not (origin and origin.chat == chat.id):
            place = Place(chat.address, is_group=False)
            tx.afterwards.append(partial(courier.post_once, place, remark(tr, why)))

    def _to_reroute(self, db: Db) -> list[Chat]:
        off = [name for name in registry.NAMES if name not in self.connections]
        down_since = self._host.clock.now() - CUT_OFF_SECONDS
        return chats.to_cut_off_or_restore(db, down_since, off, _CHATS_A_BEAT)

    def _reroute(self, tx: Transaction) -> None:
        for chat in self._to_reroute(tx.db):
            access.cut_off_or_restore(self._outbox(tx), chat)

    def _outbox(self, tx: Transaction) -> Outbox:
        return Outbox(tx, self._wake)

    def _wake(self, owed: list[Owed]) -> None:
        for messenger, chat, urgency in owed:
            if connection := self.connections.get(messenger):
                connection.courier.wake(chat, urgency)
