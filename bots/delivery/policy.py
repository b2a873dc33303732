"""Chooses a chat's next message: an edit or a new one, with a sound or without, now or later.

A sound means that the reader is needed, or that a friend has written. News that is due together
makes one. At night what nobody asked for comes silently, or where it cannot, in the morning.
"""

import logging
import sqlite3

from bots.delivery.letters import Letter, digest_of
from bots.delivery.looking import Looking, News
from bots.house import House
from bots.messenger import Post
from bots.screens.screen import Screen, utf16_length
from engine.table.model import Pace, Phase, Table
from engine.table.step import Fresh, Urgency
from storage import chats, outbox, people, tables
from storage.database import Db
from storage.outbox import Notice, ScreenRow

log = logging.getLogger(__name__)

# These notices are the table's own screen, sent afresh. Of several, the first gives the headline.
_SCREENS = ("restored", "closing", "reminder", "joined", "word", "turn", "result", "back", "board")
# These stand apart from it.
_NOTES = ("timeout", "away", "summary", "invitation")
_NEWS = (*_SCREENS, *_NOTES)
# Each move made for someone is told in full, and no more than this many fit a message.
_MOVES_AT_ONCE = 50


def next_letter(
    db: Db, house: House, chat_id: int, pictures: bool, may_gather: bool
) -> Letter | None:
    waiting, stale = outbox.notices(db, chat_id), outbox.stale_screens(db, chat_id)
    chat = chats.get(db, chat_id) if waiting or stale else None
    if chat is None:
        return None
    person = people.get(db, chat.person) if chat.person else None
    reader = house.reader(chat.messenger, person)
    looking = Looking(
        db, house, chat, person, reader if pictures else reader._replace(pictures=False)
    )
    letter = Letter(chat, more=len(waiting) + len(stale) > 1, retired=reader.words("retired"))
    try:
        _choose(looking, letter, waiting, stale, may_gather)
    except tables.UnreadableTable as error:
        log.error("%s", error)
    except sqlite3.OperationalError:
        raise
    except Exception:
        # Dropped, or it would stand in the way of everything else in this chat.
        log.exception("A message for chat %d could not be worded", chat.id)
    if letter.post and person:
        letter.post = letter.post._replace(plain_buttons=bool(person.plain_buttons))
    return letter


def _choose(
    looking: Looking,
    letter: Letter,
    waiting: list[Notice],
    stale: list[ScreenRow],
    may_gather: bool,
) -> None:
    """Notices go first, so that a table's screen ends up at the bottom."""
    unasked = [notice for notice in waiting if notice.unasked]
    morning = looking.morning if unasked and not looking.traits.silent_messages else None
    if morning is not None:
        letter.notices, letter.held_until = unasked, morning
    elif page := next((notice for notice in waiting if notice.kind not in _NEWS), None):
        _page(looking, letter, page)
    elif unasked and may_gather and _more_is_coming(looking):
        letter.gathering = letter.more = True
        told_of = {notice.table_id for notice in waiting}
        if asked := [s for s in stale if s.urgency == Urgency.MOVER and s.table_id not in told_of]:
            _screen(looking, letter, asked[0])
    elif waiting:
        _news(looking, letter, waiting)
    else:
        _screen(looking, letter, stale[0])


def _more_is_coming(looking: Looking) -> bool:
    me = looking.reader.person
    return me is not None and tables.about_to_change(looking.db, me, looking.reader.now)


def _page(looking: Looking, letter: Letter, notice: Notice) -> None:
    db, letter.notices = looking.db, [notice]
    table = tables.load(db, notice.table_id) if notice.table_id else None
    if notice.kind == "retire":
        # It may have been the latest screen, pressed before it was on record.
        if not outbox.table_of_message(db, notice.chat_id, notice.replaces):
            letter.retires = notice.replaces
    elif notice.kind == "call" and table:
        row = outbox.screen(db, table.id, notice.chat_id, is_call=True)
        if row and (call := looking.call(table)):
            letter.row, letter.retires = row, row.message
            silent = bool(notice.unasked and looking.morning)
            letter.post = Post(call, None, row.thread, silent, notice.nonce + row.wanted)
    elif page := looking.notice(notice, table):
        silent = notice.unasked or looking.person is None
        letter.post = Post(page, thread=notice.thread, silent=silent, nonce=notice.nonce)
        letter.edit = notice.replaces


def _news(looking: Looking, letter: Letter, waiting: list[Notice]) -> None:
    if looking.person is None:
        # Each board is a message of its own, so a group's tables cannot share one.
        waiting = [notice for notice in waiting if notice.table_id == waiting[0].table_id]
    moves = [notice for notice in waiting if notice.kind in ("timeout", "away")]
    letter.notices = waiting = [n for n in waiting if n not in moves[_MOVES_AT_ONCE:]]
    news = [
        News(notice, table)
        for notice in waiting
        for table in tables.readable(looking.db, [notice.table_id or 0])
        if _still_true(looking, notice, table)
    ]
    notes = [item for item in news if item.notice.kind in _NOTES]
    if len({table.id for _, table in news}) > 1:
        _digest(looking, letter, news)
    elif notes:
        _note(looking, letter, notes[0], news)
    elif news:
        _screen_afresh(looking, letter, news)


def _digest(looking: Looking, letter: Letter, news: list[News]) -> None:
    letter.covers = list({table.id for _, table in news})
    nonce = sum(notice.nonce for notice, _ in news)
    threads = {notice.thread for notice, _ in news}
    thread = threads.pop() if len(threads) == 1 else None
    letter.post = Post(looking.digest(news), None, thread, not _rings(looking, news), nonce)


