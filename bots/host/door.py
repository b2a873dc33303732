"""The one door for every input. It runs inside the input's transaction."""

from bots.host import commands, members, messages, presses
from bots.host.desk import Desk, Refused
from bots.host.visit import Allowances, Visit
from bots.messenger import Access, Input, Pressed, Relocated, Said
from engine.table.step import Fresh, Urgency
from storage import chats, messengers, outbox, people
from storage.database import undoable
from storage.outbox import Notice

# One act of a person's can reach us as several updates, in any order, within this long.
ONE_ACT_SECONDS = 10
# The greeting of a group that may only have moved waits this long for the news of the move.
MOVE_NEWS_SECONDS = 3


class _PassedBy(Exception):
    """Someone unknown pressed a dead button. They may have just been forgotten: keep nothing."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit


def admit(desk: Desk, messenger: str, update: Input, allowances: Allowances) -> Visit | None:
    """Returns how a person's press or message ended, for the answer to it."""
    if not messengers.note_update(desk.db, messenger, update.id, desk.now):
        return None
    if isinstance(update, Access):
        _access(desk, messenger, update)
    elif isinstance(update, Relocated):
        if chat := chats.find(desk.db, messenger, update.place.address):
            members.relocate(desk, chat, update.address)
    else:
        try:
            with undoable(desk.db):
                return _visit(desk, messenger, update, allowances)
        except _PassedBy as passing:
            return passing.visit
    return None


def _visit(
    desk: Desk, messenger: str, update: Said | Pressed, allowances: Allowances
) -> Visit | None:
    place = update.place
    group = chats.find_or_add(desk.db, messenger, place.address) if place.is_group else None
    if update.sender is None:
        if group and isinstance(update, Said) and update.text:
            command = commands.read_command(update.text) or commands.HELP
            if not commands.answer_group(desk, group.id, place.thread, command):
                refusal = Notice(group.id, "remark", detail="refused-anonymous")
                desk.notify(refusal._replace(thread=place.thread))
        return None
    known = people.find(desk.db, messenger, update.sender.account)
    person = members.refresh(
        desk, known or people.add(desk.db, messenger, update.sender.account), update.sender
    )
    just_arrived = not place.is_group and not person.reachable
    was_awaited = just_arrived and members.welcome(desk, person, place.thread)
    if just_arrived:
        person = people.get(desk.db, person.id)
    visit = Visit(
        desk, messenger, person, group.id if group else person.chat or 0, place, allowances
    )
    if isinstance(update, Pressed):
        visit.message, visit.can_pop_up = update.message, update.ticket is not None
    elif _restarts(visit, update):
        return visit
    if not visit.can_pop_up:
        chats.set_bottom(desk.db, visit.chat, None)
    try:
        with undoable(desk.db):
            if isinstance(update, Pressed):
                presses.handle_press(visit, update.data)
            else:
                messages.handle_message(visit, update, just_arrived, was_awaited)
    except Refused as refused:
        visit.link = ""
        visit.remark(f"refused-{refused.rule}")
        if visit.can_pop_up and not known:
            raise _PassedBy(visit) from None
        if isinstance(update, Pressed):
            presses.refresh_after_refusal(visit, update.data)
    return visit


def _restarts(visit: Visit, said: Said) -> bool:
    """Unblocking the bot sends a /start too, and they have just been shown their tables."""
    if said.place.is_group or said.text != "/start" or said.link:
        return False
    chat = chats.get(visit.desk.db, visit.chat)
    return chat is not None and visit.desk.now - chat.opened_at < ONE_ACT_SECONDS


def _access(desk: Desk, messenger: str, update: Access) -> None:
    address = update.place.address
    if not update.place.is_group:
        # Someone unknown, or forgotten, stays so until they write.
        person = people.find(desk.db, messenger, address)
        if person is None or bool(person.reachable) == update.allowed:
            return
        if not update.allowed:
            members.lose_touch(desk, person)
        elif members.welcome(desk, person):
            chats.set_opened(desk.db, person.chat or 0, desk.now)
    elif update.allowed:
        group = chats.find_or_add(desk.db, messenger, address)
        if update.may_have_moved and desk.now - group.opened_at < ONE_ACT_SECONDS:
            return
        if not members.bring_back_boards(desk, group.id, Urgency.MOVER, Fresh.YES):
            wait = desk.now + MOVE_NEWS_SECONDS if update.may_have_moved else None
            desk.notify(Notice(group.id, "greeting", held_until=wait))
    elif chat := chats.find(desk.db, messenger, address):
        outbox.drop_all(desk.db, chat.id)
