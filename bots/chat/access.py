"""Chats that open, close or move, and a bot that turns out to be another."""

from bots.chat.outbox import Outbox, row_for
from bots.host import members, seating
from bots.messengers.protocol import Access
from bots.screens.actions import Page, PageName
from bots.screens.notices import WelcomeBack, YourTurn
from engine.table.model import Pace
from storage import chats, messengers, notices, screens, tables
from storage.chats import Chat
from storage.screens import Reason

# How many of their afterwords someone who comes back is told of.
LATEST_AFTERWORDS = 8
# One act of a person's can reach us as several updates, in any order, within this long.
ONE_ACT_SECONDS = 10
# The greeting of a group that may only have moved waits this long for the news of the move.
MOVE_NEWS_SECONDS = 3


def handle(outbox: Outbox, messenger: str, update: Access) -> None:
    db, now = outbox.db, outbox.tx.now
    chat = chats.find(db, messenger, update.place.address)
    if not update.allowed:
        if chat:
            close(outbox, chat)
    elif not update.place.is_group:
        # Someone unknown, or forgotten, stays so until they write.
        if chat and not chat.is_open and welcome(outbox, chat):
            chats.set_opened_at(db, chat.id, now)
    elif not (update.may_have_moved and chat and has_just_opened(outbox, chat)):
        group = chats.find_or_add(db, messenger, update.place.address)
        if not bring_back_boards(outbox, group.id, Reason.ASKED_FOR):
            wait = now + MOVE_NEWS_SECONDS if update.may_have_moved else None
            outbox.add(row_for(group.id, Page(PageName.GREETING), held_until=wait))


def has_just_opened(outbox: Outbox, chat: Chat) -> bool:
    return 0 <= outbox.tx.now - chat.opened_at < ONE_ACT_SECONDS


def close(outbox: Outbox, chat: Chat) -> None:
    """Nothing can be written here for now."""
    screens.stop_all(outbox.db, chat.id)
    notices.stop_all(outbox.db, chat.id)
    if chat.person and chat.is_open:
        chats.set_open(outbox.db, chat.id, False)
        members.reconsider_tables(outbox.tx, chat.person)


def welcome(outbox: Outbox, chat: Chat, thread: int | None = None) -> bool:
    """A private chat has opened. Returns whether there is a table to tell its person of."""
    db, person = outbox.db, chat.person
    assert person is not None
    chats.set_open(db, chat.id, True)
    screens.resume_all(db, chat.id)
    outbox.owe(notices.resume_all(db, chat.id) + screens.mark_chat(db, chat.id))
    mine = [table.id for table in tables.of_person(db, person)]
    shown = mine or tables.afterwords(db, person, alone_too=True)[:LATEST_AFTERWORDS]
    for table in shown:
        screens.add(db, table, chat.id, thread)
    members.reconsider_tables(outbox.tx, person, is_there=True)
    for table in shown:
        outbox.tell(chat._replace(is_open=True), table, WelcomeBack(), unasked=False)
    return bool(shown)


def bring_back_boards(outbox: Outbox, group: int, reason: Reason) -> bool:
    boards = tables.of_group(outbox.db, group)
    for table in boards:
        outbox.show(table.id, group, reason)
    return bool(boards)


def relocate(outbox: Outbox, group: Chat, address: str) -> None:
    if group.address == address:
        return
    # Someone may have spoken at the new address before the news of the move arrived.
    twin = chats.find(outbox.db, group.messenger, address)
    chats.move(outbox.db, group.id, address, twin.id if twin else None)
    chats.set_opened_at(outbox.db, group.id, outbox.tx.now)
    if twin:
        seating.merge_groups(outbox.tx, twin.id, into=group.id)
    bring_back_boards(outbox, group.id, Reason.BACKGROUND)


def change_bot(outbox: Outbox, messenger: str, keep_groups: bool) -> None:
    db = outbox.db
    chats.change_bot(db, messenger, keep_groups)
    messengers.forget_updates(db, messenger)
    outbox.owe(screens.mark_messenger(db, messenger))
    for table in tables.readable(db, tables.in_play(db)):
        homes = chats.homes(db, table.people)
        for seat in (table.seats[number] for number in table.awaited):
            if seat.person in homes and (home := homes[seat.person]).messenger == messenger:
                outbox.tell(home, table.id, YourTurn(seat.turn.number), table.pace is Pace.DAYS)
