"""What lies behind ⋯ once the cards are dealt."""

from functools import partial

from bots.chat.screens.actions import MenuName, OpenMenu, OpenPage, Page, PageName
from bots.chat.screens.buttons import MOST_ROWS, button, paged, split_evenly, ticked
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import nudging, talk, watchers
from bots.chat.screens.table.company import call_button
from bots.chat.screens.table.invite import whole_invite
from bots.host import requests as r
from bots.messengers.screen import (
    BUTTON_ROWS,
    PHONE_ROWS,
    PICTURE_ROWS,
    Button,
    Rows,
    Screen,
    compose,
)
from bots.wording.table.absences import holidays_at
from bots.wording.table.status import arrangements
from bots.wording.text import Line, bold, rows_taken
from engine.table import tea
from engine.table.model import Phase
from engine.table.offers import Offer

DOTS = "⋯"


def dots(data: ScreenData) -> Button:
    return data.menu_button(DOTS, MenuName.MORE)


def hint_button(data: ScreenData) -> list[Button]:
    hint = data.button(data.tr("hint"), r.AskHint, data.table.turn.number)
    return [hint] if Offer.HINT in data.table.may else []


def replacements(data: ScreenData) -> list[Button]:
    return [
        data.button(data.tr("replace", name=data.names[number]), r.Replace, seat.person)
        for number, seat in enumerate(data.table.seats)
        if seat.person is not None and not seat.has_seen_table
    ]


def stand_in_button(data: ScreenData) -> list[Button]:
    """It asks first, since at a table of two it decides."""
    table, label = data.table, data.tr("stand-in")
    if Offer.STAND_IN not in table.may or table.seat is None:
        return []
    if table.seats[table.seat].wants_stand_in:
        return [data.button(ticked(label, True), r.VoteForStandIn, False)]
    return [data.menu_button(label, MenuName.STAND_IN)]


def open_menu(data: ScreenData, status: list[Line]) -> Screen | None:
    """It takes the screen's place, all but its `status`. None if no menu is open."""
    tr, title = data.tr, bold(data.title)
    match data.menu.name:
        case MenuName.MORE:
            invite = whole_invite(data) if data.table.has_free_seat else []
            return compose([[title, *status], invite], _choices(data))
        case MenuName.DEAL if data.table.deal:
            return _this_deal(data)
        case MenuName.LEAVE if Offer.LEAVE in data.table.may:
            confirm = data.button(tr("leave-confirm"), r.Leave)._replace(style="danger")
            question = "leave-shared-ask" if data.table.shared_deal else "leave-ask"
            ask = bold(tr(question, alone=data.table.alone))
            return compose([[title], [ask]], [[confirm, data.menu_button(tr("stay"))]])
        case MenuName.STAND_IN if Offer.STAND_IN in data.table.may:
            agree = data.button(tr("stand-in-confirm"), r.VoteForStandIn, True)
            rows = [[agree._replace(style="danger"), data.menu_button(tr("stand-in-wait"))]]
            return compose([[title, *holidays_at(data)], [bold(tr("stand-in-ask"))]], rows)
    return talk_menu(data)


def talk_menu(data: ScreenData) -> Screen | None:
    """A lobby has these too."""
    match data.menu.name:
        case MenuName.TALK:
            return talk.page(data)
        case MenuName.REPORT:
            return talk.report_page(data)
        case MenuName.WATCHERS | MenuName.WATCHER | MenuName.SEND_AWAY:
            return watchers.page(data) or talk.page(data)
    return None


