"""Gathers what each of the admins' messages needs, and has it worded."""

from collections.abc import Sequence

from bots.chat.delivery.recipient import Recipient
from bots.chat.screens import chat_notices as c
from bots.chat.screens.actions import AdminPage, AdminSection
from bots.chat.screens.buttons import paged, pages_of
from bots.chat.screens.club import admin, pages
from bots.chat.screens.club.admin import PAGE_SIZE, ReportLine
from bots.host import codes
from bots.messengers import registry
from bots.messengers.screen import Screen
from engine.company.directory import PersonEntry, TableEntry
from storage import announcements, bans, directory, entrance, health, reports
from storage.chat import drafts
from storage.people import Account


def message(to: Recipient, notice: c.OfAdmins) -> Screen | None:
    tr = to.reader.tr
    if isinstance(notice, c.AnnouncementDue):
        text = announcements.text_of(to.db, notice.number)
        return admin.announcement(tr, text) if text else None
    if Account(to.chat.messenger, to.chat.address) not in to.readers.settings.admins:
        return None  # the configuration has changed since
    if isinstance(notice, c.ReportsWait):
        return admin.reports_wait(tr) if reports.count_waiting(to.db) else None
    return _page(to, notice)


def _page(to: Recipient, page: AdminPage) -> Screen:
    db, reader = to.db, to.reader
    match page.section:
        case AdminSection.HOME:
            return admin.home(reader, _figures(to))
        case AdminSection.REPORTS:
            return _report(to, page)
        case AdminSection.TABLES:
            return _listing(to, page, directory.open_tables(db), [])
        case AdminSection.BANS:
            return _listing(to, page, [], bans.everyone(db))
        case AdminSection.TABLE | AdminSection.ASK_CLOSE if table := _table(to, page.number):
            return admin.table(reader, table, page.section is AdminSection.ASK_CLOSE)
        case AdminSection.PERSON | AdminSection.ASK_BAN if person := _person(to, page.number):
            return admin.person(reader, person, page.section is AdminSection.ASK_BAN)
        case AdminSection.FOUND | AdminSection.ASK_ANNOUNCE:
            return _from_draft(to, page)
    return _listing(to, page, [], [])


def _table(to: Recipient, number: int) -> TableEntry | None:
    if table := directory.table(to.db, number):
        to.names |= dict(table.people)
    return table


def _person(to: Recipient, number: int) -> PersonEntry | None:
    if person := directory.person(to.db, number):
        to.names[person.id] = person.name
    return person


def _from_draft(to: Recipient, page: AdminPage) -> Screen:
    if (text := drafts.get(to.db, to.chat.id, page.number)) is None:
        return pages.remark(to.reader.tr, c.ChatRule.DRAFT_GONE)
    if page.section is AdminSection.ASK_ANNOUNCE:
        return admin.ask_to_announce(to.reader, page.number, text, announcements.hearers(to.db))
    return _listing(to, page, *directory.find(to.db, text, codes.read_code(text)))


def _listing(
    to: Recipient, page: AdminPage, tables: Sequence[int], persons: Sequence[int]
) -> Screen:
    look_ups = [*((_table, n) for n in tables), *((_person, n) for n in persons)]
    shown, more = paged(to.reader.tr, pages_of(look_ups, PAGE_SIZE), page.page, page.turned)
    found = [entry for look_up, number in shown if (entry := look_up(to, number))]
    return admin.listing(to.reader, found, more)


def _report(to: Recipient, page: AdminPage) -> Screen:
    places = range(max(1, reports.count_waiting(to.db)))
    place, more = paged(to.reader.tr, places, page.page, page.turned)
    for each in reports.waiting(to.db, 1, place):
        sender = (each.sender, to.member(each.sender).name) if each.sender else None
        accused = (each.accused, each.name) if each.accused else None
        line = ReportLine(each.id, each.at, sender, accused, each.table_id, each.text)
        return admin.report(to.reader, line, more)
    return admin.report(to.reader, None, more)


def _figures(to: Recipient) -> admin.Overview:
    db, tr, now = to.db, to.reader.tr, to.reader.now
    counts, names = health.counts(db), [n for n in registry.NAMES if n in to.readers.links]
    calls = {name: health.of_messenger(db, name, now).calls for name in names}
    return admin.Overview(
        [admin.ill(tr, ill.kind, ill.subject, ill.detail) for ill in health.ills(db)],
        {
            "tables": counts.open_tables,
            "circles": counts.circles,
            "people": counts.people,
            **health.activity(db, now)._asdict(),
        },
        [tr("admin-calls", name=tr(f"way-{name}"), count=count) for name, count in calls.items()],
        reports.count_waiting(db),
        len(bans.everyone(db)),
        to.readers.settings.is_open,
        entrance.takes_guests(db) if to.reader.page else None,
    )
