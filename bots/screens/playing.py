"""A table during a deal: a person's private screen, and the group's board."""

from bots.host import requests as r
from bots.host.lessons import lesson_due
from bots.screens import summary
from bots.screens.actions import MenuName, OpenPage, Page, PageName
from bots.screens.data import ScreenData
from bots.screens.game import Keys
from bots.screens.games import SCREENS
from bots.screens.keyboard import lay_out, split_evenly
from bots.screens.lobby import invite_lines
from bots.screens.screen import Button, Line, Rows, Screen, Span, bold, button, compose, ticked
from engine.game import read_move
from engine.table.model import Pace, Phase

DOTS = "⋯"


def private_screen(data: ScreenData) -> Screen:
    table, screens = data.table, SCREENS[data.table.game.name]
    status, keys = _status(data), Keys()
    if table.my_turn:
        status, keys = _my_turn(data), screens.keys(data)
    elif table.pace is Pace.DAYS and (choices := table.game.queue_choices(table.deal)):
        invitation, keys = screens.queue_keys(data, choices)
        status.append(invitation)
    return with_menu(data, [*_news(data), status], lay_out(data, *keys, dots(data)))


def board(data: ScreenData) -> Screen:
    status = _status(data)
    if data.table.pace is Pace.DAYS:
        # This board is redrawn about once a trick, so it says how old it is.
        status.append([data.tr("as-of") + " ", data.reader.time(data.reader.now)])
    return compose([*_news(data), status], board_buttons(data))


def board_buttons(data: ScreenData) -> Rows:
    join = [data.button(data.tr("join"), r.Join)] if data.table.has_free_seat else []
    return [[summary.my_cards(data), *join], *([key] for key in replacements(data))]


def away_screen(data: ScreenData) -> Screen:
    about = data.tr("away-paused" if data.table.paused else "away-about")
    if data.table.paused and data.table.closes_at is not None:
        about = data.tr("paused")
    return with_menu(data, [[bold(data.title), about]], [[back_button(data), dots(data)]])


def back_button(data: ScreenData) -> Button:
    return data.button(data.tr("im-back"), r.SetAway, False)._replace(style="primary")


def dots(data: ScreenData) -> Button:
    return data.menu_button(DOTS, MenuName.MORE)


def replacements(data: ScreenData) -> list[Button]:
    return [
        data.button(data.tr("replace", name=data.names[number]), r.Replace, seat.person)
        for number, seat in enumerate(data.table.seats)
        if seat.person is not None and not seat.has_seen_table
    ]


def with_menu(data: ScreenData, paragraphs: list[list[Line]], rows: Rows) -> Screen:
    """The screen with its own buttons, or with those of the menu that is open over them."""
    tr = data.tr
    if data.menu.name is MenuName.LEAVE:
        confirm = data.button(tr("leave-confirm"), r.Leave)._replace(style="danger")
        paragraphs = [*paragraphs, [bold(tr("leave-ask", alone=data.table.alone))]]
        rows = [[confirm, data.menu_button(tr("stay"))]]
    elif data.menu.name is MenuName.MORE:
        invite = invite_lines(data) if data.table.has_free_seat else []
        paragraphs, rows = [*paragraphs, invite], _menu(data)
    return compose(paragraphs, rows)


def time_left(data: ScreenData, deadline: float | None) -> list[str | Span]:
    if deadline is None:
        return []
    left = f" · ⏳ {data.tr.duration(deadline - data.reader.now)}"
    if data.table.pace is Pace.LIVE:
        return [left]
    return [f"{left}, {data.tr('until')} ", data.reader.time(deadline)]


def _menu(data: ScreenData) -> Rows:
    table, tr = data.table, data.tr
    assert table.seat is not None
    me, keys = table.seats[table.seat], list[Button]()
    if table.alone and table.my_turn:
        keys.append(data.button(tr("hint"), r.AskHint, table.turn.number))
    keys.append(button(tr("rules"), OpenPage(Page(PageName.RULES, 0, table.game.name))))
    if not me.away and (not table.alone or table.pace is Pace.DAYS):
        keys.append(data.button(tr("step-away"), r.SetAway, True))
    keys.append(data.menu_button(tr("leave"), MenuName.LEAVE))
    ending = ticked(tr("end-early", playing=table.phase is Phase.PLAYING), me.wants_end)
    return [
        *split_evenly(keys, 2),
        [data.button(ending, r.VoteToEnd, not me.wants_end)] if table.may_end_early else [],
        *split_evenly(replacements(data), 2),
        [data.menu_button(tr("back"))],
    ]


def _news(data: ScreenData) -> list[list[Line]]:
    screens = SCREENS[data.table.game.name]
    heading: list[Line] = [bold(data.title), *summary.gestures(data), *screens.story(data)]
    return [heading, *screens.position(data), table_notes(data)]


def table_notes(data: ScreenData) -> list[Line]:
    table, tr = data.table, data.tr
    seats = [(number, seat) for number, seat in enumerate(table.seats) if seat.person is not None]
    notes = {
        "not-in-private": [number for number, seat in seats if not seat.can_be_called],
        "stepped-away": [number for number, seat in seats if seat.away],
        "last-deal" if table.ending else "want-to-end": [n for n, seat in seats if seat.wants_end],
    }
    changes = [
        tr("left", name=data.name_of(seat.former), club=data.names[number])
        if seat.former
        else tr("came", name=data.names[number])
        for number, seat in enumerate(table.seats)
        if seat.just_changed and number != table.seat
    ]
    return [*changes, *(tr(key, names=data.list_of(who)) for key, who in notes.items() if who)]


def _status(data: ScreenData) -> list[Line]:
    table = data.table
    if table.paused:
        return [data.tr("paused")]
    waited = table.awaited or table.to_move
    line = data.tr("waiting-for", count=len(waited), names=data.list_of(waited))
    deadlines = [deadline for n in table.awaited if (deadline := table.seats[n].deadline)]
    return [[line, *time_left(data, max(deadlines, default=None))]]


def _my_turn(data: ScreenData) -> list[Line]:
    table, tr, screens = data.table, data.tr, SCREENS[data.table.game.name]
    ask, *notes = screens.prompt(data)
    if table.turn.hint:
        notes.append(tr("hint-is", move=screens.tell_move(tr, read_move(table.turn.hint))))
    if lesson := lesson_due(data.reader.learned, table.game, table.deal):
        notes.append("💡 " + tr(lesson))
    return [[bold(ask), *time_left(data, table.turn.deadline)], *notes]
