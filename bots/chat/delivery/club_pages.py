"""Gathers what each of the club's pages needs, and has it worded."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.delivery import circle_messages
from bots.chat.delivery.recipient import Recipient
from bots.chat.delivery.table_messages import missed_deals
from bots.chat.screens.actions import Page, PageName
from bots.chat.screens.club import holiday, pages, personal, rules, settings
from bots.chat.screens.club.accounts import WayRow, accounts_page, ask_to_remove
from bots.chat.screens.club.figures import figures_page
from bots.chat.screens.data import ScreenData
from bots.messengers.screen import Screen
from engine.games import GAMES
from engine.options import house_rules
from engine.quiet import NO_QUIET, Hours
from engine.table.model import Table
from storage import accounts, circles, company, figures, sessions, tables
from storage.chat import chats
from storage.people import Person


def page(to: Recipient, page: Page) -> Screen:
    match page.name:
        case PageName.GREETING:
            return pages.greeting(to.reader)
        case PageName.HELP:
            return pages.help_page(to.reader)
        case PageName.LESSONS:
            return pages.lessons(to.reader.tr)
        case PageName.RULES:
            return _rules(to, page)
        case PageName.CHRONICLE:
            return circle_messages.groups_chronicle(to, page.number)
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
            member, partners = to.member(person.id), len(company.partners(db, person.id))
            return personal.profile(reader, member, company.games_played(db, person.id), partners)
        case PageName.FIGURES:
            return figures_page(reader, figures.of_person(db, person.id), page.game)
        case PageName.PARTNERS:
            return _partners(to, person, page)
        case PageName.HISTORY:
            return _history(to, person, page)
        case PageName.SETTINGS:
            return settings.settings_page(reader, _preferences(to, person))
        case PageName.ZONE | PageName.ZONE_SETTING:
            return settings.zone_page(reader, page.number, page.name is PageName.ZONE_SETTING)
        case PageName.ZONE_SAVED:
            return settings.zone_saved(reader, to.readers.settings.zone_name(person))
        case PageName.HOLIDAY | PageName.HOLIDAY_DATES:
            return holiday.holiday_page(reader, person.holidays, page)
        case PageName.FORGET:
            return personal.forget(reader, person.id, to.readers.settings.backup_days)
        case PageName.ACCOUNTS | PageName.REMOVE_ACCOUNT:
            return _accounts(to, person, page)
    raise TypeError(f"{page.name} is not a personal page")


def _history(to: Recipient, person: Person, page: Page) -> Screen:
    games = company.history(to.db, person.id)
    ids, more = personal.one_page(to.reader, page.name, games, page.number, personal.GAMES_A_PAGE)
    shown = [
        replace(to.data_for(table), missed=missed_deals(to, table))
        for table in tables.readable(to.db, ids)
    ]
    return personal.history(to.reader, shown, more)


def _accounts(to: Recipient, person: Person, page: Page) -> Screen:
    private = chats.by_account(to.db, person.id)
    ways = []
    for way in accounts.of_person(to.db, person.id):
        chat = private.get(way.account)
        is_here, is_home = chat == to.chat, chat.is_home if chat and chat.is_open else None
        takes_mail = bool(way.stop_key) if way.provider == accounts.EMAIL else None
        ways.append(WayRow(way.id, way.provider, way.label, is_here, is_home, takes_mail))
        if page == Page(PageName.REMOVE_ACCOUNT, way.id):
            return ask_to_remove(to.reader, ways[-1])
    return accounts_page(to.reader, ways, len(sessions.of_person(to.db, person.id, to.reader.now)))


def _rules(to: Recipient, page: Page) -> Screen:
    """Of the table that is named, or else as the reader's tables play the game."""
    tr = to.reader.tr
    if page.game is None or page.game not in GAMES:
        return rules.which_game(tr)
    for table in tables.readable(to.db, [page.table] if page.table else []):
        if to.person.id in table.named if to.person else table.group == to.chat.id:
            return rules.of_table(to.data_for(table), page.number)
    own = [table for table in _playing(to) if table.game_name == page.game]
    ways = [house_rules(table.game.declared, table.options) for table in own]
    if page.table == rules.NO_TABLE or not any(ways):
        return rules.standard(tr, page.game, page)
    if all(way == ways[0] for way in ways):
        return rules.of_table(to.data_for(own[0]), page.number)
    return rules.which_table(tr, page, [*map(to.data_for, own[: rules.MOST_TABLES])])


def _playing(to: Recipient) -> list[Table]:
    """The latest first."""
    here = (
        tables.of_person(to.db, to.person.id) if to.person else tables.of_group(to.db, to.chat.id)
    )
    here += tables.watched_by(to.db, to.person.id) if to.person else []
    return sorted(here, key=lambda table: -table.touched_at)


def _tables(to: Recipient, person: Person, page: Page) -> Screen:
    which = page.name is PageName.WHICH_TABLE
    mine = [table for table in tables.of_person(to.db, person.id) if table.running or not which]
    mine.sort(key=lambda t: (t.seat_of(person.id) not in t.awaited, not t.running, -t.id))
    mine += [] if which else tables.watched_by(to.db, person.id)
    ids = [table.id for table in mine] + ([] if which else tables.afterwords(to.db, person.id))
    shown, more = personal.one_page(to.reader, PageName.TABLES, ids, page.number)
    heading = "which-table" if which else "tables-heading"
    if circles.of_person(to.db, person.id) and not which:
        more = [pages.circle_button(to.reader.tr), *more]
    return personal.tables(to.reader, _data(to, shown), more, heading)


def _partners(to: Recipient, person: Person, page: Page) -> Screen:
    partners, muted = company.partners(to.db, person.id), company.muted_by(to.db, person.id)
    shown, more = personal.one_page(to.reader, page.name, partners, page.number)
    rows = [
        personal.PartnerRow(p.person, to.member(p.person), p.games, p.person in muted)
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
        person.holidays,
    )


def _data(to: Recipient, ids: Sequence[int]) -> list[ScreenData]:
    return [to.data_for(table) for table in tables.readable(to.db, ids)]
