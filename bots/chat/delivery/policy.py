"""The one place that chooses between an edit and a new message, a sound and none, now and later.

A sound means that the reader is needed, or that a friend has written. News that is due together
makes one. At night what nobody asked for comes silently, or where it cannot, in the morning.
"""

import logging
import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, get_args

from bots.chat.delivery import answers, circle_policy, rewording, table_messages
from bots.chat.delivery.letters import Letter, digest_of
from bots.chat.delivery.recipient import Recipient, chat_reader
from bots.chat.delivery.table_messages import NewsItem
from bots.chat.owed.outbox import row_for
from bots.chat.screens import chat_notices as c
from bots.chat.screens.chat_notices import CODEC
from bots.messengers.protocol import Post
from bots.news import is_still_true
from bots.readers import Readers
from bots.wording import notice_codec
from bots.wording import notices as n
from bots.worth import is_needed
from engine.table.model import Pace, Phase, Table
from storage import people, tables
from storage.chat import chats, notices, screens, sent_names
from storage.chat.notices import NoticeRow
from storage.chat.screens import Redraw, ScreenRow, Urgency
from storage.chat.sent_names import Told
from storage.file.database import Db

log = logging.getLogger(__name__)

# Each move made for someone is told in full, and no more than this many fit a message.
_MOVES_AT_ONCE = 50

_News = n.TableNews | n.CircleNews
Waiting = list[tuple[NoticeRow, c.Notice]]


class Pending(NamedTuple):
    """A table's news that is due to be told."""

    row: NoticeRow
    what: n.TableNews
    table: Table


def next_letter(
    db: Db, readers: Readers, chat_id: int, pictures: bool, may_gather: bool
) -> Letter | None:
    due, stale = notices.due(db, chat_id), screens.stale(db, chat_id)
    outdated = None if due or stale else sent_names.next_outdated(db, chat_id)
    chat = chats.get(db, chat_id) if due or stale or outdated else None
    if chat is None or (outdated and chat.person and not chat.is_open):
        return None
    person = people.get(db, chat.person) if chat.person else None
    reader = chat_reader(readers, chat.messenger, person)
    reader = reader if pictures else replace(reader, pictures=False)
    to = Recipient(db, readers, chat, person, reader, pictures)
    letter = Letter(
        chat, more=len(due) + len(stale) > 1, retired=reader.tr("retired"), at=reader.now
    )
    try:
        if outdated:
            rewording.reword(to, letter, *outdated)
        else:
            _choose(to, letter, _read(letter, due), stale, may_gather)
    except tables.UnreadableTable:
        pass  # the host has heard of it
    except notice_codec.UnknownNotice as error:
        log.error("%s", error)
    except sqlite3.OperationalError:
        raise
    except Exception:
        # Dropped, or it would stand in the way of everything else in this chat.
        log.exception("A message for chat %d could not be worded", chat.id)
    if letter.post:
        letter.post = letter.post._replace(plain_buttons=chat.plain_buttons)
        letter.named = to.others_named_in(letter.post.screen) if letter.told else []
        letter.editable_until = to.traits.edits_for and reader.now + to.traits.edits_for
    return letter


def _read(letter: Letter, due: list[NoticeRow]) -> Waiting:
    waiting: Waiting = []
    for row in due:
        letter.notices = [row]  # the one to drop, if it cannot be read
        waiting.append((row, CODEC.decode(row.kind, row.details)))
    letter.notices = []
    return waiting


def _choose(
    to: Recipient, letter: Letter, waiting: Waiting, stale: list[ScreenRow], may_gather: bool
) -> None:
    """Notices go first, so that a table's screen ends up at the bottom."""
    unasked = [row for row, _ in waiting if row.unasked]
    morning = to.morning if unasked and not to.traits.silent_messages else None
    if morning is not None:
        letter.notices, letter.held_until = unasked, morning
    elif asked_for := [item for item in waiting if not isinstance(item[1], _News)]:
        _answer(to, letter, *asked_for[0])
    elif of_circles := [(row, news) for row, news in waiting if isinstance(news, n.CircleNews)]:
        _circle_news(to, letter, of_circles, _pending(to, waiting))
    elif unasked and may_gather and _more_is_coming(to):
        letter.gathering = letter.more = True
        told_of = {row.table_id for row, _ in waiting}
        if asked := [s for s in stale if s.urgency == Urgency.MOVER and s.table_id not in told_of]:
            _screen(to, letter, asked[0])
    elif waiting:
        _news(to, letter, waiting)
    else:
        _screen(to, letter, stale[0])


def _more_is_coming(to: Recipient) -> bool:
    return to.person is not None and tables.about_to_change(to.db, to.person.id, to.reader.now)


def _answer(to: Recipient, letter: Letter, row: NoticeRow, notice: c.Notice) -> None:
    letter.notices = [row]
    table = tables.load(to.db, row.table_id) if row.table_id else None
    match notice:
        # It may have been the latest screen, pressed before it was on record.
        case c.Retire() if not screens.of_message(to.db, row.chat_id, row.replaces):
            letter.retires = row.replaces
        case c.CallInGroup() if table:
            _new_call(to, letter, row, table)
        case _ if message := answers.message(to, notice, table):
            silent, letter.told = bool(row.unasked) or to.person is None, _told([row])
            letter.post = Post(message, None, row.thread, silent, row.nonce)
            letter.edit = row.replaces