def _note(looking: Looking, letter: Letter, note: News, news: list[News]) -> None:
    (notice, table), others = note, [item for item in news if item is not note]
    row = outbox.screen(looking.db, table.id, notice.chat_id)
    followed = others or (row and _request(row) in (Fresh.IF_BURIED, Fresh.YES))
    if followed and not looking.traits.silent_messages:
        # Two new messages would be two sounds, so the screen that is about to go becomes the note.
        if row and _can_edit(row) and looking.chat.bottom_screen == row.id:
            letter.row, letter.edit, letter.takes_screen = row, row.message, True
        elif others and looking.person:
            _digest(looking, letter, news)
            return
    letter.notices = [notice]
    if page := looking.notice(notice, table):
        silent = not _rings(looking, [note]) or _rings(looking, others)
        letter.post = Post(page, thread=notice.thread, silent=silent, nonce=notice.nonce)


def _screen_afresh(looking: Looking, letter: Letter, news: list[News]) -> None:
    notice, table = min(news, key=lambda item: _SCREENS.index(item.notice.kind))
    if row := outbox.screen(looking.db, table.id, notice.chat_id):
        letter.row, letter.retires = row, row.message
        screen = _fitted(looking, looking.screen(table, row, notice))
        silent = not _rings(looking, news)
        letter.post = Post(screen, None, row.thread, silent, notice.nonce + row.wanted)


def _screen(looking: Looking, letter: Letter, row: ScreenRow) -> None:
    letter.row, table = row, tables.load(looking.db, row.table_id)
    assert table is not None
    if row.is_call:
        _call(looking, letter, table, row)
        return
    screen, traits = _fitted(looking, looking.screen(table, row)), looking.traits
    request, asked = _request(row), row.urgency == Urgency.MOVER
    wants_new = (
        request is Fresh.YES
        or (request is Fresh.IF_SILENT and traits.silent_messages)
        or (request is Fresh.IF_BURIED and looking.chat.bottom_screen != row.id)
        or (_can_edit(row) and bool(row.picture) and not screen.scene and traits.pictures_stay)
    )
    if row.message and not wants_new and digest_of(screen) == row.digest:
        return
    if _can_edit(row) and not wants_new:
        letter.edit = row.message
    elif not (asked or wants_new or _worth_a_message(looking, table)):
        return
    elif not (asked or traits.silent_messages) and _is_night_at(looking, table):
        letter.put_off = Notice(row.chat_id, "board", table.id, thread=row.thread, unasked=True)
        letter.more = True
        return
    else:
        letter.retires = row.message
    if looking.person:
        silent = not asked or table.finished_at is not None
    else:
        # A new lobby is a friend's call to play.
        silent = not asked or table.phase is not Phase.LOBBY or _is_night_at(looking, table)
    letter.post = Post(screen, thread=row.thread, silent=silent, nonce=row.nonce + row.wanted)


def _call(looking: Looking, letter: Letter, table: Table, row: ScreenRow) -> None:
    """It names only those who are still waited for, and goes when nobody is."""
    call = looking.call(table)
    if row.message and call is None:
        letter.retires, letter.takes_screen = row.message, True
    elif call and _can_edit(row) and digest_of(call) != row.digest:
        letter.post, letter.edit = Post(call), row.message


def _request(row: ScreenRow) -> Fresh:
    return Fresh(row.fresh) if row.fresh_for > row.shown else Fresh.NO


def _can_edit(row: ScreenRow) -> bool:
    return row.message is not None and not row.frozen


def _is_night_at(looking: Looking, table: Table) -> bool:
    """Whoever is playing live is awake."""
    return table.pace is Pace.DAYS and looking.morning is not None


def _worth_a_message(looking: Looking, table: Table) -> bool:
    """For a change that nobody asked to see, when an edit will not do."""
    if looking.person is None:
        return table.running or table.phase is Phase.LOBBY
    # Whatever else deserves a message is a notice.
    seat = table.seat_of(looking.person.id)
    watching = seat is not None and table.seats[seat].present
    return watching and table.running and table.pace is Pace.LIVE and not table.alone


def _still_true(looking: Looking, notice: Notice, table: Table) -> bool:
    seat, lobby = table.seat_of(looking.reader.person), table.phase is Phase.LOBBY
    if notice.kind == "invitation":
        return lobby and seat is None
    if looking.person and seat is None:
        return False
    match notice.kind:
        case "turn" | "reminder":
            return seat in table.awaited and table.seats[seat].turn.number == notice.about
        case "joined":
            may_ring = looking.traits.silent_messages or _is_a_call(looking, notice, table)
            return lobby and notice.about in table.people and may_ring
        case "closing":
            return table.closes_at is not None
        case "board":
            row = outbox.screen(looking.db, table.id, notice.chat_id)
            return row is not None and not _can_edit(row) and _worth_a_message(looking, table)
    return True


def _rings(looking: Looking, news: list[News]) -> bool:
    return any(
        _is_a_call(looking, notice, table) and not (notice.unasked and looking.morning)
        for notice, table in news
    )


def _is_a_call(looking: Looking, notice: Notice, table: Table) -> bool:
    me = looking.reader.person
    if notice.kind == "joined":
        return me == table.author
    if notice.kind in ("restored", "back"):
        return table.timed and table.seat_of(me) in table.awaited
    return notice.kind in ("turn", "reminder", "closing", "away", "word", "invitation")


def _fitted(looking: Looking, screen: Screen) -> Screen:
    """The text is the whole story, so the picture gives way to one too long for a caption."""
    if screen.scene and utf16_length(screen.plain) > looking.traits.max_caption:
        return screen._replace(scene=None)
    return screen
