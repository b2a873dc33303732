"""A table before its first deal."""

from bots.chat.screens import house_rules
from bots.chat.screens.actions import MenuName, OpenMenu, ShowTable
from bots.chat.screens.buttons import button, split_evenly
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table.company import call_button, circle_line
from bots.chat.screens.table.invite import other_links, short_invite
from bots.chat.screens.table.links import my_cards, open_table
from bots.chat.screens.table.menu import stop_watching, talk_menu
from bots.chat.screens.table.options import every_house_rule, every_option, menu_page
from bots.chat.screens.table.watching import next_button
from bots.host import requests as r
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.wording.reader import COMPUTER
from bots.wording.table.absences import holidays_at
from bots.wording.table.status import arrangements
from bots.wording.table.talk import recent_talk
from bots.wording.table.watchers import own_place, who_watches
from bots.wording.text import Line, bold
from engine.table.offers import Offer
from engine.table.view import LobbyView


def lobby_screen(data: ScreenData, lobby: LobbyView) -> Screen:
    tr, about = data.tr, _about(data, lobby)
    if lobby.fill_at is not None:
        seeking = tr("seeking", wait=tr.duration(lobby.fill_at - data.reader.now))
        return compose([*about, [seeking]], [[_start(data), _leave(data)], open_table(data)])
    if data.is_at_the_table and (menu := talk_menu(data)):
        return menu
    if data.table.watching:
        return compose([*about, recent_talk(data), [own_place(data)]], _watchers_face(data))
    match data.menu.name:
        case MenuName.OPTIONS:
            return _options(data, lobby)
        case MenuName.HOUSE_RULES:
            return _house_rules(data, lobby)
        case MenuName.REMOVE:
            return compose([*about, [bold(tr("remove-ask"))]], _removals(data, lobby))
        case MenuName.CANCEL:
            confirm = data.button(tr("cancel-confirm"), r.Cancel)._replace(style="danger")
            rows = [[confirm, data.menu_button(tr("cancel-keep"))], _for_the_group(data)]
            return compose([*about, [bold(tr("cancel-ask", alone=data.table.alone))]], rows)
    said = recent_talk(data) if data.is_at_the_table else []
    return compose([*about, *_welcome(data, lobby), said], _face(data))


def _about(data: ScreenData, lobby: LobbyView) -> list[list[Line]]:
    circle = "" if data.tight and data.reader.person is None else circle_line(data)
    return [[bold(data.title), circle, *arrangements(data)], _who_sits(data, lobby)]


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
    return [*lines, *holidays_at(data), *who_watches(data)]


def _welcome(data: ScreenData, lobby: LobbyView) -> list[list[Line]]:
    tr, table = data.tr, data.table
    if data.reader.person == lobby.author:
        return [short_invite(data, tr("invite-by-author"))]
    if table.seat is not None:
        return [
            ["" if data.tight else tr("lobby-guest")],
            short_invite(data, tr("invite-by-guest")),
        ]
    closed = [number for number, seat in enumerate(table.seats) if seat.person in data.unreached]
    notes: list[Line] = [
        tr("lobby-group", start_button=data.reader.links.traits.start_button),
        tr("not-in-private", names=data.list_of(closed)) if closed else "",
    ]
    if data.tight:
        return [[*notes, *short_invite(data, "")]]
    return [notes, short_invite(data, tr("invite-by-group"))]


def _face(data: ScreenData) -> Rows:
    """Leave comes last, so that a friend's arrival moves nothing from under a finger."""
    tr, table = data.tr, data.table
    elsewhere = open_table(data) if table.code else [my_cards(data)]
    to_house_rules = house_rules.way_in(tr, table.game, OpenMenu(table.id, MenuName.HOUSE_RULES))
    return [
        [*_join(data), _start(data)],
        [data.menu_button(tr("options"), MenuName.OPTIONS), *to_house_rules],
        [*elsewhere, *call_button(data)],
        [data.button(tr("keep-open"), r.KeepOpen)] if table.closes_at else [],
        [button(tr("continue"), ShowTable(data.unfinished))] if data.unfinished else [],
        [*_talk(data), _leave(data)] if _talk(data) or not table.alone else [],
    ]


def _watchers_face(data: ScreenData) -> Rows:
    watching, join = data.table.watching, data.button(data.tr("join"), r.Join)
    not_next = [next_button(data)] if watching and watching.is_next else []
    rows = [[join._replace(style="success")], [*_talk(data), *open_table(data)]]
    return [*rows, stop_watching(data), not_next]


def _talk(data: ScreenData) -> list[Button]:
    may_talk = Offer.TALK in data.table.may
    return [data.menu_button(data.tr("talk"), MenuName.TALK)] if may_talk else []


def _options(data: ScreenData, lobby: LobbyView) -> Screen:
    tr, table, (heading, who_sits) = data.tr, data.table, _about(data, lobby)
    if table.seat is not None and Offer.ARRANGE not in table.may:
        whose = tr("options-whose", name=data.name_of(lobby.author))
        rows = [[data.menu_button(tr("back")), _leave(data)]]
        return compose([heading, who_sits, [whose], other_links(data)], rows)
    # The buttons' ticks say the same as the rest of the heading.
    paragraphs = [heading[:1] if data.tight else heading, who_sits]
    if data.menu.page == 0:
        note = data.story.options_note(data)
        paragraphs += [other_links(data), [note] if note else []]
    keys = menu_page(data, every_option(data, lobby), [*_join(data), _start(data)])
    return compose(paragraphs, keys)


def _house_rules(data: ScreenData, lobby: LobbyView) -> Screen:
    tr, table = data.tr, data.table
    told: list[list[Line]] = [
        [bold(data.title)],
        house_rules.explained(tr, table.game, table.options),
    ]
    if table.seat is not None and Offer.ARRANGE not in table.may:
        whose = tr("options-whose", name=data.name_of(lobby.author))
        return compose([*told, [whose]], [[data.menu_button(tr("back"))]])
    rows = menu_page(data, every_house_rule(data), [*_join(data), _start(data)])
    return compose(told[1:] if data.tight else told, rows)


def _removals(data: ScreenData, lobby: LobbyView) -> Rows:
    others = [person for person in data.table.people if person != (data.menu.about or lobby.author)]
    keys = [data.button(f"✕ {data.name_of(person)}", r.Remove, person) for person in others]
    return [*split_evenly(keys, 2), [data.menu_button(data.tr("back")), *_for_the_group(data)]]


def _for_the_group(data: ScreenData) -> list[Button]:
    """One person's question lies on everyone's message."""
    return [*_join(data), _start(data)] if data.reader.person is None else []


def _join(data: ScreenData) -> list[Button]:
    if data.reader.person is not None:
        return []
    return [data.button(data.tr("join"), r.Join)._replace(style="success")]


def _start(data: ScreenData) -> Button:
    """Even for whoever must wait: they may start once the author has been idle."""
    must_wait = data.table.seat is not None and Offer.START not in data.table.may
    return data.button(data.tr("start"), r.Start)._replace(style="" if must_wait else "primary")


def _leave(data: ScreenData) -> Button:
    return data.button(data.tr("leave"), r.LeaveLobby)
