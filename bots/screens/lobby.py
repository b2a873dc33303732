"""A table before its first deal."""

from bots.screens.games import SCREENS
from bots.screens.keyboard import split_evenly
from bots.screens.screen import Button, Line, Rows, Screen, Span, bold, button, compose, ticked
from bots.screens.sight import COMPUTER, Sight
from engine.game import Level
from engine.table.model import Pace
from engine.table.view import LobbyView


def lobby_screen(sight: Sight, lobby: LobbyView) -> Screen:
    table, words = sight.table, sight.words
    turn = words.duration(sight.reader.timing.turn(table.pace))
    heading: list[Line] = [
        bold(sight.title),
        SCREENS[table.game.name].describe_options(sight),
        words(f"pace-{table.pace}-about", turn=turn),
    ]
    paragraphs = [heading, _who_sits(sight, lobby), _notes(sight, lobby), invite_lines(sight)]
    if lobby.fill_at is not None:
        rows: Rows = [[_start(sight), sight.button(words("leave"), "stand")]]
    elif sight.menu == "options":
        rows = _options(sight)
        if table.pace is Pace.DAYS and words.has(key := f"{table.game.name}-estimate"):
            heading.append(words(key))
    elif sight.menu == "remove":
        rows = _removals(sight)
    else:
        rows = _face(sight, lobby)
    return compose(paragraphs, rows)


def invite_lines(sight: Sight) -> list[Line]:
    code = sight.table.code
    links: list[Line] = [
        [f"{door.traits.title}: ", Span(link, "link", link)]
        for door in sight.reader.doors
        if door.bot and (link := door.private_link(code))
    ]
    return [sight.words("invite", code=code), *links]


def _who_sits(sight: Sight, lobby: LobbyView) -> list[Line]:
    words, lines = sight.words, list[Line]()
    for number, person in enumerate(sight.table.people):
        authority = sight.members[person].authority
        reputation = f" · {words('authority', count=authority)}" if authority else ""
        lines.append(f"{number + 1}. {sight.names[number]}{reputation}")
    if lobby.club_players:
        level = words(f"level-{sight.table.level}")
        lines.append(COMPUTER + words("club-players-fill", count=lobby.club_players, level=level))
    for key, people in (("invited", lobby.invited), ("declined", lobby.declined)):
        if people:
            lines.append(words(key, names=", ".join(map(sight.name_of, people))))
    return lines


def _notes(sight: Sight, lobby: LobbyView) -> list[Line]:
    words, table = sight.words, sight.table
    if lobby.fill_at is not None:
        return [words("seeking", wait=words.duration(lobby.fill_at - sight.reader.now))]
    if table.seat is not None:
        return [words("lobby-private" if sight.reader.person == lobby.author else "lobby-guest")]
    closed = [number for number, seat in enumerate(table.seats) if not seat.reachable]
    return [
        words("lobby-group", start_button=sight.reader.door.traits.start_button),
        words("not-in-private", names=sight.list_of(closed)) if closed else "",
    ]


def _start(sight: Sight) -> Button:
    return sight.button(sight.words("start"), "start")._replace(style="primary")


def _join(sight: Sight) -> list[Button]:
    if sight.reader.person is not None:
        return []
    return [sight.button(sight.words("join"), "join")._replace(style="success")]


def _face(sight: Sight, lobby: LobbyView) -> Rows:
    words = sight.words
    paces = [
        sight.button(ticked(words(f"pace-{pace}"), pace is sight.table.pace), "pace", pace)
        for pace in Pace
    ]
    company = [
        sight.button(words(key), "bots", count)
        for key, count in (
            ("fewer-bots", lobby.club_players - 1),
            ("more-bots", lobby.club_players + 1),
        )
        if count in lobby.club_player_range
    ]
    return [
        [*_join(sight), _start(sight)],
        [sight.button(words("keep-open"), "keep")] if sight.table.closes_at else [],
        [button(words("continue"), "show", sight.unfinished)] if sight.unfinished else [],
        paces,
        company,
        [sight.menu_button(words("options"), "options"), sight.button(words("leave"), "stand")],
    ]


def _options(sight: Sight) -> Rows:
    words, table, levels = sight.words, sight.table, list(Level)
    following = levels[(levels.index(table.level) + 1) % len(levels)]
    level = words("level-button", level=words(f"level-{table.level}"))
    remove = [] if table.alone else [sight.menu_button(words("remove"), "remove")]
    return [
        *SCREENS[table.game.name].option_buttons(sight),
        [sight.button(level, "level", following)],
        [*remove, sight.button(words("cancel-table"), "cancel")._replace(style="danger")],
        [sight.menu_button(words("back")), *_join(sight), _start(sight)],
    ]


def _removals(sight: Sight) -> Rows:
    keys = [sight.button(f"✕ {sight.name_of(p)}", "remove", p) for p in sight.table.people]
    return [*split_evenly(keys, 2), [sight.menu_button(sight.words("back")), *_join(sight)]]
