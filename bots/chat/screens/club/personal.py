"""A person's own pages: tables, profile, partners, history and being forgotten."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from bots.chat.screens.actions import GetRecord, PageName, ShowMissed, ShowTable
from bots.chat.screens.club.pages import game_buttons, opens, turns
from bots.chat.screens.data import Member, Reader, ScreenData, titles_of, unmistakable
from bots.chat.screens.table.playing import time_left
from bots.chat.screens.table.review import review_button
from bots.games.screens import SCREENS
from bots.host import requests as r
from bots.messengers.screen import (
    Button,
    Line,
    Screen,
    Style,
    bold,
    button,
    compose,
    packed,
    primary,
)
from engine.company.chronicle import Figures
from engine.company.names import distinct_labels
from engine.company.words import GAMES_TO_BE_PARTNERS
from engine.table.model import Phase

T = TypeVar("T")

PAGE_SIZE = 4
GAMES_A_PAGE = 3  # each has up to three buttons, and VK takes ten
DEALS_A_PAGE = 20
# Well within a message on either messenger.
RECORD_PART_CHARS = 3500


class PartnerRow(NamedTuple):
    person: int
    member: Member
    games: int
    muted: bool


def one_page(
    reader: Reader, page: PageName, items: Sequence[T], number: int, size: int = PAGE_SIZE
) -> tuple[Sequence[T], list[Button]]:
    """Its items, and More if there are others."""
    pages = max(1, -(-len(items) // size))
    number %= pages
    label = reader.tr("more", page=number + 1, pages=pages)
    more = [turns(label, page, (number + 1) % pages)] if pages > 1 else []
    return items[number * size : (number + 1) * size], more


def tables(reader: Reader, shown: Sequence[ScreenData], more: list[Button], heading: str) -> Screen:
    tr = reader.tr
    if not shown:
        return compose([[tr("no-tables")]], [game_buttons(tr)])
    paragraphs: list[list[Line]] = []
    rows = []
    for title, data in zip(titles_of(shown), shown, strict=True):
        paragraphs.append([bold(title), *company_and_score(data), standing(data)])
        style: Style = "primary" if data.table.my_turn else ""
        rows.append([data.button(title, ShowTable)._replace(style=style)])
    as_of: Line = [f"{tr('as-of')} ", reader.time(reader.now)]
    return compose([[tr(heading)], *paragraphs, [as_of]], [*rows, more])


def profile(reader: Reader, member: Member, partners: int, played: Mapping[str, Figures]) -> Screen:
    tr, games = reader.tr, sum(figures.games for figures in played.values())
    figures = tr("profile-figures", authority=member.authority, games=games, partners=partners)
    links = [
        opens(tr(page), page)
        for page in (PageName.PARTNERS, PageName.HISTORY, PageName.SETTINGS, PageName.ACCOUNTS)
    ]
    return compose(
        [
            [bold(f"{reader.name(member.name)} · {tr('profile')}"), figures],
            *(own_figures(reader, game, own) for game, own in played.items() if own.games),
            [tr("authority-about")],
            [tr("profile-about")],
        ],
        [links[:2], links[2:]],
    )


def own_figures(reader: Reader, game: str, own: Figures) -> list[Line]:
    tr = reader.tr
    line = tr(f"{game}-figures", games=own.games, lowest=own.lowest, score=own.score)
    return [line, *(tr(f"{game}-count-{kind}", count=n) for kind, n in sorted(own.moments.items()))]


def partners(reader: Reader, rows: Sequence[PartnerRow], more: list[Button]) -> Screen:
    tr = reader.tr
    if not rows:
        return compose([[tr("no-partners", games=GAMES_TO_BE_PARTNERS)]], [game_buttons(tr)])
    names = distinct_labels([unmistakable(tr, row.member.name) or tr("nameless") for row in rows])
    lines: list[Line] = [bold(tr("partners"))]
    keys = []
    for row, name in zip(rows, names, strict=True):
        lines.append(tr("partner", name=name, games=row.games, authority=row.member.authority))
        unmute = [button(tr("unmute"), r.Mute(row.person, False))] if row.muted else []
        keys.append([button(tr("invite-one", name=name), r.Invite((row.person,))), *unmute])
    company = [row.person for row in rows[:3]]
    everyone = [primary(tr("invite-many", count=len(company)), r.Invite(tuple(company)))]
    return compose([lines], [*keys, [*(everyone if len(company) > 1 else []), *more]])


def history(reader: Reader, shown: Sequence[ScreenData], more: list[Button]) -> Screen:
    tr = reader.tr
    if not shown:
        return compose([[tr("no-history")]], [game_buttons(tr)])
    paragraphs: list[list[Line]] = []
    keys = []
    for number, data in enumerate(shown, start=1):
        table = data.table
        assert table.finished_at is not None
        headline = SCREENS[table.game.name].standings(data).headline
        title = bold(f"{number}. {data.title} · {reader.date(table.finished_at)}")
        paragraphs.append([title, headline, *_final_score(data)])
        record = data.button(tr("record-button", number=number), GetRecord, 0)
        missed = data.button(tr("missed-button", number=number), ShowMissed, 0)
        keys.append([*review_button(data, f"{tr('review')} {number}"), record])
        keys[-1] += [missed] if data.missed else []
    return compose([[bold(tr("history"))], *paragraphs], [*keys, more])


def played_for(data: ScreenData, page: int) -> Screen:
    deals = missed_lines(data)
    pages = max(1, -(-len(deals) // DEALS_A_PAGE))
    page %= pages
    more = data.button(data.tr("more", page=page + 1, pages=pages), ShowMissed, page + 1)
    lines = [bold(data.title), data.tr("missed"), *deals[page * DEALS_A_PAGE :][:DEALS_A_PAGE]]
    return compose([lines], [[more] if pages > 1 else []])


def missed_lines(data: ScreenData) -> list[Line]:
    tr, screens = data.tr, SCREENS[data.table.game.name]
    return [
        tr("in-deal", deal=deal + 1, moment=", ".join(screens.tell_move(tr, m) for m in moves))
        for deal, moves in data.missed.items()
        if moves
    ]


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


def forget(reader: Reader, person: int, backup_days: int) -> Screen:
    tr = reader.tr
    confirm = button(tr("forget-confirm"), r.Forget(person))._replace(style="danger")
    ask = tr("forget-ask", days=backup_days)
    return compose([[ask]], [[confirm, turns(tr("forget-keep"), PageName.PROFILE)]])


def company_and_score(data: ScreenData) -> list[Line]:
    """What tells two tables of one name apart."""
    if data.table.lobby:
        return [data.tr("at-the-table", names=data.list_of(range(len(data.table.seats))))]
    if data.table.finished_at is not None:
        return _final_score(data)
    return [*SCREENS[data.table.game.name].scoreboard(data)]


def _final_score(data: ScreenData) -> list[Line]:
    scores = (f"{name}: {total}" for name, total in data.tally)
    return [*packed(scores, data.tr("losses") if data.table.game.keeps_tally else "")]


def standing(data: ScreenData) -> Line:
    table, tr = data.table, data.tr
    if table.my_turn:
        return [tr("your-turn"), *time_left(data, table.own_deadline)]
    if data.away:
        return tr("standing-away", timed_out=table.timed_out)
    if table.to_move:
        return tr("waiting-for", names=data.list_of(table.awaited or table.to_move))
    return tr("table-closed" if table.phase is Phase.CLOSED else f"standing-{table.phase}")