def _told(rows: Iterable[NoticeRow]) -> list[Told]:
    return [Told(row.kind, row.details, row.table_id) for row in rows]


def _news(to: Recipient, letter: Letter, waiting: Waiting) -> None:
    if to.person is None:
        # Each board is a message of its own, so a group's tables cannot share one.
        waiting = [item for item in waiting if item[0].table_id == waiting[0][0].table_id]
    moves = [item for item in waiting if isinstance(item[1], n.MoveMade)]
    waiting = [item for item in waiting if item not in moves[_MOVES_AT_ONCE:]]
    letter.notices = [row for row, _ in waiting]
    news = _pending(to, waiting)
    apart = [item for item in news if isinstance(item.what, n.Note)]
    if early := next(((item, at) for item in news if (at := _not_before(to, item))), None):
        letter.notices, letter.held_until = [early[0].row], early[1]
    elif len({item.table.id for item in news}) > 1:
        _together(to, letter, news)
    elif apart:
        _note(to, letter, apart[0], news)
    elif news:
        _screen_afresh(to, letter, news)


def _circle_news(
    to: Recipient, letter: Letter, due: circle_policy.Due, news: list[Pending]
) -> None:
    # A live turn needs its own screen, with the cards.
    may_share = 0 < len(news) <= _MOVES_AT_ONCE and all(item.row.unasked for item in news)
    if (
        may_share
        and to.person
        and not to.traits.silent_messages
        and circle_policy.has_news(to, due)
    ):
        letter.notices = [item.row for item in news]
        _together(to, letter, news)
        circle_policy.add_news(to, letter, due)
    else:
        circle_policy.tell_news(to, letter, due, _rings(to, news))


def _pending(to: Recipient, waiting: Waiting) -> list[Pending]:
    return [
        Pending(row, notice, table)
        for row, notice in waiting
        for table in tables.readable(to.db, [row.table_id] if row.table_id else [])
        if isinstance(notice, n.TableNews) and _still_true(to, notice, table)
    ]


def _not_before(to: Recipient, news: Pending) -> float | None:
    """None if it may go now."""
    table, now = news.table, to.reader.now
    if isinstance(news.what, n.ClosingSoon | n.Resumed | n.FriendWaits):
        return to.morning if news.row.unasked else None  # nothing later would ring in its place
    seat = table.seat_of(to.reader.person)
    if not isinstance(news.what, n.YourTurn | n.Reminder) or seat is None:
        return None
    # A live call replaces the screen, so it waits while they are pressing buttons.
    turn, rest = table.seats[seat].turn, to.reader.timing.live_call
    if table.pace is Pace.DAYS or not (turn.asked_at or now) < to.chat.pressed_at <= now:
        return None
    until = min(to.chat.pressed_at + rest, (turn.deadline or now) - rest)
    return until if until > now else None


def _together(to: Recipient, letter: Letter, news: list[Pending]) -> None:
    letter.covers = list({item.table.id for item in news})
    nonce, threads = sum(item.row.nonce for item in news), {item.row.thread for item in news}
    thread = threads.pop() if len(threads) == 1 else None
    letter.told = _told(item.row for item in news)
    message = table_messages.together(to, [NewsItem(item.what, item.table) for item in news])
    letter.post = Post(message, None, thread, not _rings(to, news), nonce)


def _note(to: Recipient, letter: Letter, note: Pending, news: list[Pending]) -> None:
    others = [item for item in news if item is not note]
    row = screens.get(to.db, note.table.id, to.chat.id)
    followed = others or (row and row.why >= Redraw.TO_BE_SEEN)
    if followed and not to.traits.silent_messages:
        # Two new messages would be two sounds, so the screen that is about to go becomes the note.
        if row and _can_edit(row) and (to.chat.bottom_screen == row.id or to.person is None):
            letter.row, letter.edit, letter.takes_screen = row, row.message, True
        elif others and to.person:
            _together(to, letter, news)
            return
    letter.notices, letter.told = [note.row], _told([note.row])
    silent = not _rings(to, [note]) or _rings(to, others)
    message = table_messages.note(to, NewsItem(note.what, note.table))
    letter.post = Post(message, None, note.row.thread, silent, note.row.nonce)


def _screen_afresh(to: Recipient, letter: Letter, news: list[Pending]) -> None:
    first = min(news, key=lambda item: get_args(n.ScreenNews).index(type(item.what)))
    if row := screens.get(to.db, first.table.id, to.chat.id):
        letter.row, letter.retires = row, row.message
        screen = table_messages.screen(to, first.table, row, first.what)
        silent = not _rings(to, news)
        letter.post = Post(screen, None, row.thread, silent, first.row.nonce + row.wanted)
        _note_screen(to, letter, first.table, silent)


