"""What one address is owed now, as one message worded from the current state."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Generic

from bots import news, worth
from bots.post.carrier import Addressee, Carrier, Contents, Message
from bots.readers import Readers, circle_for, facts_of
from bots.wording import notice_codec
from bots.wording import notices as n
from bots.wording.notice_codec import NEWS
from bots.wording.reader import Reader
from engine.circle.step import Occasion
from engine.table.model import Table
from storage import bans, circles, in_sight, outages, people, post, tables
from storage.addresses import Address
from storage.file.database import Db
from storage.post import PostRow

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 50
_RULINGS = (n.Remark.BANNED, n.Remark.UNBANNED)


@dataclass
class PostLetter(Generic[Message]):
    to: Address
    addressee: Addressee
    rows: Sequence[PostRow]
    at: float
    message: Message | None = None  # None when there turns out to be nothing to say
    held_until: float | None = None
    is_late: bool = False  # its reader could not be told before, and their clocks have stopped


def letter_for(
    db: Db, to: Address, carrier: Carrier[Message], readers: Readers
) -> PostLetter[Message] | None:
    if (addressee := carrier.addressee(db, to.id)) is None:
        return None
    person, rows, now = people.get(db, addressee.person), post.waiting(db, to), readers.clock.now()
    # A joining is told at any hour: they have just done it, or must know that someone has.
    joinings = [row for row in rows if _remark(row) is n.Remark.ACCOUNTS_JOINED]
    is_night = readers.settings.night_until(person, now) is not None
    # A live turn goes alone, so that a tap leads straight to its table.
    live = [row for row in rows if carrier.is_quick and is_live(db, row, is_night)]
    morning = readers.settings.quiet_until(person, now)
    if morning and not (live or joinings):
        return PostLetter(to, addressee, rows, now, held_until=morning)
    rows = (live or (joinings if morning else rows))[:_MOST_AT_ONCE]
    letter = PostLetter[Message](to, addressee, rows, now)
    try:
        wanted = [row for row in rows if addressee.takes_news or row in joinings]
        if contents := _contents(db, readers.reader(person), wanted):
            letter.message = carrier.word(db, to.id, contents)
            letter.is_late = any(outages.is_down(db, at) for at in post.addresses_of(db, person.id))
    except sqlite3.OperationalError:
        raise
    except Exception:
        # Dropped, or it would stand in the way of everyone else's.
        log.exception("A message for %s could not be worded", to)
    return letter


def _contents(db: Db, reader: Reader, rows: Sequence[PostRow]) -> Contents | None:
    me = reader.person
    remarks = _remarks(db, me, rows)
    of_tables = [item for row in rows if (item := _of_table(db, me, row))]
    due: dict[int, list[n.CircleNews]] = {}
    for notice in map(_notice, rows):
        if isinstance(notice, n.CircleNews) and news.is_circle_news_true(db, notice, me):
            due.setdefault(notice.circle, []).append(notice)
    if not (remarks or of_tables or due):
        return None
    named, told = circles.readable(db, due), [notice for each in due.values() for notice in each]
    left = [circle for circle in named if due[circle.id][-1].occasion is Occasion.REMOVED]
    return Contents(
        reader,
        remarks,
        [(facts_of(db, table).data_for(reader), notice) for table, notice in of_tables],
        [(circle_for(db, each, reader), due[each.id]) for each in named if each not in left],
        [circle.name for circle in left],
        any(worth.is_needed(notice, table, me) for table, notice in of_tables)
        or any(notice.occasion in worth.CALLS for notice in told),
        all(worth.is_brief(notice, table) for table, notice in of_tables)
        and all(worth.is_brief(notice, None) for notice in told),
    )


def _notice(row: PostRow) -> n.Say | n.TableNews | n.CircleNews | None:
    with suppress(notice_codec.UnknownNotice):
        return NEWS.decode(row.kind, row.details)
    return None


def _remark(row: PostRow) -> n.Remark | None:
    """What is about the person, and no table."""
    match _notice(row):
        case n.Say(n.Remark() as remark):
            return remark
    return None


def _remarks(db: Db, person: int | None, rows: Sequence[PostRow]) -> list[n.Remark]:
    remarks = [remark for remark, _ in groupby(filter(None, map(_remark, rows)))]
    # A backup may hold the word of a ban that has since been lifted, or the reverse.
    untrue = n.Remark.UNBANNED if bans.has(db, person) else n.Remark.BANNED
    if [remark for remark in remarks if remark in _RULINGS][-1:] == [untrue]:
        return [remark for remark in remarks if remark not in _RULINGS]
    return remarks


def table_of(db: Db, row: PostRow) -> Table | None:
    return next(iter(tables.readable(db, [row.table_id] if row.table_id else [])), None)


def is_live(db: Db, row: PostRow, is_night: bool) -> bool:
    table = table_of(db, row)
    return table is not None and worth.is_of_live_play(_notice(row), table, is_night)


def _of_table(db: Db, person: int | None, row: PostRow) -> tuple[Table, n.TableNews] | None:
    """None if it is no longer true, or they are looking at it."""
    if (table := table_of(db, row)) is None or person in in_sight.at_table(db, table.id):
        return None
    notice = NEWS.decode(row.kind, row.details)
    assert isinstance(notice, n.TableNews)
    return (table, notice) if news.is_still_true(db, notice, table, person) else None
