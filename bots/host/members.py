"""People: coming to the club, their settings, and being forgotten."""

from bots.host import requests as r
from bots.host.clients import Forgetting, ProfileOffered, Renamed, SettingsChanged
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from bots.host.zones import zone_named
from engine.company.names import short_name
from engine.table import lobby, seats
from engine.table.decide import look_again
from engine.table.refusals import TableRule
from storage import company, housekeeping, people, tables
from storage.people import Account, Person


def add_guest(tx: Transaction, name: str | None, account: Account | None = None) -> Person:
    return refresh(tx, people.add(tx.db, account), name, None)


def refresh(tx: Transaction, old: Person, name: str | None, app_language: str | None) -> Person:
    """The person, with whatever their app now says about them."""
    new = old._replace(
        name=old.name if name is None else short_name(name),
        app_language=old.app_language if app_language is None else app_language,
    )
    people.save(tx.db, old, new)
    return new


def rename(tx: Transaction, person: int, name: str) -> None:
    if not refresh(tx, people.get(tx.db, person), name, None).name:
        raise Refused(HostRule.NO_NAME)
    reconsider_tables(tx, person)
    tx.announce(Renamed(person))


def reconsider_tables(tx: Transaction, person: int, is_there: bool = False) -> None:
    """Their settings have changed, or whether they can be called.

    Someone who `is_there` counts as looking at their table, if they have just the one.
    """
    mine = tables.of_person(tx.db, person)
    for table in mine:
        tx.act(table, person if is_there and len(mine) == 1 else None, look_again)


def change_setting(tx: Transaction, person: int, setting: r.Setting) -> None:
    old = people.get(tx.db, person)
    match setting:
        case r.SetLanguage(language):
            new = old._replace(language=language)
        case r.SetZone(zone):
            try:
                zone_named(zone)
            except (LookupError, ValueError, OSError):
                raise Refused(HostRule.UNKNOWN_ZONE) from None
            new = old._replace(zone=zone, zone_asked=True)
        case r.SetQuiet(hours):
            if not all(0 <= hour <= 24 for hour in hours):
                raise Refused(HostRule.NOT_UNDERSTOOD)
            new = old._replace(quiet=hours)
        case r.SetForcedMoves(made_for_them):
            new = old._replace(forced_moves=made_for_them)
        case r.SetPictures(on):
            new = old._replace(pictures=on)
    people.save(tx.db, old, new)
    # Reminders may move, and forced moves fall due.
    reconsider_tables(tx, person)
    tx.announce(SettingsChanged(person))


def make_profile(tx: Transaction, person: int) -> None:
    old = people.get(tx.db, person)
    people.save(tx.db, old, old._replace(has_profile=True))


def offer_profiles(tx: Transaction) -> None:
    for person in housekeeping.offer_profiles(tx.db, tx.now):
        tx.announce(ProfileOffered(person))


def mute(tx: Transaction, person: int, other: int, muted: bool) -> None:
    if not company.have_played(tx.db, person, other):
        raise Refused(TableRule.STALE)
    company.set_muted(tx.db, person, other, muted)


def forget(tx: Transaction, person: int, meant: int) -> None:
    if meant != person:
        raise Refused(TableRule.STALE)
    for table in tables.of_person(tx.db, person):
        tx.act(table, person, seats.leave)
    for table in tables.readable(tx.db, tables.naming(tx.db, person)):
        if person in table.invited:
            tx.act(table, None, lobby.uninvite, person)
    tx.announce(Forgetting(person))
    people.forget(tx.db, person)
