"""Gets word to the admins past the database and its queues, which may be what is broken."""

import asyncio
import secrets
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bots.chat.connection import Connection
from bots.chat.screens.club import admin
from bots.host.host import Host
from bots.mailer import Mailer, MailError
from bots.messengers.protocol import MessengerError, Post
from bots.readers import Readers
from bots.wording.mail import Mail
from storage import people
from storage.accounts import EMAIL
from storage.health import Ill
from storage.people import Account


@dataclass
class Alarms:
    host: Host
    readers: Readers
    connections: Mapping[str, Connection]
    mailer: Mailer | None

    async def tell(self, began: Sequence[Ill], ended: Sequence[Ill], is_well: bool) -> bool:
        """False if there are admins, and not one of them could be told."""
        admins = sorted(self.host.settings.admins)
        told = await asyncio.gather(*(self._tell(each, began, ended, is_well) for each in admins))
        return any(told) or not admins

    async def _tell(
        self, whom: Account, began: Sequence[Ill], ended: Sequence[Ill], is_well: bool
    ) -> bool:
        person = None
        with suppress(sqlite3.Error):
            person = await self.host.db.read(lambda db: people.find(db, whom))
        tr = self.readers.translator(person)
        screen = admin.alarm(
            tr,
            [admin.ill(tr, ill.kind, ill.subject, ill.detail) for ill in began],
            [admin.ill(tr, ill.kind, ill.subject) for ill in ended],
            is_well,
        )
        is_night = self.host.settings.night_until(person, self.host.clock.now()) is not None
        with suppress(MessengerError, MailError):
            if whom.provider == EMAIL and self.mailer:
                await self.mailer.send(whom.subject, Mail(tr("alarm-subject"), screen.plain))
                return True
            if connection := self.connections.get(whom.provider):
                post = Post(screen, silent=is_night or not began, nonce=secrets.randbits(31))
                await connection.messenger.send(whom.subject, post)
                return True
        return False
