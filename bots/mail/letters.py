"""All that one address is owed, as one message worded from the current state."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from bots.news import is_circle_news_true, is_still_true
from bots.readers import Readers, circle_for, facts_of
from bots.wording import notice_codec
from bots.wording import notices as n
from bots.wording.mail import Mail, MailPart, circle_part, news_mail, removal_part
from bots.wording.notice_codec import NEWS
from bots.wording.reader import Reader
from bots.wording.table.data import TableData
from engine.circle.step import Occasion
from storage import accounts, bans, circles, in_sight, mail, outages, people, tables
from storage.accounts import WayIn
from storage.file.database import Db
from storage.mail import MailRow

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 50
_RULINGS = (n.Remark.BANNED, n.Remark.UNBANNED)


class MailLetter(NamedTuple):
    way: WayIn
    rows: list[MailRow]
    mail: Mail | None = None  # None when there turns out to be nothing to say
    held_until: float | None = None
    is_late: bool = False  # it could not be sent before, and its reader's clocks have stopped


def next_letter(db: Db, readers: Readers) -> MailLetter | None:
    account = mail.next_due(db, now := readers.clock.now())
    if account is None or (way := accounts.get(db, account)) is None:
        return None
    person, rows = people.get(db, way.person), mail.waiting(db, way.id)[:_MOST_AT_ONCE]
    # A joining is told at any hour: they have just done it, or must know that someone has.
    joinings = [row for row in rows if _remark(row) is n.Remark.ACCOUNTS_JOINED]
    if morning := readers.settings.quiet_until(person, now):
        if not joinings:
            return MailLetter(way, rows, held_until=morning)
        rows = joinings
    reader = readers.reader(person)
    try:
        wanted = rows if way.stop_key else joinings
        items = [item for row in wanted if (item := _item(db, reader, row))]
        remarks = [remark for remark, _ in groupby(filter(None, map(_remark, wanted)))]
        # A backup may hold the word of a ban that has since been lifted, or the reverse.
        untrue = n.Remark.UNBANNED if bans.has(db, person.id) else n.Remark.BANNED
        if [remark for remark in remarks if remark in _RULINGS][-1:] == [untrue]:
            remarks = [remark for remark in remarks if remark not in _RULINGS]
        of_circles = list(_of_circles(db, reader, wanted))
        if items or remarks or of_circles:
            worded = news_mail(reader, items, remarks, of_circles, way.stop_key)
            return MailLetter(way, rows, worded, is_late=way.id in outages.mailboxes_down(db))
    except sqlite3.OperationalError:
        raise
    except Exception:
        # Dropped, or it would stand in the way of everyone else's.
        log.exception("A message for account %d could not be worded", way.id)
    return MailLetter(way, rows)


def _notice(row: MailRow) -> n.Say | n.TableNews | n.CircleNews | None:
    with suppress(notice_codec.UnknownNotice):
        return NEWS.decode(row.kind, row.details)
    return None


def _remark(row: MailRow) -> n.Remark | None:
    """What is about the person, and no table."""
    match _notice(row):
        case n.Say(n.Remark() as remark):
            return remark
    return None


def _of_circles(db: Db, reader: Reader, rows: list[MailRow]) -> Iterator[MailPart]:
    """One part for each, of what is still true."""
    due: dict[int, list[n.CircleNews]] = {}
    for notice in map(_notice, rows):
        if isinstance(notice, n.CircleNews) and is_circle_news_true(db, notice, reader.person):
            due.setdefault(notice.circle, []).append(notice)
    for circle in circles.readable(db, due):
        if due[circle.id][-1].occasion is Occasion.REMOVED:
            yield removal_part(reader.tr, circle.name)
        else:
            yield circle_part(circle_for(db, circle, reader), due[circle.id])


def _item(db: Db, reader: Reader, row: MailRow) -> tuple[TableData, n.TableNews] | None:
    """None if it is no longer true, or they are looking at it."""
    for table in tables.readable(db, [row.table_id] if row.table_id else []):
        notice, person = NEWS.decode(row.kind, row.details), reader.person
        assert isinstance(notice, n.TableNews)
        if is_still_true(notice, table, person) and person not in in_sight.at_table(db, table.id):
            return facts_of(db, table).data_for(reader), notice
    return None
