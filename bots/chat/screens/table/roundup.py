"""News from several tables in one message, so that it makes one sound."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.chat.screens.actions import PageName, ShowTable
from bots.chat.screens.club.pages import opens
from bots.chat.screens.club.personal import company_and_score, standing
from bots.chat.screens.data import ScreenData, titles_of
from bots.chat.screens.table import notes, playing, summary, talk
from bots.chat.screens.table.lobby import arrangements
from bots.chat.screens.table.outsiders import invitation
from bots.games.screens import SCREENS
from bots.host import requests as r
from bots.messengers.screen import Button, Line, Screen, bold, compose, utf16_length
from bots.wording import notices as n
from engine.table.view import Outsider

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
    by_table = {item.data.table.id: item.data for item in items}
    shown = sorted(by_table.values(), key=lambda data: (not data.table.my_turn, not data.away))
    titles = dict(zip((data.table.id for data in shown), titles_of(shown), strict=True))
    moves = [
        _move(data, titles[data.table.id], news)
        for data, news in items
        if isinstance(news, n.MoveMade)
    ]
    turns = [_turn(data, titles[data.table.id]) for data in shown if data.table.my_turn]
    told = [[bold(titles[item.data.table.id]), *lines] for item in items if (lines := _told(item))]
    untold = len(told[most:]) + len(turns[most:])
    paragraphs: list[list[Line]] = [
        [tr("restored") if any(isinstance(item.news, n.Restored) for item in items) else ""],
        [bold(tr("timeouts")), *moves] if moves else [],
        [tr("timeouts-away") if any(item.data.away for item in items) and moves else ""],
        *told[:most],
        [bold(tr("reminders"))] if turns else [],
        *turns[:most],
        [tr("and-more", count=untold) if untold else ""],
    ]
    open_to_them = [data for data in shown if data.table.outsider is not Outsider.REMOVED]
    rows = [[_button(data, titles[data.table.id])] for data in open_to_them[:MOST_BUTTONS]]
    more = [opens(tr("my-tables"), PageName.TABLES)] if len(shown) > MOST_BUTTONS else []
    return compose(paragraphs, [*rows, more])


def _move(data: ScreenData, title: str, made: n.MoveMade) -> Line:
    told = SCREENS[data.table.game.name].tell_move(data.tr, made.move)
    return f"{'💤 ' if data.away else ''}{title}: {told}"


def _turn(data: ScreenData, title: str) -> list[Line]:
    return [[title, *playing.time_left(data, data.table.own_deadline)], *company_and_score(data)]


def _told(item: Item) -> list[Line]:
    data, tr = item.data, item.data.tr
    screens = SCREENS[data.table.game.name]
    match item.news:
        case n.Summary(deal):
            return [*screens.story(data), *summary.deal_scores(data, deal)]
        case n.Result():
            return [*screens.story(data), *screens.standings(data).lines]
        case n.Missed():
            return notes.missed_deals(data)
        case n.Talk():
            return talk.recent(data)
        case n.WarmWord():
            return [tr("word-news")]
        case n.Newcomer(person):
            return [tr("joined", name=data.name_of(person))]
        case n.Invitation():
            return [invitation(data), *arrangements(data)]
        case n.Removed():
            return [tr("removed")]
        case n.Stopped():
            return [tr("table-stopped")]
        case n.Resumed():
            return [tr("resumed"), playing.why_away(data)]
        case n.Closing():
            return [data.closing_line()]
        case n.WelcomeBack() | n.Restored() if not data.table.my_turn:
            return [standing(data), data.closing_line()]
    return []


def _button(data: ScreenData, title: str) -> Button:
    if data.table.seat is None:
        return data.button(f"{data.tr('join')}: {title}", r.Join)
    if data.away:
        return data.button(f"{data.tr('im-back')}: {title}", r.SetAway, False)
    return data.button(title, ShowTable)
