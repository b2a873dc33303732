"""An admin's pages, and the alarms that they are sent."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bots.chat.screens.actions import Admin, AdminPage, AdminSection, SendAnnouncement
from bots.chat.screens.buttons import button, split_evenly
from bots.chat.screens.data import ChatReader
from bots.host import orders
from bots.messengers.screen import Button, Screen, compose
from bots.wording.text import Line, bold
from bots.wording.translator import Translator
from engine.company.directory import PersonEntry, TableEntry
from engine.company.names import isolated

PAGE_SIZE = 4


class Overview(NamedTuple):
    ills: Sequence[str]
    counts: Mapping[str, float]  # for `admin-figures`
    calls: Sequence[str]
    reports: int
    bans: int
    is_open: bool
    takes_guests: bool | None  # None with no page


class ReportLine(NamedTuple):
    id: int
    at: float
    sender: tuple[int, str] | None
    accused: tuple[int, str] | None
    table: int | None
    text: str


def ill(tr: Translator, kind: str, subject: str, detail: str = "") -> str:
    named = tr(f"ill-{kind}", subject=tr(f"way-{subject}") if subject else "")
    return f"{named} ({detail})" if detail else named


def alarm(tr: Translator, began: Sequence[str], ended: Sequence[str], is_well: bool) -> Screen:
    return compose(
        [
            [bold(tr("alarm-began")), *began] if began else [],
            [bold(tr("alarm-ended")), *ended, tr("admin-well") if is_well else ""] if ended else [],
        ]
    )


def not_an_admin(tr: Translator, account: str) -> Screen:
    return compose([[tr("admin-only", account=account)]])


def announcement(tr: Translator, text: str) -> Screen:
    return compose([[bold(tr("announcement")), text]])


def reports_wait(tr: Translator) -> Screen:
    return compose([[tr("admin-reports-wait")]], [[_opens(tr("admin-read"), AdminSection.REPORTS)]])


def home(reader: ChatReader, figures: Overview) -> Screen:
    tr, guests = reader.tr, figures.takes_guests
    doors = [] if guests is None else [tr("admin-guests", on=guests)]
    switch = [button(tr("admin-guests-switch", on=bool(guests)), orders.TakeGuests(not guests))]
    return compose(
        [
            [[bold(tr("admin-title")), " · ", reader.time(reader.now)]],
            [f"⚠️ {each}" for each in figures.ills] or [tr("admin-well")],
            [tr("admin-figures", **figures.counts), *figures.calls],
            [tr("admin-open", open=figures.is_open), *doors],
            [tr("admin-help")],
        ],
        [
            [_opens(tr("admin-reports", count=figures.reports), AdminSection.REPORTS)],
            [
                _opens(tr("admin-tables"), AdminSection.TABLES),
                _opens(tr("admin-bans", count=figures.bans), AdminSection.BANS),
            ],
            switch if doors else [],
        ],
    )


def listing(
    reader: ChatReader, found: Sequence[TableEntry | PersonEntry], more: list[Button]
) -> Screen:
    tr, lines, keys = reader.tr, list[list[Line]](), list[Button]()
    for each in found:
        if isinstance(each, TableEntry):
            lines.append(_table(reader, each))
            keys.append(_opens(tr("admin-table", number=str(each.id)), AdminSection.TABLE, each.id))
        else:
            lines.append(_person(reader, each))
            keys.append(_opens(_entry_name(reader, each), AdminSection.PERSON, each.id))
    rows = [*split_evenly(keys, 2), [_home(tr), *more]]
    return compose(lines or [[tr("admin-nothing")]], rows)


def table(reader: ChatReader, found: TableEntry, is_asking: bool) -> Screen:
    tr, lines = reader.tr, _table(reader, found)
    if is_asking:
        close = _dangerous(tr("admin-close-yes"), orders.CloseTable(found.id))
        back = _opens(tr("back"), AdminSection.TABLE, found.id)
        return compose([lines, [bold(tr("admin-close-ask"))]], [[close, back]])
    keys = [_opens(_named(reader, *each), AdminSection.PERSON, each[0]) for each in found.people]
    ask = [_opens(tr("admin-close"), AdminSection.ASK_CLOSE, found.id)] * (found.phase != "closed")
    return compose([lines], [*split_evenly(keys, 2), [_home(tr), *ask]])


def person(reader: ChatReader, found: PersonEntry, is_asking: bool) -> Screen:
    tr, lines = reader.tr, _person(reader, found)
    if is_asking:
        ban = _dangerous(tr("admin-ban-yes"), orders.Ban(found.id))
        back = _opens(tr("back"), AdminSection.PERSON, found.id)
        warning = "" if found.ways or found.is_forgotten else tr("admin-ban-guest")
        return compose([lines, [bold(tr("admin-ban-ask")), warning]], [[ban, back]])
    keys = [
        _opens(tr("admin-table", number=str(n)), AdminSection.TABLE, n) for n in found.tables[-4:]
    ]
    if found.is_banned:
        deed = button(tr("admin-unban"), orders.Unban(found.id))
    else:
        deed = _opens(tr("admin-ban"), AdminSection.ASK_BAN, found.id)
    return compose([lines], [*split_evenly(keys, 2), [_home(tr), deed]])


def report(reader: ChatReader, found: ReportLine | None, more: list[Button]) -> Screen:
    tr = reader.tr
    if found is None:
        return compose([[tr("admin-no-reports")]], [[_home(tr)]])
    sender = _named(reader, *found.sender) if found.sender else tr("forgotten-player")
    heading = [f"{reader.date(found.at)} · {tr('admin-from', name=sender)}"]
    text = [isolated(line) or " " for line in found.text.splitlines()]
    about = [each for each in (found.accused, found.sender) if each]
    keys = [_opens(_named(reader, *each), AdminSection.PERSON, each[0]) for each in about]
    if found.accused:
        title = tr("admin-report", name=_named(reader, *found.accused), table=str(found.table))
        text = [f"💬 {line}" for line in text] or [tr("admin-no-lines")]
    else:
        title = tr("admin-feedback")
    done = button(tr("admin-done"), orders.CloseReport(found.id))
    rows = [keys, [done, *more], [_home(tr)]]
    return compose([[bold(title), *heading], text], rows)


def ask_to_announce(
    reader: ChatReader, draft: int, text: str, hearers: Mapping[str, int]
) -> Screen:
    tr = reader.tr
    where = ", ".join(f"{tr(f'way-{name}')} {count}" for name, count in hearers.items())
    ask = [
        tr("admin-announce-ask", chats=where or "0"),
        tr("admin-announce-page") * bool(reader.page),
    ]
    send = _dangerous(tr("admin-announce-yes"), SendAnnouncement(draft))
    return compose([[bold(tr("announcement")), text], ask], [[send, _home(tr)]])


def _table(reader: ChatReader, found: TableEntry) -> list[Line]:
    tr = reader.tr
    title = tr("table-title", game=tr(found.game), name=tr.pick("table-names", found.name))
    state = f"{tr(f'admin-phase-{found.phase}')} · {tr(f'pace-{found.pace}').lower()}"
    return [
        bold(f"#{found.id} {title}"),
        f"{state} · {reader.date(found.touched_at)}",
        ", ".join(_named(reader, *each) for each in found.people),
    ]


def _person(reader: ChatReader, found: PersonEntry) -> list[Line]:
    tr = reader.tr
    nobody = tr("admin-forgotten" if found.is_forgotten else "admin-web-guest")
    return [
        bold(_entry_name(reader, found) + f" · {tr('admin-banned')}" * found.is_banned),
        ", ".join(tr(f"way-{way}") for way in found.ways) or nobody,
        tr("admin-person", tables=len(found.tables), reports=found.reports),
    ]


def _entry_name(reader: ChatReader, found: PersonEntry) -> str:
    name = reader.tr("forgotten-player") if found.is_forgotten else found.name
    return _named(reader, found.id, name)


def _named(reader: ChatReader, person: int, name: str) -> str:
    return f"{reader.name(name)} #{person}"


def _opens(label: str, section: AdminSection, number: int = 0) -> Button:
    return button(label, AdminPage(section, number))


def _home(tr: Translator) -> Button:
    return _opens(tr("admin-home"), AdminSection.HOME)


def _dangerous(label: str, action: Admin) -> Button:
    return button(label, action)._replace(style="danger")
