"""News from several tables in one message, so that it makes one sound."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.host import requests as r
from bots.screens import notices as n
from bots.screens import playing, summary
from bots.screens.actions import PageName, ShowTable
from bots.screens.data import ScreenData
from bots.screens.games import SCREENS
from bots.screens.pages import opens
from bots.screens.personal import standing
from bots.screens.screen import Button, Line, Screen, bold, compose, utf16_length

# With My tables below them, these fill VK's six rows.
MOST_BUTTONS = 5
MOST_TOLD = 10
ROOM = 4000


class Item(NamedTuple):
    data: ScreenData
    news: n.TableNews


def roundup(items: Sequence[Item]) -> Screen:
    """Moves made for the reader are all told. Of the rest, as much as fits."""
    screens = (_roundup(items, most) for most in range(MOST_TOLD, -1, -1))
    return next(screen for screen in screens if utf16_length(screen.plain) <= ROOM)


def _roundup(items: Sequence[Item], most: int) -> Screen:
    tr = items[0].data.tr
    moves = [_move(data, news) for data, news in items if isinstance(news, n.MoveMade)]
    shown = {item.data.table.id: item.data for item in items}
    waiting = [data for data in shown.values() if data.table.my_turn]
    turns: list[Line] = [
        [data.title, *playing.time_left(data, data.table.turn.deadline)] for data in waiting
    ]
    told = [lines for item in items if (lines := _told(item))]
    untold = len(told[most:]) + len(turns[most:])
    paragraphs: list[list[Line]] = [
        [tr("restored") if any(isinstance(item.news, n.Restored) for item in items) else ""],
        [bold(tr("timeouts")), *moves] if moves else [],
        [tr("timeouts-away") if any(item.data.away for item in items) and moves else ""],
        *told[:most],
        [bold(tr("reminders")), *turns[:most]] if turns else [],
        [tr("and-more", count=untold) if untold else ""],
    ]
    first = sorted(shown.values(), key=lambda data: (not data.table.my_turn, not data.away))
    rows = [[_button(data)] for data in first[:MOST_BUTTONS]]
    more = [opens(tr("my-tables"), PageName.TABLES)] if len(first) > MOST_BUTTONS else []
    return compose(paragraphs, [*rows, more])


def _move(data: ScreenData, made: n.MoveMade) -> Line:
    told = SCREENS[data.table.game.name].tell_move(data.tr, made.move)
    return f"{'💤 ' if data.away else ''}{data.title}: {told}"


def _told(item: Item) -> list[Line]:
    data, tr = item.data, item.data.tr
    title, screens = bold(data.title), SCREENS[data.table.game.name]
    match item.news:
        case n.Summary(deal):
            return [title, *screens.story(data), *summary.deal_scores(data, deal)]
        case n.Result():
            return [title, *screens.standings(data).lines]
        case n.WarmWord():
            return [title, tr("word-news")]
        case n.Newcomer(person):
            return [title, tr("joined", name=data.name_of(person))]
        case n.Invitation(by):
            inviter = tr("invitation", name=data.name_of(by))
            return [title, f"{inviter} · {tr(f'pace-{data.table.pace}')}"]
        case n.Closing():
            return [title, data.closing_line()]
        case n.WelcomeBack() | n.Restored() if not data.table.my_turn:
            return [title, standing(data)]
    return []


def _button(data: ScreenData) -> Button:
    if data.table.seat is None:
        return data.button(f"{data.tr('join')}: {data.title}", r.Join)
    if data.away:
        return data.button(f"{data.tr('im-back')}: {data.title}", r.SetAway, False)
    return data.button(data.title, ShowTable)