def _screen(to: Recipient, letter: Letter, row: ScreenRow) -> None:
    if row.table_id is None:
        circle_policy.redraw(to, letter, row)
        return
    letter.row, table = row, tables.load(to.db, row.table_id)
    assert table is not None
    if row.is_call:
        _update_call(to, letter, row, table)
        return
    screen, traits = table_messages.screen(to, table, row), to.traits
    asked, is_news = row.urgency == Urgency.MOVER, row.why is not Redraw.TIME_GIVEN_BACK
    wants_new = (
        row.why is Redraw.ASKED_FOR
        or (row.why is Redraw.WORTH_A_LOOK and traits.silent_messages)
        or (row.why is Redraw.TO_BE_SEEN and to.chat.bottom_screen != row.id)
        or (_can_edit(row) and bool(row.picture) and not screen.scene and traits.pictures_stay)
    )
    if row.message and not wants_new and digest_of(screen) == row.digest:
        return
    if _can_edit(row) and not wants_new:
        letter.edit = row.message
    elif not (asked or wants_new or (is_news and _worth_a_message(to, table))):
        return
    elif not (asked or traits.silent_messages) and _is_night_at(to, table):
        letter.put_off = row_for(
            to.chat.id, n.BoardDue(), table.id, thread=row.thread, unasked=True
        )
        letter.more = True
        return
    else:
        letter.retires = row.message
    if to.person:
        silent = not asked or table.finished_at is not None or bool(table.watcher(to.person.id))
    else:
        # A new lobby is a friend's call to play.
        silent = not asked or table.phase is not Phase.LOBBY or _is_night_at(to, table)
    letter.post = Post(screen, thread=row.thread, silent=silent, nonce=row.nonce + row.wanted)
    _note_screen(to, letter, table, silent)


def _note_screen(to: Recipient, letter: Letter, table: Table, silent: bool) -> None:
    # Nothing will redraw it again: a former watcher's result stays the same when the table closes.
    has_gone = to.person is not None and to.person.id not in table.company
    if table.phase is Phase.CLOSED or (table.finished_at and has_gone):
        letter.told = [Told(*CODEC.encode(n.GameOver()), table.id)]
    # A live turn whose screen came with a sound needs no call a few seconds later.
    seat = table.seat_of(to.reader.person)
    rings = letter.edit is None and not (silent and to.traits.silent_messages)
    if rings and table.pace is Pace.LIVE and seat in table.awaited:
        letter.calls_to = table.seats[seat].turn.number


def _new_call(to: Recipient, letter: Letter, notice: NoticeRow, table: Table) -> None:
    row = screens.get(to.db, table.id, to.chat.id, is_call=True)
    if row and (call := table_messages.call(to, table)):
        letter.row, letter.retires = row, row.message
        silent = bool(notice.unasked and to.morning)
        letter.post = Post(call, None, row.thread, silent, notice.nonce + row.wanted)


def _update_call(to: Recipient, letter: Letter, row: ScreenRow, table: Table) -> None:
    """It names only those who are still waited for, and goes when nobody is."""
    call = table_messages.call(to, table)
    if row.message and call is None:
        letter.retires, letter.takes_screen = row.message, True
    elif call and _can_edit(row) and digest_of(call) != row.digest:
        letter.post, letter.edit = Post(call), row.message


def _can_edit(row: ScreenRow) -> bool:
    return row.message is not None and not row.frozen


def _is_night_at(to: Recipient, table: Table) -> bool:
    """Whoever is playing live is awake."""
    return table.pace is Pace.DAYS and to.morning is not None


def _worth_a_message(to: Recipient, table: Table) -> bool:
    """For a change that nobody asked to see, when an edit will not do."""
    if to.person is None:
        return table.running or table.phase is Phase.LOBBY
    if table.watcher(to.person.id):
        return table.phase is Phase.AFTERWORD or (table.running and table.pace is Pace.LIVE)
    # Whatever else deserves a message is a notice.
    seat = table.seat_of(to.person.id)
    is_there = seat is not None and table.seats[seat].present
    return is_there and table.running and table.pace is Pace.LIVE and not table.alone


def _still_true(to: Recipient, news: n.TableNews, table: Table) -> bool:
    match news:
        case _ if not is_still_true(to.db, news, table, to.reader.person):
            return False
        case n.YourTurn(decision):
            return not _has_rung(to, table, decision)
        case n.Newcomer():
            return to.traits.silent_messages or is_needed(news, table, to.reader.person)
        case n.BoardDue():
            row = screens.get(to.db, table.id, to.chat.id)
            return row is not None and not _can_edit(row) and _worth_a_message(to, table)
    return True


def _has_rung(to: Recipient, table: Table, decision: int) -> bool:
    row = screens.get(to.db, table.id, to.chat.id)
    return row is not None and row.rang_for == decision


def _rings(to: Recipient, news: list[Pending]) -> bool:
    return any(
        is_needed(what, table, to.reader.person) and not (row.unasked and to.morning)
        for row, what, table in news
    )
