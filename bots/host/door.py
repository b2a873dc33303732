"""The one door for every input. It runs inside the input's transaction."""

from bots.host import members, messages, presses
from bots.host.desk import Desk, Refused
from bots.host.visit import Visit
from bots.messenger import Access, Input, Pressed, Relocated, Said
from bots.pacing import Allowance
from engine.table.step import Fresh
from storage import chats, messengers, outbox, people
from storage.database import undoable
from storage.outbox import Notice


class _PassedBy(Exception):
    """Someone unknown pressed a dead button. They may have just been forgotten: keep nothing."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit


def admit(desk: Desk, messenger: str, update: Input, wrong_codes: Allowance) -> Visit | None:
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
                return _visit(desk, messenger, update, wrong_codes)
        except _PassedBy as passing:
            return passing.visit
    return None


def _visit(
    desk: Desk, messenger: str, update: Said | Pressed, wrong_codes: Allowance
) -> Visit | None:
    place = update.place
    group = chats.find_or_add(desk.db, messenger, place.address) if place.is_group else None
    if update.sender is None:
        if group:
            desk.notify(Notice(group.id, "remark", detail="refused-anonymous", thread=place.thread))
        return None
    known = people.find(desk.db, messenger, update.sender.account)
    person = members.refresh(
        desk, known or people.add(desk.db, messenger, update.sender.account), update.sender
    )
    just_arrived = not place.is_group and not person.reachable
    was_awaited = just_arrived and members.set_reachable(desk, person, True)
    if just_arrived:
        person = people.get(desk.db, person.id)
    visit = Visit(
        desk, messenger, person, group.id if group else person.chat or 0, place, wrong_codes
    )
    if isinstance(update, Pressed):
        visit.message, visit.can_pop_up = update.message, update.ticket is not None
    if not visit.can_pop_up:
        chats.set_bottom(desk.db, visit.chat, None)
    try:
        with undoable(desk.db):
            if isinstance(update, Pressed):
                presses.handle_press(visit, update.data)
            else:
                messages.handle_message(visit, update, just_arrived, was_awaited)
    except Refused as refusal:
        visit.link = ""
        visit.remark(f"refused-{refusal.rule}")
        if visit.can_pop_up and not known:
            raise _PassedBy(visit) from None
        if isinstance(update, Pressed):
            presses.refresh_after_refusal(visit, update.data)
    return visit


def _access(desk: Desk, messenger: str, update: Access) -> None:
    address = update.place.address
    if not update.place.is_group:
        # Someone unknown, or forgotten, stays so until they write.
        person = people.find(desk.db, messenger, address)
        if person and bool(person.reachable) != update.allowed:
            members.set_reachable(desk, person, update.allowed)
    elif update.allowed:
        group = chats.find_or_add(desk.db, messenger, address)
        if not members.bring_back_boards(desk, group.id, Fresh.YES):
            desk.notify(Notice(group.id, "greeting"))
    elif chat := chats.find(desk.db, messenger, address):
        outbox.drop_all(desk.db, chat.id)
