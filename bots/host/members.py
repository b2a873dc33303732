"""People and chats coming and going, their settings, and being forgotten."""

from bots.host.desk import Desk, Refused
from bots.host.visit import Visit
from bots.messenger import Sender
from bots.screens.settings import QUIET_CHOICES
from bots.screens.words import LANGUAGES
from bots.screens.zones import read_zone
from engine.company.names import short_name
from engine.table import seats
from engine.table.decide import call_again, look_again
from engine.table.step import Fresh, Tell, Urgency
from storage import chats, messengers, outbox, people, tables
from storage.chats import Chat
from storage.people import Person

# How many of their afterwords someone who comes back is told of.
LATEST_AFTERWORDS = 8
_SWITCH = {"on": True, "off": False, "auto": None}


def refresh(desk: Desk, old: Person, sender: Sender) -> Person:
    """The person, with whatever their app now says about them."""
    new = old._replace(
        name=old.name if sender.name is None else short_name(sender.name),
        app_language=old.app_language if sender.language is None else sender.language,
        plain_buttons=old.plain_buttons if sender.plain_buttons is None else sender.plain_buttons,
    )
    people.save(desk.db, old, new)
    return new


def lose_touch(desk: Desk, person: Person) -> None:
    """Their private chat takes no more messages."""
    assert person.chat is not None
    people.save(desk.db, person, person._replace(reachable=False))
    outbox.drop_all(desk.db, person.chat)
    for table in tables.of_person(desk.db, person.id):
        desk.act(table, None, look_again)


def welcome(desk: Desk, person: Person, thread: int | None = None) -> bool:
    """Their private chat has opened. Returns whether there is a table to tell them of."""
    assert person.chat is not None
    people.save(desk.db, person, person._replace(reachable=True))
    outbox.resume_all(desk.db, person.chat)
    desk.owed += outbox.mark_chat(desk.db, person.chat)
    mine = tables.of_person(desk.db, person.id)
    ended = tables.afterwords(desk.db, person.id, alone_too=True)[:LATEST_AFTERWORDS]
    shown = mine or tables.readable(desk.db, ended)
    for table in shown:
        outbox.open_screen(desk.db, table.id, person.chat, thread)
        # They are looking at a table only if there is just the one to look at.
        table = desk.act(table, person.id if len(shown) == 1 else None, look_again)
        desk.tell_about(table, person._replace(reachable=True), Tell(person.id, "back"), False)
    return bool(shown)


def bring_back_boards(desk: Desk, group: int, urgency: Urgency, fresh: Fresh) -> bool:
    boards = tables.of_group(desk.db, group)
    for table in boards:
        desk.show(table.id, group, urgency, fresh, table.thread)
    return bool(boards)


def relocate(desk: Desk, chat: Chat, address: str) -> None:
    if chat.address != address:
        chats.move(desk.db, chat, address)
        chats.set_opened(desk.db, chat.id, desk.now)
        bring_back_boards(desk, chat.id, Urgency.BOARD, Fresh.NO)


def change_bot(desk: Desk, messenger: str) -> None:
    chats.change_bot(desk.db, messenger, desk.house.doors[messenger].traits.shared_group_ids)
    messengers.forget_updates(desk.db, messenger)
    desk.owed += outbox.mark_messenger(desk.db, messenger)
    for table in tables.readable(desk.db, tables.in_play(desk.db)):
        sitting = people.get_all(desk.db, table.people).values()
        if here := [person.id for person in sitting if person.messenger == messenger]:
            desk.act(table, None, call_again, here)


def change_setting(visit: Visit, name: str, value: str) -> None:
    person = visit.person
    if name == "language" and value in LANGUAGES:
        person = person._replace(language=value)
    elif name == "zone":
        if (zone := read_zone(value)) is None:
            raise Refused("unknown-zone")
        person = person._replace(zone=zone, zone_asked=True)
    elif name == "quiet" and (hours := "" if value == "off" else value) in QUIET_CHOICES:
        person = person._replace(quiet=hours)
    elif name == "forced" and value in _SWITCH:
        person = person._replace(forced_moves=_SWITCH[value])
    elif name == "pictures" and value in _SWITCH:
        person = person._replace(pictures=_SWITCH[value])
    else:
        raise Refused
    visit.change(person)
    # Reminders may move, forced moves fall due, and screens change their language.
    for table in tables.of_person(visit.desk.db, visit.me):
        visit.desk.act(table, None, look_again)
        visit.desk.redraw(table.id, visit.chat, Urgency.ONLOOKER)
    visit.desk.owed += outbox.mark_latest(visit.desk.db, visit.chat)
    outbox.reconsider_held(visit.desk.db, visit.chat)


def forget(visit: Visit) -> None:
    desk = visit.desk
    for table in tables.of_person(desk.db, visit.me):
        desk.act(table, visit.me, seats.leave)
    for ended in tables.afterwords(desk.db, visit.me, alone_too=True):
        desk.show_all(ended)
    people.forget(desk.db, visit.me)
    visit.forgotten = True
