"""Chats that open, close or move, and a bot that turns out to be another."""

from contextlib import nullcontext

from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.screens.actions import Page, PageName
from bots.host import calling, groups, members
from bots.host.requests import Refused
from bots.messengers.protocol import Access
from bots.wording.notices import WelcomeBack, YourTurn
from engine.table.model import Pace
from engine.table.refusals import TableRule
from storage import circles, tables
from storage.chat import chats, messengers, notices, screens
from storage.chat.chats import Chat
from storage.chat.screens import Redraw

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
        allow(outbox, chat)
    elif not (update.may_have_moved and chat and has_just_opened(outbox, chat)):
        group = chats.find_or_add(db, messenger, update.place.address)
        has_plans = _bring_back_circle(outbox, group.id)
        if not (bring_back_boards(outbox, group.id, Redraw.ASKED_FOR) or has_plans):
            wait = now + MOVE_NEWS_SECONDS if update.may_have_moved else None
            outbox.add(row_for(group.id, Page(PageName.GREETING), held_until=wait))


def allow(outbox: Outbox, chat: Chat | None) -> None:
    """Someone unknown, or forgotten, stays so until they write."""
    if chat and not chat.is_open and welcome(outbox, chat):
        chats.set_opened_at(outbox.db, chat.id, outbox.tx.now)


def choose_home(outbox: Outbox, chat: Chat | None) -> None:
    if chat is None or chat.person is None or not chat.is_open:
        raise Refused(TableRule.STALE)
    if not chat.is_home:
        with calling.rerouting(outbox.tx, chat.person):
            chats.set_home(outbox.db, chat)


def cut_off_or_restore(outbox: Outbox, chat: Chat) -> None:
    """While their home is out of reach, someone who has another way is called by that."""
    assert chat.person is not None
    before = chats.of_people(outbox.db, [chat.person])
    after = [c._replace(is_cut_off=c.is_cut_off != (c.id == chat.id)) for c in before]
    is_calling = any(chats.homes_among(each)[chat.person].id == chat.id for each in (before, after))
    with calling.rerouting(outbox.tx, chat.person) if is_calling else nullcontext():
        chats.set_cut_off(outbox.db, chat.id, not chat.is_cut_off)


def has_just_opened(outbox: Outbox, chat: Chat) -> bool:
    return 0 <= outbox.tx.now - chat.opened_at < ONE_ACT_SECONDS


def close(outbox: Outbox, chat: Chat) -> None:
    """Nothing can be written here for now."""
    screens.stop_all(outbox.db, chat.id)
    notices.stop_all(outbox.db, chat.id)
    if chat.person and chat.is_open:
        was_home = chats.homes(outbox.db, [chat.person])[chat.person].id == chat.id
        with calling.rerouting(outbox.tx, chat.person) if was_home else nullcontext():
            chats.set_open(outbox.db, chat.id, False)


def welcome(outbox: Outbox, chat: Chat, thread: int | None = None) -> bool:
    """A private chat has opened. Returns whether there is a table to tell its person of."""
    db, person = outbox.db, chat.person
    assert person is not None
    chats.set_open(db, chat.id, True)
    screens.resume_all(db, chat.id)
    outbox.owe(notices.resume(db, chat.id) + screens.mark_chat(db, chat.id))
    if chats.homes(db, [person])[person].id != chat.id:
        return False
    mine = [table.id for table in (*tables.watched_by(db, person), *tables.of_person(db, person))]
    shown = mine or tables.afterwords(db, person, alone_too=True)[:LATEST_AFTERWORDS]
    for table in shown:
        screens.add(db, table, chat.id, thread)
    members.reconsider_tables(outbox.tx, person, is_there=True)
    for table in shown:
        outbox.tell(chat._replace(is_open=True), table, WelcomeBack(), unasked=False)
    return bool(shown)


def bring_back_boards(outbox: Outbox, group: int, reason: Redraw) -> bool:
    boards = tables.of_group(outbox.db, group)
    for table in boards:
        outbox.show(table.id, group, reason)
    return bool(boards)


def _bring_back_circle(outbox: Outbox, group: int) -> bool:
    """If it has an evening or a gathering to show."""
    circle = circles.load(outbox.db, circles.of_group(outbox.db, group))
    if circle is None or not (circle.evening or circle.gathering):
        return False
    row = screens.of_circle(outbox.db, circle.id, group)
    outbox.show_circle(circle.id, group, Redraw.ASKED_FOR, row.thread if row else None)
    return True


def relocate(outbox: Outbox, group: Chat, address: str) -> None:
    if group.address == address:
        return
    # Someone may have spoken at the new address before the news of the move arrived.
    twin = chats.find(outbox.db, group.messenger, address)
    if twin:
        groups.merge_twins(outbox.tx, twin.id, into=group.id)
    chats.move(outbox.db, group.id, address, twin.id if twin else None)
    chats.set_opened_at(outbox.db, group.id, outbox.tx.now)
    bring_back_boards(outbox, group.id, Redraw.BACKGROUND)
    _bring_back_circle(outbox, group.id)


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
