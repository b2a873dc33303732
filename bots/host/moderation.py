"""Carries out the admins' orders."""

import logging
import sqlite3

from bots.host import admission, members, membership, orders, reporting
from bots.host.clients import Announced, BanChanged
from bots.host.orders import Order
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from engine.circle import members as circle_members
from engine.table import closing
from engine.table.decide import look_again
from storage import announcements, bans, entrance, people, reports, sessions, tables
from storage import orders as stored_orders
from storage.file.database import undoable

log = logging.getLogger(__name__)


def carry_out(tx: Transaction, order: Order) -> None:
    """Whoever calls this has made sure that an admin asks. Raises Refused."""
    match order:
        case orders.Ban(person):
            _ban(tx, person)
        case orders.Unban(person) if bans.has(tx.db, person):
            bans.remove(tx.db, person, tx.now)
            tx.announce(BanChanged(person, False))
        case orders.Erase(person) if people.is_known(tx.db, person):
            members.forget(tx, person, person)
            tx.must_scrub = True
        case orders.CloseTable(table) if tables.unreadable(tx.db, [table]):
            tables.discard(tx.db, table)
        case orders.CloseTable(table):
            tx.act(tx.table(table), None, closing.stop)
        case orders.CloseReport(report) if reports.set_done(tx.db, report):
            pass
        case orders.TakeGuests(on):
            entrance.set_takes_guests(tx.db, on)
        case orders.Announce(text):
            announcements.add(tx.db, reporting.paragraphs(text), tx.now)
            tx.announce(Announced())
        case _:
            raise Refused(HostRule.NOTHING_TO_DO)


def carry_out_stored(tx: Transaction) -> None:
    """Those that the command line has left."""
    for row in stored_orders.waiting(tx.db):
        outcome = ""
        try:
            with undoable(tx.db):
                carry_out(tx, orders.decode(row.kind, row.details))
        except Refused as refused:
            outcome = refused.rule
        except sqlite3.OperationalError:
            raise
        except Exception:
            # Left waiting, it would fail every sweep, and so stop every clock.
            log.exception("Order %d was dropped", row.id)
            outcome = HostRule.NOTHING_TO_DO
        stored_orders.set_outcome(tx.db, row.id, outcome)


def _ban(tx: Transaction, person: int) -> None:
    if not people.get_all(tx.db, [person]):
        raise Refused(HostRule.NO_SUCH_PERSON)
    if admission.is_admin(tx, person):
        raise Refused(HostRule.IS_ADMIN)
    if bans.has(tx.db, person):
        raise Refused(HostRule.NOTHING_TO_DO)
    if not (people.is_known(tx.db, person) or bans.can_be_known(tx.db, person)):
        raise Refused(HostRule.NOTHING_KEPT)
    ban(tx, person)
    tx.announce(BanChanged(person, True))


def ban(tx: Transaction, person: int) -> None:
    members.leave_every_table(tx, person)
    bans.add(tx.db, person, tx.now)
    sessions.end(tx.db, person, None)
    # Reports keep their own copy.
    spoken_at = people.unsay(tx.db, person)
    membership.in_each(tx, person, circle_members.drop)
    for table in tables.readable(tx.db, spoken_at):
        tx.act(table, None, look_again)