def _choices(data: ScreenData) -> Rows:
    table, tr = data.table, data.tr
    keys = [data.menu_button(tr("this-deal"), MenuName.DEAL)] if table.deal else []
    if talk.has_page(data):
        keys.append(data.menu_button(tr("talk"), MenuName.TALK))
    keys += hint_button(data)
    if not talk.has_page(data) and talk.reportable(data):
        keys.append(data.menu_button(tr("report"), MenuName.REPORT))
    back = [data.menu_button(tr("back"))]
    if table.finished_at is not None:
        return [keys, stop_watching(data), back]
    below = [*_ways_out(data), back]
    # VK's ten buttons may leave no room for what can be had elsewhere.
    room = data.reader.links.traits.max_buttons - len(keys) - sum(map(len, below))
    room -= bool(data.reader.page)  # for Open table
    if room > 0 and (stand_in := stand_in_button(data)):
        below, room = [stand_in, *below], room - 1
    if room > 0 and (nudge := nudging.way_to_nudge(data, behind_dots=True)):
        keys, room = [*keys, *nudge], room - 1
    if room > 0 and (call := call_button(data)):
        keys, room = [*keys, *call], room - 1
    if room > 0:
        keys.append(
            button(tr("rules"), OpenPage(Page(PageName.RULES, 0, table.game.name, table.id)))
        )
    if Offer.TEA in table.may and room > 1:
        keys.append(data.button(tr("tea", length=tr.duration(tea.LENGTH)), r.SetTeaBreak, True))
    gestures = [row for row in talk.gesture_buttons(data)[:1] if room - 2 >= len(row)]
    rows_left = MOST_ROWS - len([*filter(None, below)])
    return [*gestures, *split_evenly(keys, 2 if len(keys) <= 2 * rows_left else 3), *below]


def _ways_out(data: ScreenData) -> Rows:
    table, tr = data.table, data.tr
    if table.seat is None:
        return [stop_watching(data)]
    me = table.seats[table.seat]
    away = [data.button(tr("step-away"), r.SetAway, True)] if Offer.AWAY in table.may else []
    ending = ticked(tr("end-early", playing=table.phase is Phase.PLAYING), me.wants_end)
    return [
        [*away, data.menu_button(tr("leave"), MenuName.LEAVE)],
        [data.button(ending, r.VoteToEnd, not me.wants_end)] if Offer.END in table.may else [],
        *split_evenly(replacements(data), 2),
    ]


def stop_watching(data: ScreenData) -> list[Button]:
    may_stop = Offer.STOP_WATCHING in data.table.may
    return [data.button(data.tr("stop-watching"), r.StopWatching)] if may_stop else []


def _this_deal(data: ScreenData) -> Screen:
    tr = data.tr
    facts: list[list[Line]] = [
        [*data.story.facts(data)],
        data.screens.facts(data),
        [*arrangements(data)],
    ]
    log: list[list[Line]] = [[*entry] for entry in reversed(data.story.log(data))]
    if len(log) > 1:
        log[0] = [bold(tr("latest-first")), *log[0]]
    pages, room = [facts], PHONE_ROWS - BUTTON_ROWS - 1 - PICTURE_ROWS * data.pictured
    for number, entry in enumerate(log):
        taken = sum(1 + sum(map(rows_taken, lines)) for lines in pages[-1] if lines)
        if taken + sum(map(rows_taken, entry)) > room:
            pages.append([entry])
        elif number and len(entry) == 1:
            pages[-1][-1] = [*pages[-1][-1], *entry]
        else:
            pages[-1].append(entry)
    page, more = paged(tr, pages, data.menu.page, partial(OpenMenu, data.table.id, MenuName.DEAL))
    keys = [data.menu_button(tr("back")), *more]
    first, *rest = [lines for lines in page if any(lines)]
    return compose([[bold(data.title), *first], *rest], [[*_last_review(data), *keys]])


def _last_review(data: ScreenData) -> list[Button]:
    """Its own button went with the pause between the deals."""
    table, deal = data.table, len(data.table.results) - 1
    if table.phase is not Phase.PLAYING or deal < 0 or table.seat is None or not table.game.review:
        return []
    if table.holder_at(table.seat, 0, deal).person != data.reader.person:
        return []
    return [data.button(f"{data.tr('review')} {deal + 1}", r.AskReview, deal)]
