"""The post by email: to games by days and to circles, in one letter for all that is due."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bots.faults import Fault
from bots.host import calling
from bots.host.transaction import Transaction
from bots.mailer import Mailer
from bots.post.carrier import Addressee, Contents
from bots.wording.mail import Mail, circle_part, news_mail, removal_part
from engine.times import DAY, MINUTE
from storage import accounts
from storage.accounts import WayIn
from storage.addresses import Way
from storage.file.database import Db


class Envelope(NamedTuple):
    way: WayIn
    mail: Mail


class MailCarrier:
    def __init__(self, mailer: Mailer) -> None:
        self.way, self.is_quick, self.first_retry = Way.MAIL, False, 5.0 * MINUTE
        # The server is the operator's to mend, and is waited for.
        self.patience: Mapping[Fault, float] = {Fault.ADDRESS: 3 * DAY}
        self._mailer = mailer

    def addresses(self, db: Db, people: Collection[int]) -> dict[int, list[int]]:
        return {person: [way.id] for person, way in accounts.mailboxes(db, people).items()}

    def addressee(self, db: Db, address: int) -> Addressee | None:
        way = accounts.get(db, address)
        return Addressee(way.person, "", takes_news=bool(way.stop_key)) if way else None

    def word(self, db: Db, address: int, contents: Contents) -> Envelope:
        way, reader = accounts.get(db, address), contents.reader
        assert way is not None
        parts = [removal_part(reader.tr, name) for name in contents.removed_from]
        parts += [circle_part(*each) for each in contents.of_circles]
        mail = news_mail(reader, contents.of_tables, contents.remarks, parts, way.stop_key)
        return Envelope(way, mail)

    async def send(self, message: Envelope) -> None:
        await self._mailer.send(message.way.subject, message.mail)

    def note_sent(self, db: Db, message: Envelope) -> None:
        """An address has proved itself by its sign-in code."""

    def give_up(self, tx: Transaction, message: Envelope) -> bool:
        if way := accounts.get(tx.db, message.way.id):
            with calling.rerouting(tx, way.person):
                accounts.set_mailbox(tx.db, way.id, False)
        return True
