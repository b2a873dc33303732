"""Coming into a circle, and going from one."""

from collections.abc import Callable
from contextlib import suppress

from bots.host import codes
from bots.host.requests import Caller, HostRule, Refused
from bots.host.transaction import Transaction
from engine.circle import members
from engine.circle.decide import look_again
from engine.circle.model import Circle
from engine.circle.refusals import CircleRule
from engine.circle.step import CircleStep
from engine.games import GAMES
from engine.table import lobby, seats, watching
from engine.table.model import Phase
from storage import circles, entrance, people, tables
from storage.file import partings
from storage.file.partings import Parting


def found(tx: Transaction, person: int, name: str | None, game: str, friends: list[int]) -> int:
    circle = circles.add(tx.db, unused_code(tx), game)
    tx.act_in(circle, person, members.found, name, friends)
    return circle


def of_group(tx: Transaction, group: int) -> int:
    """A group is a circle already, though its rows wait until someone acts in it."""
    if (circle := circles.of_group(tx.db, group)) is None:
        circle = circles.add(tx.db, unused_code(tx), next(iter(GAMES)))
        circles.set_group(tx.db, group, circle)
    return circle


def by_code(tx: Transaction, caller: Caller, text: str) -> Circle:
    """A member's old link still leads there."""
    who, now = caller.limited_as or caller.person, tx.clock.steady()
    if not tx.wrong_codes.has(who, now):
        raise Refused(HostRule.TOO_MANY_CODES)
    if (link := circles.by_code(tx.db, codes.read_circle_code(text) or "")) is None:
        tx.wrong_codes.spend(who, now)
        raise Refused(CircleRule.NO_CIRCLE)
    circle = tx.circle(link.circle)
    if rule := why_shut_out(circle, link, caller.person):
        raise Refused(rule)
    return circle


def why_shut_out(circle: Circle, link: circles.CircleCode, person: int | None) -> CircleRule | None:
    """Of someone who comes by this link, to look at its name or to join."""
    if person in circle.removed:
        return CircleRule.REMOVED
    return None if link.admits or circle.membership(person) else CircleRule.LINK_RENEWED


def admit(tx: Transaction, circle: int, person: int) -> None:
    """In a closed club, a circle's member is the club's too."""
    if tx.circle(circle).membership(person) is None:
        tx.act_in(circle, person, members.admit, person)
        entrance.set_outsider(tx.db, person, False)


def is_in_its_group(tx: Transaction, caller: Caller, circle: int | None) -> bool:
    return bool(circle and caller.group and circles.of_group(tx.db, caller.group.id) == circle)


def come_to_table(tx: Transaction, caller: Caller, circle_id: int | None) -> None:
    """A circle with no room for them must not keep anyone in its group from playing."""
    if (circle := circles.load(tx.db, circle_id)) is None:
        return
    if caller.person in circle.removed:
        raise Refused(CircleRule.REMOVED)
    if is_in_its_group(tx, caller, circle.id):
        with suppress(Refused):
            admit(tx, circle.id, caller.person)


def leave(tx: Transaction, circle: int, person: int) -> None:
    tx.act_in(circle, person, members.leave)
    partings.note(tx.db, Parting(circle, person, is_removed=False))


def remove(tx: Transaction, circle: int, keeper: int, person: int) -> None:
    tx.act_in(circle, keeper, members.remove, person, unused_code(tx))
    turn_out(tx, circle, person)


def let_back(tx: Transaction, circle: int, keeper: int, person: int) -> None:
    tx.act_in(circle, keeper, members.let_back, person)
    partings.note(tx.db, Parting(circle, person, is_removed=False))


def part_again(tx: Transaction) -> None:
    """From whoever has left or been removed since the database was backed up."""
    partings.catch_up(tx.db)
    for circle_id, person, is_removed in partings.undone(tx.db):
        if (circle := circles.load(tx.db, circle_id)) is None or person in circle.removed:
            continue
        if not is_removed:
            tx.act_in(circle_id, None, members.drop, person)
        elif people.is_known(tx.db, person):
            tx.act_in(circle_id, None, members.shut_out, person, unused_code(tx))
            turn_out(tx, circle_id, person)
        else:  # they came after the backup, and still have the link
            tx.act_in(circle_id, None, members.shut_out, None, unused_code(tx))
            partings.take_back(tx.db, circle_id, person)


def in_each(tx: Transaction, person: int, action: Callable[[CircleStep, int], None]) -> None:
    for circle in circles.readable(tx.db, circles.naming(tx.db, person)):
        tx.act_in(circle.id, None, action, person)


def reconsider(tx: Transaction, person: int) -> None:
    """Their name, portrait or settings have changed."""
    in_each(tx, person, lambda step, _: look_again(step))


def unused_code(tx: Transaction) -> str:
    while circles.by_code(tx.db, code := codes.new_circle_code()):
        pass
    return code


def turn_out(tx: Transaction, circle: int, person: int) -> None:
    """They finish any game that they are playing, for the others' sake."""
    for table in tables.of_circle(tx.db, circle, afterwords_too=True):
        if table.watcher(person):
            table = tx.act(table, person, watching.stop).table
        elif table.phase is Phase.LOBBY and person in table.people:
            table = tx.act(table, person, seats.leave).table
        if person in table.invited:
            tx.act(table, None, lobby.uninvite, person)
