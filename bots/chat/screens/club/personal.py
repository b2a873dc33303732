"""A person's own pages: tables, profile, partners, history and being forgotten."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from bots.chat.screens.actions import GetRecord, Page, PageName, ShowMissed, ShowTable, TurnPage
from bots.chat.screens.buttons import button, opens, paged, pages_of, primary, turns
from bots.chat.screens.club.pages import game_buttons
from bots.chat.screens.data import ChatReader, ScreenData
from bots.chat.screens.deal_actions import NextMistake
from bots.chat.screens.table.review import review_button
from bots.host import requests as r
from bots.messengers.screen import Button, Screen, Style, compose
from bots.wording.reader import Member, shown_name
from bots.wording.table.data import titles_of
from bots.wording.table.status import company_and_score, final_score, standing
from bots.wording.table.summary import DEALS_A_PAGE, missed_lines
from bots.wording.text import Line, bold
from engine.company.names import distinct_labels
from engine.company.words import GAMES_TO_BE_PARTNERS

T = TypeVar("T")

PAGE_SIZE = 4
GAMES_A_PAGE = 3  # each has up to three buttons, and VK takes ten
# Well within a message on either messenger.
RECORD_PART_CHARS = 3500


class PartnerRow(NamedTuple):
    person: int
    member: Member
    games: int
    muted: bool


def one_page(
    reader: ChatReader, page: PageName, items: Sequence[T], number: int, size: int = PAGE_SIZE
) -> tuple[Sequence[T], list[Button]]:
    """Its items, and More if there are others."""
    return paged(reader.tr, pages_of(items, size), number, lambda n: TurnPage(Page(page, n)))


def tables(
    reader: ChatReader, shown: Sequence[ScreenData], more: list[Button], heading: str
) -> Screen:
    tr = reader.tr
    if not shown:
        return compose([[tr("no-tables")]], [game_buttons(tr), more])
    paragraphs: list[list[Line]] = []
    rows = []
    for title, data in zip(titles_of(shown), shown, strict=True):
        paragraphs.append([bold(title), *company_and_score(data), standing(data)])
        style: Style = "primary" if data.table.my_turn else ""
        rows.append([data.button(title, ShowTable)._replace(style=style)])
    as_of: Line = [f"{tr('as-of')} ", reader.time(reader.now)]
    return compose([[tr(heading)], *paragraphs, [as_of]], [*rows, more])


def profile(reader: ChatReader, member: Member, games: int, partners: int) -> Screen:
    tr = reader.tr
    figures = tr("profile-figures", authority=member.authority, games=games, partners=partners)
    links = [
        opens(tr(page), page)
        for page in (PageName.PARTNERS, PageName.HISTORY, PageName.SETTINGS, PageName.ACCOUNTS)
    ]
    own = [
        opens(tr("own-figures-button"), PageName.FIGURES),
        button(tr("practice"), NextMistake()),
    ]
    return compose(
        [
            [bold(f"{reader.name(member.name)} · {tr('profile')}"), figures],
            [tr("authority-about")],
            [tr("profile-about")],
        ],
        [own, links[:2], links[2:]],
    )


def partners(reader: ChatReader, rows: Sequence[PartnerRow], more: list[Button]) -> Screen:
    tr = reader.tr
    if not rows:
        return compose([[tr("no-partners", games=GAMES_TO_BE_PARTNERS)]], [game_buttons(tr)])
    names = distinct_labels([shown_name(tr, row.member.name) for row in rows])
    lines: list[Line] = [bold(tr("partners"))]
    keys = []
    for row, name in zip(rows, names, strict=True):
        lines.append(tr("partner", name=name, games=row.games, authority=row.member.authority))
        unmute = [button(tr("unmute"), r.Mute(row.person, False))] if row.muted else []
        keys.append([button(tr("invite-one", name=name), r.Invite((row.person,))), *unmute])
    company = [row.person for row in rows[:3]]
    everyone = [primary(tr("invite-many", count=len(company)), r.Invite(tuple(company)))]
    return compose([lines], [*keys, [*(everyone if len(company) > 1 else []), *more]])


def history(reader: ChatReader, shown: Sequence[ScreenData], more: list[Button]) -> Screen:
    tr = reader.tr
    if not shown:
        return compose([[tr("no-history")]], [game_buttons(tr)])
    paragraphs: list[list[Line]] = []
    keys = []
    for number, data in enumerate(shown, start=1):
        table = data.table
        assert table.finished_at is not None
        headline = data.story.standings(data).headline
        title = bold(f"{number}. {data.title} · {reader.date(table.finished_at)}")
        paragraphs.append([title, headline, *final_score(data)])
        record = data.button(tr("record-button", number=number), GetRecord, 0)
        missed = data.button(tr("missed-button", number=number), ShowMissed, 0)
        keys.append([*review_button(data, f"{tr('review')} {number}"), record])
        keys[-1] += [missed] if data.missed else []
    return compose([[bold(tr("history"))], *paragraphs], [*keys, more])


def played_for(data: ScreenData, page: int) -> Screen:
    pages = pages_of(missed_lines(data), DEALS_A_PAGE)
    deals, more = paged(data.tr, pages, page, partial(ShowMissed, data.table.id))
    return compose([[bold(data.title), data.tr("missed"), *deals]], [more])


def record_file(data: ScreenData, record: str) -> Screen:
    name = f"{data.table.game.name}-{data.table.id}.json"
    screen = compose([[data.tr("record-about", title=data.title)]])
    return screen._replace(file=(name, f"{record}\n".encode()))


def record_part(data: ScreenData, record: str, part: int) -> Screen:
    """For when a file cannot be sent. Parts count from 1."""
    parts = -(-len(record) // RECORD_PART_CHARS)
    part = min(part, parts)
    text = record[(part - 1) * RECORD_PART_CHARS : part * RECORD_PART_CHARS]
    more = data.button(data.tr("more", page=part, pages=parts), GetRecord, part + 1)
    heading = data.tr("record-part", part=part, parts=parts)
    return compose([[heading], [text]], [[more]] if part < parts else [])


def forget(reader: ChatReader, person: int, backup_days: int) -> Screen:
    tr = reader.tr
    confirm = button(tr("forget-confirm"), r.Forget(person))._replace(style="danger")
    ask = tr("forget-ask", days=backup_days)
    return compose([[ask]], [[confirm, turns(tr("forget-keep"), PageName.PROFILE)]])
