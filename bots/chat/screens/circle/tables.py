"""A circle's open tables, and opening another."""

from collections.abc import Sequence

from bots.chat.screens.actions import ShowTable
from bots.chat.screens.buttons import button, paged, pages_of
from bots.chat.screens.circle.keys import CircleScreenData
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.host import requests as r
from bots.host.circle_requests import OpenCircleTable
from bots.messengers.screen import Button, Screen, compose
from bots.wording.reader import some_names
from bots.wording.table.data import TableData
from bots.wording.table.status import house_rules_line
from bots.wording.text import Line, bold
from engine.games import GAMES
from engine.table.model import Pace
from engine.table.offers import Offer

_ON_THE_SCREEN = 2
_A_PAGE = 2  # each has up to two buttons, and VK takes ten


def in_brief(
    data: CircleScreenData, room: int, called_to: int | None, usual: str
) -> tuple[list[Line], list[Button]]:
    """The likeliest, each with one button while there is `room`.

    `usual` is the circle's own line of house rules, if the screen has it.
    """

    def rules(each: TableData) -> str:
        # Whoever takes a lobby's last seat is dealt in at once, and never sees the lobby.
        if not (each.table.lobby or each.table.id == called_to):
            return ""
        own = house_rules_line(each)
        if usual and each.table.game is data.circle.game:
            return "" if own == usual else own or data.tr("house-rules-none")
        return own

    every = _in_order(data, called_to)
    shown = every[:_ON_THE_SCREEN]
    told = [
        line
        for n, each in enumerate(shown)
        for line in (*_lines(each, _number(n, every)), rules(each))
    ]
    if rest := len(every) - len(shown):
        told.append(data.tr("circle-more-tables", count=rest))
    keys = [key for n, table in enumerate(shown) for key in _keys(table, _number(n, every))[:1]]
    return told, keys[: max(0, room)]


def page(data: CircleScreenData, number: int) -> Screen:
    tr, circle, every = data.tr, data.circle.id, _in_order(data, None)
    pages = pages_of([(table, _number(n, every)) for n, table in enumerate(every)], _A_PAGE)
    shown, more = paged(tr, pages, number, lambda n: CirclePage(circle, CirclePart.TABLES, 0, n))
    games = sorted(GAMES, key=lambda game: game != data.circle.game.name)
    new = [
        [
            button(
                f"{tr(game)} · {tr(f'pace-{pace}').lower()}",
                OpenCircleTable(circle, game, pace is Pace.DAYS),
            )
            for pace in Pace
        ]
        for game in games
    ]
    told = [[*_lines(each, n), house_rules_line(each)] for each, n in shown] or [
        [tr("circle-no-tables")]
    ]
    rows = [*(_keys(*each) for each in shown), *new, [data.back(), *more]]
    return compose([[data.heading], *told, [tr("circle-new-table")]], rows)


def _in_order(data: CircleScreenData, first: int | None) -> list[TableData]:
    def rank(each: TableData) -> tuple[bool, ...]:
        table = each.table
        is_own = bool(table.gathering) and each.is_at_the_table
        return table.id != first, not is_own, not table.gathering, not table.lobby

    return sorted(data.tables, key=lambda each: (rank(each), each.table.id))


def _number(place: int, every: Sequence[TableData]) -> int | None:
    return place + 1 if len(every) > 1 else None


def _lines(data: TableData, number: int | None) -> list[Line]:
    tr, table = data.tr, data.table
    names = some_names(tr, [data.name_of(person) for person in table.people], rows=1)
    state = "lobby" if table.lobby else "paused" if table.paused else "playing"
    how = tr(f"circle-table-{state}", days=table.pace is Pace.DAYS, names=names)
    return [bold(f"{number}. {data.title}" if number else data.title), how]


def _keys(data: TableData, number: int | None) -> list[Button]:
    """The likeliest first."""
    table = data.table

    def key(label: str, kind: type[r.AtTable]) -> Button:
        return button(data.tr(label) + (f" · {number}" if number else ""), kind(table.id))

    if data.reader.person is None:
        may_join, may_watch = True, True
    elif data.is_at_the_table:
        return [key("circle-my-table", ShowTable)]
    else:
        may_join, may_watch = Offer.JOIN in table.may, Offer.WATCH in table.may
    has_room = len(table.people) < table.lobby.capacity if table.lobby else table.has_free_seat
    keys = [key("join", r.Join)] * (may_join and has_room) + [key("watch", r.Watch)] * may_watch
    # At a gathering "I'm here" is the way to a seat.
    return keys[::-1] if table.gathering else keys
