"""One message on its way to a chat, and the record of how that went."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b

from bots.chat.screens.chat_notices import CODEC, OfAdmins, Reply
from bots.messengers.protocol import Post
from bots.messengers.screen import Screen
from storage.chat import chats, in_front, notices, screens, sent_names
from storage.chat.chats import Chat
from storage.chat.notices import NoticeRow
from storage.chat.screens import ScreenRow, Urgency
from storage.chat.sent_names import Sent, Told
from storage.file.database import Db


@dataclass
class Letter:
    chat: Chat
    more: bool  # the chat may be owed something else
    retired: str  # what is left of an old screen that cannot be deleted
    at: float
    post: Post | None = None  # None when there turns out to be nothing to say
    edit: str | None = None  # the message to edit; None for a new one
    retires: str | None = None  # the message to take away afterwards
    cannot_delete: bool = False  # it is too old, and can only be blanked
    row: ScreenRow | None = None  # the screen, as it was before this letter
    takes_screen: bool = False  # the screen's message becomes something else, or goes
    notices: list[NoticeRow] = field(default_factory=list)
    covers: list[int] = field(default_factory=list)  # the tables that it tells of together
    held_until: float | None = None  # its notices must wait
    put_off: NoticeRow | None = None  # what is to come instead, when it may
    calls_to: int | None = None  # the live decision for which it makes a sound
    gathering: bool = False  # news is waiting for more news
    unframed: Screen | None = None  # the post's screen, less what is no reason to edit it
    # For taking a name out of it later.
    told: Sequence[Told] = ()
    named: Sequence[int] = ()
    editable_until: float | None = None
    rewords: str | None = None  # the earlier message that this letter does that for

    @property
    def digest(self) -> str:
        return digest_of(self.unframed or self.post.screen) if self.post else ""

    @property
    def picture(self) -> str:
        scene = self.post.screen.scene if self.post else None
        return digest_of(scene) if scene else ""


def digest_of(shown: object) -> str:
    return blake2b(repr(shown).encode(), digest_size=8).hexdigest()


def mark_delivered(db: Db, letter: Letter, message: str | None) -> None:
    """`message` is the new one, if one was sent."""
    chat, row = chats.get(db, letter.chat.id), letter.row
    if chat is None or chat.address != letter.chat.address:
        return  # it was forgotten meanwhile, or has moved and is owed this again
    if letter.held_until is not None:
        notices.hold(db, letter.notices, letter.held_until)
        return
    notices.drop(db, letter.notices)
    _note_names(db, letter, message or letter.edit)
    if letter.put_off:
        notices.add(db, letter.put_off)
    for table in letter.covers:
        screens.told_elsewhere(db, table, chat.id)
    if row and (message or letter.takes_screen):
        screens.set_message(db, row.id, message, letter.at if message else None)
    if row and message and letter.calls_to is not None:
        screens.set_rang_for(db, row.id, letter.calls_to)
    if row and not (letter.takes_screen and letter.post):
        shown = row._replace(digest=letter.digest, picture=letter.picture) if letter.post else row
        screens.set_shown(db, shown)
    if message or letter.takes_screen:
        chats.set_bottom(db, chat.id, row.id if row and message else None)
    if letter.post:
        _note_what_is_in_front(db, letter, bool(letter.post.screen.buttons), bool(message))


def _note_what_is_in_front(db: Db, letter: Letter, has_buttons: bool, is_new: bool) -> None:
    chat, row, first = letter.chat.id, letter.row, next(iter(letter.notices), None)
    if row and row.circle_id:
        if is_new or row.urgency == Urgency.MOVER:
            in_front.note_notice(db, chat, letter.told[0])
    elif first and isinstance(CODEC.decode(first.kind, first.details), Reply | OfAdmins):
        if has_buttons:
            in_front.note_notice(db, chat, Told(first.kind, first.details, first.table_id))
        elif not is_new:  # a question has been turned into its answer
            in_front.note_notice(db, chat, None)
    elif is_new or (row and row.urgency == Urgency.MOVER):
        table = row.table_id if row else first.table_id if first else None
        in_front.note_tables(db, chat, letter.covers or ([table] if table else []), is_new)


def _note_names(db: Db, letter: Letter, message: str | None) -> None:
    chat = letter.chat.id
    if letter.told or letter.rewords:
        sent_names.drop(db, chat, letter.rewords or letter.edit)
    if letter.retires:
        sent_names.drop(db, chat, letter.retires)
    if message and letter.post and letter.named:
        sent = Sent(letter.told, bool(letter.post.screen.scene), letter.editable_until)
        sent_names.note(db, chat, message, sent, letter.named)


def mark_undeliverable(db: Db, letter: Letter) -> None:
    if letter.rewords:
        sent_names.drop_outdated(db, letter.chat.id)
    notices.drop(db, letter.notices)
    if letter.row:
        screens.stop(db, letter.row.id)
