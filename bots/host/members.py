"""People: coming to the club, their settings, and being forgotten."""

from datetime import date

from bots.host import admission, membership
from bots.host import requests as r
from bots.host.clients import Forgetting, Renamed, SettingsChanged
from bots.host.requests import HostRule, Refused
from bots.host.time_zones import refuse_unknown_zone
from bots.host.transaction import Transaction
from engine.circle import members as circle_members
from engine.company.names import short_name
from engine.company.portraits import PORTRAITS
from engine.game import Refusal
from engine.table import lobby, seats, watching
from engine.table.decide import look_again
from engine.table.refusals import TableRule
from storage import accounts, bans, company, people, tables
from storage.file import removals
from storage.people import Account, Person


def add_guest(tx: Transaction, name: str | None) -> Person:
    return refresh(tx, people.add(tx.db, is_outsider=not tx.settings.is_open), name, None)


def meet(
    tx: Transaction, account: Account, name: str | None, app_language: str | None
) -> tuple[Person, bool]:
    """A messenger's person, and whether the club knew them. Their first account names them."""
    if (person := people.find(tx.db, account)) is None:
        person = refresh(tx, add_guest(tx, name), None, app_language)
        admission.add_account(tx, account, person.id, person.name)
        return people.get(tx.db, person.id), False
    if name is not None:
        accounts.set_label(tx.db, account, short_name(name))
    if (met := _as_told(person, name, app_language)) == person:
        return person, True
    first = accounts.first_messenger(tx.db, person.id)
    if first and first.account != account and person.name:
        return person, True
    people.save(tx.db, person, met)
    return met, True


def refresh(tx: Transaction, old: Person, name: str | None, app_language: str | None) -> Person:
    """The person, with whatever their app now says about them."""
    people.save(tx.db, old, new := _as_told(old, name, app_language))
    return new


def _as_told(old: Person, name: str | None, app_language: str | None) -> Person:
    return old._replace(
        name=old.name if name is None else short_name(name),
        app_language=old.app_language if app_language is None else app_language,
    )


def rename(tx: Transaction, person: int, name: str) -> None:
    if not refresh(tx, people.get(tx.db, person), name, None).name:
        raise Refused(HostRule.NO_NAME)
    reconsider_tables(tx, person)
    membership.reconsider(tx, person)
    tx.announce(Renamed(person))


def set_portrait(tx: Transaction, person: int, portrait: str) -> None:
    if portrait not in PORTRAITS:
        raise Refused(HostRule.UNKNOWN_PORTRAIT)
    old = people.get(tx.db, person)
    people.save(tx.db, old, old._replace(portrait=portrait))
    reconsider_tables(tx, person)
    membership.reconsider(tx, person)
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
            refuse_unknown_zone(zone)
            new = old._replace(zone=zone, zone_asked=True)
        case r.SetQuiet(hours):
            if not all(0 <= hour <= 24 for hour in hours):
                raise Refused(HostRule.NOT_UNDERSTOOD)
            new = old._replace(quiet=hours)
        case r.SetForcedMoves(made_for_them):
            new = old._replace(forced_moves=made_for_them)
        case r.SetPictures(on):
            new = old._replace(pictures=on)
        case r.SetHoliday(None):
            new = old._replace(holidays=old.holidays.ended(tx.now))
        case r.SetHoliday(date() as back_on):
            holidays = old.holidays.until(back_on, tx.now, tx.settings.zone(old))
            if isinstance(holidays, Refusal):
                raise Refused(holidays.rule)
            new = old._replace(holidays=holidays)
    people.save(tx.db, old, new)
    # Reminders may move, and forced moves fall due.
    reconsider_tables(tx, person)
    membership.reconsider(tx, person)
    tx.announce(SettingsChanged(person))


def mute(tx: Transaction, person: int, other: int, muted: bool) -> None:
    if not company.have_played(tx.db, person, other):
        raise Refused(TableRule.STALE)
    company.set_muted(tx.db, person, other, muted)


def leave_every_table(tx: Transaction, person: int) -> None:
    for table in tables.of_person(tx.db, person):
        tx.act(table, person, seats.leave)
    for table in tables.readable(tx.db, tables.naming(tx.db, person)):
        if table.watcher(person):
            table = tx.act(table, person, watching.stop).table
        if person in table.invited:
            tx.act(table, None, lobby.uninvite, person)
    tx.proofs.offers.drop(lambda offer: person in (offer.person, offer.other))


def forget(tx: Transaction, person: int, meant: int, is_news: bool = True) -> None:
    if meant != person:
        raise Refused(TableRule.STALE)
    leave_every_table(tx, person)
    membership.in_each(tx, person, circle_members.erase)
    tx.announce(Forgetting(person, is_news))
    for way in accounts.of_person(tx.db, person):
        bans.mark(tx.db, way.account, person)
    people.forget(tx.db, person)
    removals.note(tx.db, removals.Kind.PERSON, person)
