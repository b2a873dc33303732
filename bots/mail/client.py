"""Email as a client of the host: it calls whoever no chat can, to games by days and to circles."""

import logging
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import partial

from bots.host import calling
from bots.host import clients as host
from bots.host.clients import Contact, HostEvent
from bots.host.host import Host
from bots.host.transaction import Transaction
from bots.mail.letters import MailLetter, next_letter
from bots.mailer import Fault, Mailer, MailError
from bots.news import notices_for
from bots.readers import Readers
from bots.runtime.tasks import Tasks
from bots.wording import notices as n
from bots.wording.notice_codec import NEWS
from engine.circle.step import CircleStep, Occasion
from engine.table import news
from engine.table.model import Pace
from engine.table.step import Step
from engine.times import DAY, MINUTE
from storage import accounts, in_sight, mail, outages
from storage.file.database import Db

log = logging.getLogger(__name__)

# News waits this long for more, so that what is due together makes one message.
GATHER_SECONDS = MINUTE
RETRY_SECONDS = 5 * MINUTE
# A mailbox that stays full this long is given up, or its owner's friends would wait for ever.
GIVE_UP_SECONDS = 3 * DAY
# A chat tells of these in silence, which a letter cannot do.
_NOT_WORTH_A_LETTER = (Occasion.ENDED, Occasion.JOINED)


class MailClient:
    only_by_days = True

    def __init__(self, club: Host, readers: Readers, mailer: Mailer) -> None:
        self.tasks = Tasks()
        self._host, self._readers, self._mailer = club, readers, mailer

    def hear(self, tx: Transaction, event: HostEvent) -> None:
        match event:
            case host.TableChanged(_, step) if step.table.pace is Pace.DAYS:
                for person, notice in _news(step):
                    _tell(tx, step.table.id, person, notice)
            case host.Invited(table, people, _) if table.pace is Pace.DAYS:
                for person in people:
                    _tell(tx, table.id, person, n.Invitation())
            case host.CircleChanged(_, circle_step):
                for person, of_circle in _circle_news(circle_step):
                    _tell(tx, None, person, of_circle)
            case host.AccountsJoined(person):
                joined = NEWS.encode(n.Say(n.Remark.ACCOUNTS_JOINED))
                for way in accounts.of_person(tx.db, person):
                    if way.provider == accounts.EMAIL:
                        mail.add(tx.db, way.id, None, joined, tx.now)
            case host.BanChanged(person, is_banned):
                _tell(tx, None, person, n.Say(n.Remark.BANNED if is_banned else n.Remark.UNBANNED))
            case host.SettingsChanged(person):
                mail.reconsider_held(tx.db, tx.now + GATHER_SECONDS, person)
            case host.ClockSetBack() | host.Started():
                mail.reconsider_held(tx.db, tx.now)

    def contacts(
        self, tx: Transaction, people: Collection[int], outages_since: Mapping[int, float]
    ) -> dict[int, Contact]:
        found = {}
        for person, way in accounts.mailboxes(tx.db, people).items():
            since = outages_since.get(person)
            lost = [] if since is None else outages.of_mailbox(tx.db, way.id, since)
            found[person] = Contact(True, True, lost)
        return found

    async def sweep(self, now: float) -> None:
        due = await self._host.db.read(lambda db: mail.next_due(db, now))
        if due and not self.tasks:
            self.tasks.start(self._send_what_is_due())

    async def heartbeat(self, last: bool) -> None:
        """An outage is over once nothing waits for the server or address, back or not."""
        soon = self._host.clock.now() + RETRY_SECONDS  # what is held for longer waits for morning
        if await self._host.db.read(
            lambda db: outages.mail_is_down(db) and not mail.next_due(db, soon)
        ):
            await self._host.run(lambda tx: outages.set_mail_down(tx.db, False, tx.now))
        if await self._host.db.read(_down_but_owed_nothing):
            await self._host.run(_end_idle_outages)

    async def _send_what_is_due(self) -> None:
        with suppress(sqlite3.OperationalError):  # the next sweep tries again
            while letter := await self._next_letter():
                await self._send(letter)

    async def _next_letter(self) -> MailLetter | None:
        word = partial(next_letter, readers=self._readers)
        letter = await self._host.db.read(word)
        if letter and letter.mail and letter.is_late:
            await self._host.run(partial(calling.give_time_back, person=letter.way.person))
            return await self._host.db.read(word)
        return letter

    async def _send(self, letter: MailLetter) -> None:
        failure = None
        if letter.mail:
            try:
                await self._mailer.send(letter.way.subject, letter.mail)
            except MailError as error:
                failure = error
        await self._host.run(lambda tx: _note(tx, letter, failure))


def _news(step: Step) -> Iterator[tuple[int, n.TableNews]]:
    for item in step.news:
        if isinstance(item, news.Asked):
            yield item.person, n.YourTurn(item.decision)
        elif isinstance(item, news.Finished):
            yield from ((person, n.GameOver()) for person in step.table.people)
        yield from notices_for(item, step.table)


def _circle_news(step: CircleStep) -> Iterator[tuple[int, n.CircleNews]]:
    for occasion, about, people, _ in step.tidings:
        if occasion not in _NOT_WORTH_A_LETTER:
            yield from (
                (person, n.CircleNews(step.circle.id, occasion, about)) for person in people
            )


def _tell(
    tx: Transaction, table: int | None, person: int, notice: n.TableNews | n.CircleNews | n.Say
) -> None:
    way = accounts.mailboxes(tx.db, [person]).get(person)
    if (
        way
        and not (table and person in in_sight.at_table(tx.db, table))
        and isinstance(tx.way_to(person), MailClient)
    ):
        mail.add(tx.db, way.id, table, NEWS.encode(notice), tx.now + GATHER_SECONDS)


def _note(tx: Transaction, letter: MailLetter, failure: MailError | None) -> None:
    """Whoever is to blame, only the clock of someone whose own message cannot go is stopped."""
    account, fault = letter.way.id, failure.fault if failure else None
    if (
        fault is Fault.MAILBOX
        and outages.mailbox_refusing_for(tx.db, account, tx.now) > GIVE_UP_SECONDS
    ):
        fault = Fault.NO_MAILBOX
    may_pass = fault in (Fault.MAILBOX, Fault.SERVER)
    if letter.mail:
        if may_pass and not letter.is_late:
            log.warning("Mail cannot be sent to account %d (%s). Its clocks stop", account, failure)
        outages.set_mailbox_down(tx.db, account, may_pass, tx.now)
        outages.set_mail_down(tx.db, fault is Fault.SERVER, tx.now)
        if letter.is_late and not may_pass:
            calling.give_time_back(tx, letter.way.person)
    if may_pass:
        mail.hold(tx.db, account, tx.now + RETRY_SECONDS)
    elif letter.held_until:
        mail.hold(tx.db, account, letter.held_until)
    else:
        mail.drop(tx.db, letter.rows)
    # Like a chat that has blocked the bot, the address calls nobody until they say so again.
    if fault is Fault.NO_MAILBOX and (way := accounts.get(tx.db, account)):
        log.warning("Account %d gets no more mail: %s", account, failure)
        with calling.rerouting(tx, way.person):
            accounts.set_mailbox(tx.db, account, False)


def _down_but_owed_nothing(db: Db) -> list[int]:
    return [account for account in outages.mailboxes_down(db) if not mail.waiting(db, account)]


def _end_idle_outages(tx: Transaction) -> None:
    for account in _down_but_owed_nothing(tx.db):
        outages.set_mailbox_down(tx.db, account, False, tx.now)
