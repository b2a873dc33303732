"""A table before its first deal."""

from functools import partial

from bots.chat.screens.actions import MenuName, OpenMenu, PickOption, ShowTable
from bots.chat.screens.buttons import button, paged, pages_of, split_evenly, ticked
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table.links import my_cards
from bots.host import requests as r
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.messengers.traits import invite_links
from bots.wording.reader import COMPUTER
from bots.wording.table.status import arrangements, turn_seconds
from bots.wording.text import Line, Span, bold
from engine.game import Level
from engine.options import Pick, picks
from engine.table.model import Pace
from engine.table.view import LobbyView

_OPTION_ROWS = 3  # with the three below them, as many as VK allows


def lobby_screen(data: ScreenData, lobby: LobbyView) -> Screen:
    table, tr = data.table, data.tr
    heading: list[Line] = [bold(data.title), *arrangements(data)]
    paragraphs = [heading, _who_sits(data, lobby), _notes(data, lobby), invite_lines(data)]
    if lobby.fill_at is not None:
        rows: Rows = [[_start(data), data.button(tr("leave"), r.LeaveLobby)]]
    elif data.menu.name is MenuName.OPTIONS:
        paragraphs, rows = paragraphs[:2], _options(data)
        if table.pace is Pace.DAYS and tr.has(key := f"{table.game.name}-estimate"):
            paragraphs.append([tr(key)])
    elif data.menu.name is MenuName.REMOVE:
        paragraphs, rows = [*paragraphs[:2], [bold(tr("remove-ask"))]], _removals(data, lobby)
    elif data.menu.name is MenuName.CANCEL:
        confirm = data.button(tr("cancel-confirm"), r.Cancel)._replace(style="danger")
        paragraphs = [*paragraphs[:2], [bold(tr("cancel-ask", alone=table.alone))]]
        rows = [[confirm, data.menu_button(tr("cancel-keep"))], _join(data)]
    else:
        rows = _face(data, lobby)
    return compose(paragraphs, rows)


def invite_lines(data: ScreenData) -> list[Line]:
    if data.table.strangers:
        return []
    if not (code := data.table.code):
        return [data.tr("invite-in-private")]
    ways = invite_links(data.reader, data.reader.all_links, code)
    links: list[Line] = [[f"{way}: ", Span(link, "link", link)] for way, link in ways.items()]
    return [data.tr("invite", code=code), *links]


def _who_sits(data: ScreenData, lobby: LobbyView) -> list[Line]:
    tr, lines = data.tr, list[Line]()
    for number, person in enumerate(data.table.people):
        authority = data.members[person].authority
        reputation = f" · {tr('authority', count=authority)}" if authority else ""
        lines.append(f"{number + 1}. {data.names[number]}{reputation}")
    if lobby.club_players:
        level = tr(f"level-{data.table.level}")
        lines.append(COMPUTER + tr("club-players-fill", count=lobby.club_players, level=level))
    for key, people in (("invited", lobby.invited), ("declined", lobby.declined)):
        if people:
            lines.append(tr(key, names=", ".join(map(data.name_of, people))))
    return lines


def _notes(data: ScreenData, lobby: LobbyView) -> list[Line]:
    tr, table = data.tr, data.table
    if lobby.fill_at is not None:
        return [tr("seeking", wait=tr.duration(lobby.fill_at - data.reader.now))]
    if table.seat is not None:
        return [tr("lobby-private" if data.reader.person == lobby.author else "lobby-guest")]
    closed = [number for number, seat in enumerate(table.seats) if seat.person in data.unreached]
    return [
        tr("lobby-group", start_button=data.reader.links.traits.start_button),
        tr("not-in-private", names=data.list_of(closed)) if closed else "",
    ]


def _start(data: ScreenData) -> Button:
    return data.button(data.tr("start"), r.Start)._replace(style="primary")


def _join(data: ScreenData) -> list[Button]:
    if data.reader.person is not None:
        return []
    return [data.button(data.tr("join"), r.Join)._replace(style="success")]


def _face(data: ScreenData, lobby: LobbyView) -> Rows:
    tr = data.tr
    paces = [
        data.button(ticked(tr(f"pace-{pace}"), pace is data.table.pace), r.SetPace, pace)
        for pace in Pace
    ]
    company = [
        data.button(tr(key), r.SetClubPlayers, count)
        for key, count in (
            ("fewer-bots", lobby.club_players - 1),
            ("more-bots", lobby.club_players + 1),
        )
        if count in lobby.club_player_range
    ]
    return [
        [*_join(data), _start(data), *([] if data.table.code else [my_cards(data)])],
        [data.button(tr("keep-open"), r.KeepOpen)] if data.table.closes_at else [],
        [button(tr("continue"), ShowTable(data.unfinished))] if data.unfinished else [],
        paces,
        company,
        [data.menu_button(tr("options"), MenuName.OPTIONS), data.button(tr("leave"), r.LeaveLobby)],
    ]


def _options(data: ScreenData) -> Rows:
    tr, table, levels = data.tr, data.table, list(Level)
    following = levels[(levels.index(table.level) + 1) % len(levels)]
    level = tr("level-button", level=tr(f"level-{table.level}"))
    times = data.reader.timing.turn_choices(table.pace)
    longer = next((seconds for seconds in times if seconds > turn_seconds(data)), times[0])
    time = tr("turn-button", turn=tr.duration(turn_seconds(data)))
    remove = [] if table.alone else [data.menu_button(tr("remove"), MenuName.REMOVE)]
    rows = [
        [data.button(level, r.SetLevel, following), data.button(time, r.SetTurnTime, longer)],
        [*remove, data.menu_button(tr("cancel-table"), MenuName.CANCEL)._replace(style="danger")],
    ]
    room = data.reader.links.traits.max_buttons - sum(map(len, rows))
    own, more = _game_options(data, room - 1)
    last = [*more, data.menu_button(tr("back")), *_join(data), _start(data)]
    return [*own, *rows, last[: room - sum(map(len, own))]]


def _game_options(data: ScreenData, room: int) -> tuple[Rows, list[Button]]:
    """A row for each if they fit, and otherwise a page of them and More."""
    options = picks(data.table.game.declared, data.table.options)
    rows = [part for row in options for part in split_evenly([_pick(data, p) for p in row], 3)]
    keys = [key for row in rows for key in row]
    if len(rows) <= _OPTION_ROWS and len(keys) <= room:
        return rows, []
    pages = pages_of(keys, min(room - 1, 2 * _OPTION_ROWS))
    turn_to = partial(OpenMenu, data.table.id, MenuName.OPTIONS)
    page, more = paged(data.tr, pages, data.menu.page, turn_to)
    return split_evenly(page, 2), more


def _pick(data: ScreenData, pick: Pick) -> Button:
    label = ticked(data.story.option_label(data, pick.option, pick.value), pick.is_on)
    return data.button(label, PickOption, pick.option.name, pick.value)


def _removals(data: ScreenData, lobby: LobbyView) -> Rows:
    others = [person for person in data.table.people if person != (data.menu.about or lobby.author)]
    keys = [data.button(f"✕ {data.name_of(person)}", r.Remove, person) for person in others]
    return [*split_evenly(keys, 2), [data.menu_button(data.tr("back")), *_join(data)]]
