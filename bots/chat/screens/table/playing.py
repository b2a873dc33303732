"""A table during a deal: a person's private screen, and the group's board."""

from bots.chat.screens.data import ScreenData
from bots.chat.screens.keyboard import lay_out
from bots.chat.screens.table import summary, talk
from bots.chat.screens.table.menu import dots, open_menu, replacements
from bots.games.base import Keys
from bots.games.screens import SCREENS
from bots.host import requests as r
from bots.host.lessons import lesson_due
from bots.messengers.screen import Button, Line, Rows, Screen, Span, bold, compose
from bots.wording import reasons
from engine.game import read_move
from engine.table.model import Pace

_QUICK_GESTURES = 3


def private_screen(data: ScreenData) -> Screen:
    table, screens = data.table, SCREENS[data.table.game.name]
    status, keys = _my_turn(data) if table.my_turn else _waiting(data), Keys()
    if menu := open_menu(data, [*table_notes(data), *talk.recent(data), status[0]]):
        return menu
    if table.my_turn:
        keys = screens.keys(data)
    elif table.pace is Pace.DAYS and (choices := table.game.queue_choices(table.deal)):
        invitation, keys = screens.queue_keys(data, choices)
        status.append(invitation)
    *rows, last = lay_out(data, *keys, dots(data))
    room = data.reader.links.traits.max_buttons - sum(map(len, (*rows, last)))
    if (tea := end_of_tea(data)) and room:
        rows, room = [*rows, tea], room - 1
    if screens.calls_for_a_gesture(data) and not table.alone and len(last) == 1:
        last = [*talk.gesture_buttons(data)[0][: min(room, _QUICK_GESTURES)], *last]
    return compose([*_news(data), status], [*rows, last])


def board(data: ScreenData) -> Screen:
    status = [_to_move(data)]
    if data.table.pace is Pace.DAYS:
        status.append(_as_of(data))  # VK may not let it be edited for a night
    return compose([*_news(data), status], board_buttons(data))


def board_buttons(data: ScreenData) -> Rows:
    join = [data.button(data.tr("join"), r.Join)] if data.table.has_free_seat else []
    return [[summary.my_cards(data), *join], *([key] for key in replacements(data))]


def away_screen(data: ScreenData) -> Screen:
    about = why_away(data)
    paragraphs: list[list[Line]] = [[bold(data.title), about], talk.recent(data)]
    return open_menu(data, [about]) or compose(paragraphs, [[back_button(data), dots(data)]])


def why_away(data: ScreenData) -> str:
    table = data.table
    if not table.paused:
        return data.tr("away-about", timed_out=table.timed_out)
    return data.tr("away-paused" if table.closes_at is None else "paused")


def back_button(data: ScreenData) -> Button:
    return data.button(data.tr("im-back"), r.SetAway, False)._replace(style="primary")


def end_of_tea(data: ScreenData) -> list[Button]:
    tea = data.table.tea
    is_mine = tea is not None and tea.by == data.reader.person
    return [data.button(data.tr("tea-end"), r.SetTeaBreak, False)] if is_mine else []


def time_left(data: ScreenData, deadline: float | None) -> list[str | Span]:
    if deadline is None:
        return []
    if data.table.pace is Pace.LIVE:
        return [f" · ⏳\u00a0{data.tr.duration(deadline - data.reader.now)}"]
    # Not the time left: this may be read a day from now.
    return [f" · ⏳\u00a0{data.tr('until')} ", data.reader.time(deadline)]


def table_notes(data: ScreenData) -> list[Line]:
    table, tr = data.table, data.tr
    seats = [(number, seat) for number, seat in enumerate(table.seats) if seat.person is not None]
    notes = {
        "not-in-private": [number for number, seat in seats if seat.person in data.closed_chats],
        "stepped-away": [number for number, seat in seats if seat.away and number != table.seat],
        "last-deal" if table.ending else "want-to-end": [n for n, seat in seats if seat.wants_end],
    }
    lines = [_change(data, n) for n, seat in enumerate(table.seats) if seat.just_changed]
    lines += [tr(key, names=data.list_of(who)) for key, who in notes.items() if who]
    if table.tea is None:
        return [*lines]
    called = tr("tea-called", name=data.name_of(table.tea.by))
    return [*lines, [f"{called} ", data.reader.time(table.tea.until)]]


def _change(data: ScreenData, seat: int) -> str:
    table, tr, former = data.table, data.tr, data.table.seats[seat].former
    if seat == table.seat:
        return SCREENS[table.game.name].inheritance(data)
    if former is None:
        return tr("came", name=data.names[seat])
    key = "replaced" if table.seats[seat].was_replaced else "left"
    key = key if data.members[former].name else "left-nameless"
    return tr(key, name=data.name_of(former), club=data.names[seat])


def _news(data: ScreenData) -> list[list[Line]]:
    screens = SCREENS[data.table.game.name]
    heading: list[Line] = [bold(data.title), *screens.story(data)]
    return [heading, *screens.position(data), [*table_notes(data), *talk.recent(data)]]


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
    ask, *notes = prompt(data)
    return [[bold(ask), *time_left(data, data.table.own_deadline)], *notes]


def prompt(data: ScreenData) -> list[str]:
    """What the reader is asked to do, then any warning, hint and guidance."""
    table, tr, screens = data.table, data.tr, SCREENS[data.table.game.name]
    notes = screens.prompt(data)
    if table.turn.lands_at is not None:
        notes.append(tr("about-to-land"))
    if table.turn.hint:
        hint = tr("hint-is", move=screens.tell_move(tr, read_move(table.turn.hint)))
        notes += [hint, reasons.why(tr, table.game, table.turn.hint_reason)]
    crowded = table.turn.hint or table.turn.lands_at or (data.tight and table_notes(data))
    if not crowded and (lesson := lesson_due(data.reader.learned, table.game, table.deal)):
        notes.append("💡 " + tr(lesson))
    return notes
