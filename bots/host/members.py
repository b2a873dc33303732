"""People and chats coming and going, their settings, and being forgotten."""

from bots.host.desk import Desk, Refused
from bots.host.visit import Visit
from bots.messenger import Sender
from bots.screens.settings import QUIET_CHOICES
from bots.screens.words import LANGUAGES
from bots.screens.zones import read_zone
from engine.company.names import short_name
from engine.table import seats
from engine.table.decide import look_again
from engine.table.model import Phase
from engine.table.step import Fresh, Urgency
from storage import chats, outbox, people, tables
from storage.chats import Chat
from storage.people import Person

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


def set_reachable(desk: Desk, person: Person, reachable: bool) -> bool:
    """Returns whether any table was waiting for this chat to open."""
    assert person.chat is not None
    people.save(desk.db, person, person._replace(reachable=reachable))
    if not reachable:
        outbox.drop_all(desk.db, person.chat)
    mine = tables.of_person(desk.db, person.id)
    for table in mine:
        desk.act(table, person.id if reachable else None, look_again)
        if reachable:
            desk.show(table.id, person.chat, Urgency.MOVER, Fresh.IF_BURIED)
    return bool(mine)


def bring_back_boards(desk: Desk, group: int, fresh: Fresh) -> bool:
    boards = [
        table for table in tables.of_group(desk.db, group) if table.phase is not Phase.AFTERWORD
    ]
    for table in boards:
        desk.show(table.id, group, Urgency.BOARD, fresh)
    return bool(boards)


def relocate(desk: Desk, chat: Chat, address: str) -> None:
    if chat.address != address:
        chats.move(desk.db, chat, address)
        bring_back_boards(desk, chat.id, Fresh.NO)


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


def forget(visit: Visit) -> None:
    desk = visit.desk
    for table in tables.of_person(desk.db, visit.me):
        if table.phase is Phase.AFTERWORD:
            desk.show_all(table.id)
        else:
            desk.act(table, visit.me, seats.leave)
    people.forget(desk.db, visit.me)
    visit.forgotten = True
