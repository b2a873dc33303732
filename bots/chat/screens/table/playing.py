"""A table during a deal: a player's screen, a watcher's, and the group's board."""

from bots.chat.screens.actions import MenuName
from bots.chat.screens.buttons import MOST_ROWS, split_evenly
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import nudging, talk
from bots.chat.screens.table.keyboard import counts_asked, keys_for, lay_out
from bots.chat.screens.table.links import my_cards
from bots.chat.screens.table.menu import dots, hint_button, open_menu, replacements, stand_in_button
from bots.chat.screens.table.watching import watch_button, watchers_screen
from bots.host import requests as r
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.wording.table.status import (
    house_rules_line,
    prompt,
    queue_note,
    table_notes,
    time_left,
    why_away,
)
from bots.wording.table.summary import deal_scores
from bots.wording.table.talk import recent_talk
from bots.wording.table.watchers import who_watches
from bots.wording.text import Line, bold
from engine.table.model import Pace
from engine.table.offers import Offer

_QUICK_GESTURES = 3
# A watcher by days has a deal's result until everyone has moved twice in the next.
_LAST_DEAL_MOVES = 2


def private_screen(data: ScreenData) -> Screen:
    if data.menu.name is MenuName.NUDGE and data.table.is_waiting:
        return nudging.page(data, _to_move(data))
    status = _my_turn(data) if data.table.my_turn else _waiting(data)
    if menu := open_menu(data, [*table_notes(data), *recent_talk(data), status[0]]):
        return menu
    if data.offers.queue:
        status.append(queue_note(data))
    *rows, last = lay_out(data, *keys_for(data), dots(data))
    room = data.reader.links.traits.max_buttons - sum(map(len, (*rows, last)))
    # One is for live games, and the other for those by days.
    go_on = end_of_tea(data) or ([] if data.table.my_turn else stand_in_button(data))
    if go_on and room:
        rows, room = [*rows, go_on], room - 1
    nudge = nudging.way_to_nudge(data, behind_dots=False)
    hint = hint_button(data)[:room]
    room -= len(nudge) + len(hint)
    if (
        Offer.GESTURE in data.table.may
        and len(last) == 1
        and data.screens.calls_for_a_gesture(data)
    ):
        last = [*talk.gesture_buttons(data)[0][: min(room, _QUICK_GESTURES)], *last]
        rows, nudge = [*rows, nudge], []
    return compose([*_news(data), status], [*rows, [*nudge, *last[:-1], *hint, last[-1]]])


def board(data: ScreenData) -> Screen:
    status = [_to_move(data)]
    if data.table.pace is Pace.DAYS:
        status.append(_as_of(data))  # VK may not let it be edited for a night
    return compose([*_news(data), status], board_buttons(data))


def board_buttons(data: ScreenData) -> Rows:
    join = [data.button(data.tr("join"), r.Join)] if data.table.has_free_seat else []
    offers, replace = [*join, *nudging.board_button(data)], replacements(data)
    rows = split_evenly(replace, 1 if len(replace) + 2 <= MOST_ROWS else 2)
    return [[my_cards(data), watch_button(data)], offers, *rows]


def watched(data: ScreenData) -> Screen:
    """By days it is not redrawn at each move, so it does not say whose turn it is."""
    table, news = data.table, _news(data)
    news.append([] if data.tight else [house_rules_line(data)])
    if table.pace is Pace.LIVE:
        return watchers_screen(data, news, [_to_move(data)])
    if table.results and table.moves < _LAST_DEAL_MOVES * len(table.seats):
        news = [[bold(data.title)], deal_scores(data, len(table.results) - 1), *news[1:]]
    return watchers_screen(data, news, [data.tr("paused") if table.paused else "", _as_of(data)])


def away_screen(data: ScreenData) -> Screen:
    about = why_away(data)
    paragraphs: list[list[Line]] = [[bold(data.title), about], recent_talk(data)]
    return open_menu(data, [about]) or compose(paragraphs, [[back_button(data), dots(data)]])


def back_button(data: ScreenData) -> Button:
    return data.button(data.tr("im-back"), r.SetAway, False)._replace(style="primary")


def end_of_tea(data: ScreenData) -> list[Button]:
    may_end = Offer.END_TEA in data.table.may
    return [data.button(data.tr("tea-end"), r.SetTeaBreak, False)] if may_end else []


def _news(data: ScreenData) -> list[list[Line]]:
    heading: list[Line] = [bold(data.title), *data.story.recent(data)]
    position = data.screens.position(data, data.pictured, data.buttons_hold_the_hand)
    return [heading, *position, [*table_notes(data), *who_watches(data), *recent_talk(data)]]


def _waiting(data: ScreenData) -> list[Line]:
    """By days others' moves do not redraw this screen, so it names only someone who is sure."""
    table = data.table
    if table.pace is Pace.LIVE or table.paused:
        return [_to_move(data)]
    others = [n for n, seat in enumerate(table.seats) if seat.person and n != table.seat]
    if len(others) == 1 and table.awaited:
        return [data.tr("waiting-for", names=data.list_of(others)), _as_of(data)]
    return [data.tr("waiting-for-others"), _as_of(data)]


def _to_move(data: ScreenData) -> Line:
    table = data.table
    if table.paused:
        return data.tr("paused")
    line = data.tr("waiting-for", names=data.list_of(table.awaited or table.to_move))
    deadlines = [deadline for n in table.awaited if (deadline := table.seats[n].deadline)]
    return [line, *time_left(data, max(deadlines, default=None))]


def _as_of(data: ScreenData) -> Line:
    return [data.tr("as-of") + " ", data.reader.time(data.reader.now)]


def _my_turn(data: ScreenData) -> list[Line]:
    (ask, *notes), choice, chosen = prompt(data), data.offers.choice, data.table.turn.chosen
    if choice and chosen and not choice.preset:
        notes.insert(0, data.tr("chosen", cards=data.tr.cards(chosen)))
    ask = data.tr("how-many") if counts_asked(data) else ask
    if data.table.lesson:
        return [*notes, bold(ask)]
    return [[bold(ask), *time_left(data, data.table.own_deadline)], *notes]
