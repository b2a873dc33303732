"""Gathers what each of the club's pages needs, and has it worded."""

from collections.abc import Sequence

from bots.chat.delivery.recipient import Recipient
from bots.screens import pages, personal, settings
from bots.screens.actions import Page, PageName
from bots.screens.data import ScreenData
from bots.screens.screen import Screen
from engine.company.quiet import NO_QUIET, Hours
from storage import company, tables
from storage.people import Person


def page(to: Recipient, page: Page) -> Screen:
    match page.name:
        case PageName.GREETING:
            return pages.greeting(to.reader)
        case PageName.HELP:
            return pages.help_page(to.reader)
        case PageName.RULES:
            return pages.rules(to.reader, page.game, page.number)
    assert to.person is not None, "a personal page was asked for in a group"
    return _personal(to, to.person, page)


def _personal(to: Recipient, person: Person, page: Page) -> Screen:
    db, reader = to.db, to.reader
    match page.name:
        case PageName.FIND:
            return pages.find(reader)
        case PageName.TABLES | PageName.WHICH_TABLE:
            return _tables(to, person, page)
        case PageName.PROFILE:
            games, partners = company.history(db, person.id), company.partners(db, person.id)
            member = to.member(person.id, authority=True)
            return personal.profile(reader, member, person.has_profile, len(games), len(partners))
        case PageName.PARTNERS:
            return _partners(to, person, page)
        case PageName.HISTORY:
            games = company.history(db, person.id)
            ids, more = personal.one_page(reader, page.name, games, page.number)
            return personal.history(reader, _data(to, ids), more)
        case PageName.SETTINGS:
            return settings.settings_page(reader, _preferences(to, person))
        case PageName.ZONE | PageName.ZONE_SETTING:
            return settings.zone_page(reader, page.number, page.name is PageName.ZONE_SETTING)
        case PageName.FORGET:
            return personal.forget(reader, person.id)
    raise TypeError(f"{page.name} is not a personal page")


def _tables(to: Recipient, person: Person, page: Page) -> Screen:
    which = page.name is PageName.WHICH_TABLE
    mine = [table for table in tables.of_person(to.db, person.id) if table.running or not which]
    mine.sort(key=lambda t: (t.seat_of(person.id) not in t.awaited, not t.running, -t.id))
    ids = [table.id for table in mine] + ([] if which else tables.afterwords(to.db, person.id))
    shown, more = personal.one_page(to.reader, PageName.TABLES, ids, page.number)
    heading = "which-table" if which else "tables-heading"
    return personal.tables(to.reader, _data(to, shown), more, heading)


def _partners(to: Recipient, person: Person, page: Page) -> Screen:
    partners, muted = company.partners(to.db, person.id), company.muted_by(to.db, person.id)
    shown, more = personal.one_page(to.reader, page.name, partners, page.number)
    rows = [
        personal.PartnerRow(p.person, to.member(p.person, True), p.games, p.person in muted)
        for p in shown
    ]
    return personal.partners(to.reader, rows, more)


def _preferences(to: Recipient, person: Person) -> settings.Preferences:
    quiet = to.readers.settings.quiet(person)
    return settings.Preferences(
        to.readers.settings.zone_name(person),
        Hours(quiet.start, quiet.end) if quiet else NO_QUIET,
        person.forced_moves,
        to.reader.pictures if to.readers.pictures else None,
    )


def _data(to: Recipient, ids: Sequence[int]) -> list[ScreenData]:
    return [to.data_for(table) for table in tables.readable(to.db, ids)]
