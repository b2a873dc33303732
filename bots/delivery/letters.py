"""The next message that a chat is owed, worded from the present state."""

import logging
import sqlite3
from dataclasses import dataclass, field
from hashlib import blake2b

from bots.delivery.looking import Looking
from bots.house import House
from bots.messenger import Post
from bots.screens import notices as table_notices
from bots.screens.screen import Screen, utf16_length
from engine.table.model import Pace, Phase, Table
from engine.table.step import Fresh, Urgency
from storage import chats, outbox, people, tables
from storage.chats import Chat
from storage.database import Db
from storage.outbox import Notice, ScreenRow

log = logging.getLogger(__name__)

# These notices are the table's own screen, sent afresh under this headline.
_HEADLINES = {"turn": "", "result": "", "reminder": "reminder", "word": "word-news"}


@dataclass
class Letter:
    chat: Chat
    post: Post | None = None  # None when there turns out to be nothing to say
    edit: str | None = None  # the message to edit; None for a new one
    row: ScreenRow | None = None  # the screen, as it was before this letter
    notices: list[Notice] = field(default_factory=list)
    more: bool = True  # the chat may be owed something else
    retired: str = ""  # what is left of an old screen that cannot be deleted

    @property
    def digest(self) -> str:
        return _digest(self.post.screen) if self.post else ""

    @property
    def picture(self) -> str:
        scene = self.post.screen.scene if self.post else None
        return _digest(scene) if scene else ""


def next_letter(db: Db, house: House, chat_id: int, pictures: bool) -> Letter | None:
    """Notices go first, so that the table's screen ends up at the bottom."""
    waiting, stale = outbox.notices(db, chat_id), outbox.stale_screens(db, chat_id)
    chat = chats.get(db, chat_id) if waiting or stale else None
    if chat is None:
        return None
    person = people.get(db, chat.person) if chat.person else None
    reader = house.reader(chat.messenger, person)
    looking = Looking(
        db, house, chat, person, reader if pictures else reader._replace(pictures=False)
    )
    letter = Letter(chat, more=len(waiting) + len(stale) > 1)
    try:
        if waiting:
            _word_notice(looking, letter, waiting)
        else:
            letter.row = stale[0]
            _word_screen(looking, letter, stale[0])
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


def mark_delivered(db: Db, letter: Letter, message: str | None) -> None:
    """`message` is the new one, if one was sent."""
    outbox.drop_notices(db, letter.notices)
    if row := letter.row:
        if letter.post:
            row = row._replace(
                message=message or row.message, digest=letter.digest, picture=letter.picture
            )
        outbox.set_shown(db, row)
    if message:
        chats.set_bottom(db, letter.chat.id, row.id if row else None)


def mark_undeliverable(db: Db, letter: Letter) -> None:
    outbox.drop_notices(db, letter.notices)
    if letter.row:
        outbox.stop(db, letter.row.table_id, letter.chat.id)


def _word_notice(looking: Looking, letter: Letter, waiting: list[Notice]) -> None:
    db, notice, person = looking.db, waiting[0], looking.person
    letter.notices = [notice]
    table = tables.load(db, notice.table_id) if notice.table_id else None
    silent = bool(notice.unasked and _is_quiet(looking))
    if table and notice.kind in _HEADLINES:
        if person and not _still_true(notice, table, person.id):
            return
        if notice.kind == "reminder" and len(due := _reminders(looking, letter, waiting)) > 1:
            merged = table_notices.reminders([looking.sight(table) for table in due])
            letter.post = Post(merged, silent=silent, nonce=notice.nonce)
        elif row := outbox.screen(db, table.id, letter.chat.id):
            screen = _fitted(looking, looking.screen(table, row, _HEADLINES[notice.kind]))
            letter.row, letter.retired = row, looking.reader.words("retired")
            letter.post = Post(screen, None, notice.thread, silent, notice.nonce + row.wanted)
    elif page := looking.notice(notice, table):
        # A summary by days is no call to move, and one that is will follow with its own sound.
        silent |= bool(person and notice.kind == "summary")
        letter.post = Post(page, thread=notice.thread, silent=silent, nonce=notice.nonce)
        letter.edit = notice.replaces


def _word_screen(looking: Looking, letter: Letter, row: ScreenRow) -> None:
    table = tables.load(looking.db, row.table_id)
    assert table is not None
    traits, in_group = looking.reader.door.traits, looking.person is None
    screen = _fitted(looking, looking.screen(table, row))
    asked = Fresh(row.fresh) if row.fresh_for > row.shown else Fresh.NO
    fresh = (
        row.message is None
        or asked is Fresh.YES
        or (asked is Fresh.IF_SILENT and traits.silent_messages)
        or (asked is Fresh.IF_BURIED and letter.chat.bottom_screen != row.id)
        or (bool(row.picture) and screen.scene is None and traits.pictures_stay)
    )
    unasked = row.urgency != Urgency.MOVER and not in_group
    if not fresh and _digest(screen) == row.digest:
        return
    if fresh and row.urgency != Urgency.MOVER and not _worth_a_message(looking, table, row):
        return
    letter.edit, letter.retired = None if fresh else row.message, looking.reader.words("retired")
    thread = table.thread if in_group else None
    letter.post = Post(screen, thread=thread, silent=unasked, nonce=row.nonce + row.wanted)


def _worth_a_message(looking: Looking, table: Table, row: ScreenRow) -> bool:
    """For a change that nobody asked to see, when an edit will not do."""
    if table.phase is Phase.CLOSED and row.message is None:
        return False
    if looking.person is None or looking.reader.door.traits.silent_messages:
        return True
    # It would make a sound, and whatever deserves one is a notice, unless play is going on now.
    seat = table.seat_of(looking.person.id)
    watching = seat is not None and table.seats[seat].present
    return watching and table.running and table.pace is Pace.LIVE and not table.alone


def _still_true(notice: Notice, table: Table, person: int) -> bool:
    seat = table.seat_of(person)
    if seat is None:
        return False
    if notice.kind in ("turn", "reminder"):
        return seat in table.awaited and table.seats[seat].turn.number == notice.about
    return True


def _reminders(looking: Looking, letter: Letter, waiting: list[Notice]) -> list[Table]:
    """Take all the chat's reminders into the letter, and return the tables that still wait."""
    assert looking.person is not None
    letter.notices = [notice for notice in waiting if notice.kind == "reminder"]
    due = {
        table.id: table
        for notice in letter.notices
        for table in tables.readable(looking.db, [notice.table_id or 0])
        if _still_true(notice, table, looking.person.id)
    }
    return list(due.values())


def _is_quiet(looking: Looking) -> bool:
    return bool(looking.person and looking.house.quiet_until(looking.person, looking.reader.now))


def _fitted(looking: Looking, screen: Screen) -> Screen:
    """The text is the whole story, so the picture gives way to one too long for a caption."""
    if screen.scene and utf16_length(screen.plain) > looking.reader.door.traits.max_caption:
        return screen._replace(scene=None)
    return screen


def _digest(shown: object) -> str:
    return blake2b(repr(shown).encode(), digest_size=8).hexdigest()
