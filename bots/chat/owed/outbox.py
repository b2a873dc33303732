"""Notes in a transaction what each chat is owed, and wakes its courier after the commit."""

from collections.abc import Callable
from functools import partial

from bots.chat.screens.chat_notices import CODEC, Notice, Retire
from bots.host.transaction import Transaction
from bots.wording.notices import DealSummary, Missed, MoveMade, TableNews
from storage import in_sight
from storage.chat import notices, screens
from storage.chat.chats import Chat, Location
from storage.chat.notices import UNTIL_THEY_RETURN, NoticeRow
from storage.chat.screens import Owed, Redraw


def row_for(
    chat: int,
    notice: Notice,
    table: int | None = None,
    *,
    thread: int | None = None,
    replaces: str | None = None,
    unasked: bool = False,
    held_until: float | None = None,
) -> NoticeRow:
    # A move made for someone is told them however long their chat stays closed.
    lasting = isinstance(notice, MoveMade | Missed)
    kind, details = CODEC.encode(notice)
    return NoticeRow(chat, kind, details, table, thread, replaces, unasked, lasting, held_until)


class Outbox:
    def __init__(self, tx: Transaction, wake: Callable[[list[Owed]], None]) -> None:
        self.tx, self.db, self._wake = tx, tx.db, wake

    @property
    def origin(self) -> Location | None:
        """Where the request that is being handled came from, if from a chat."""
        caller = self.tx.caller
        return caller.origin if caller and isinstance(caller.origin, Location) else None

    def owe(self, owed: list[Owed]) -> bool:
        if owed:
            self.tx.afterwards.append(partial(self._wake, owed))
        return bool(owed)

    def show(self, table: int, chat: int, reason: Redraw, thread: int | None = None) -> None:
        """A screen stays in the topic in which it was first shown."""
        if not self.redraw(table, chat, reason):
            screens.add(self.db, table, chat, thread)
            self.redraw(table, chat, reason)

    def redraw(self, table: int, chat: int, reason: Redraw) -> bool:
        """Only a screen that the chat has, and that is not stopped. Returns whether it has one."""
        return self.owe(screens.mark(self.db, table, chat, reason))

    def redraw_all(self, table: int) -> None:
        self.owe(screens.mark_table(self.db, table))

    def show_circle(self, circle: int, chat: int, reason: Redraw, thread: int | None) -> None:
        """Its screen follows whoever asks for it into their topic."""
        screens.add_of_circle(self.db, circle, chat)
        moved = screens.move_circle_to_topic(self.db, circle, chat, thread)
        self.owe(screens.mark_circle(self.db, circle, Redraw.ASKED_FOR if moved else reason, chat))

    def add(self, row: NoticeRow) -> None:
        self.owe(notices.add(self.db, row))

    def tell(self, chat: Chat, table: int, news: TableNews, unasked: bool) -> None:
        """In private, unless they can see it on the page."""
        if chat.is_open and chat.person not in in_sight.at_table(self.db, table):
            # The screen changes at once, even if the message that calls them to it has to wait.
            self.show(table, chat.id, Redraw.CHANGED)
            thread = screens.thread_of(self.db, table, chat.id)
            row = row_for(chat.id, news, table, thread=thread, unasked=unasked)
            # Only the summary tells of a deal's last, forced moves, should the chat close first.
            self.add(row._replace(lasting=True) if isinstance(news, DealSummary) else row)
        elif (row := row_for(chat.id, news, table, held_until=UNTIL_THEY_RETURN)).lasting:
            self.add(row)

    def tell_group(self, group: int | None, table: int, news: TableNews, unasked: bool) -> None:
        """A board that was stopped stays so, and its group gets no messages either."""
        if group is not None and self.redraw(table, group, Redraw.BACKGROUND):
            thread = screens.thread_of(self.db, table, group)
            self.add(row_for(group, news, table, thread=thread, unasked=unasked))

    def retire(self, chat: int, message: str) -> None:
        self.add(row_for(chat, Retire(), replaces=message))
