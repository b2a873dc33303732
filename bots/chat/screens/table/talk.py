"""What is said at a table, and the buttons to react with."""

from collections.abc import Sequence

from bots.chat.screens.actions import MenuName
from bots.chat.screens.buttons import MOST_ROWS, split_evenly
from bots.chat.screens.data import ScreenData
from bots.chat.screens.table import watchers
from bots.host import requests as r
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.wording.table.talk import latest_lines, tell_spoken
from bots.wording.text import bold
from engine.company.talk import DEAL_PHRASES, GESTURES, MOST_A_MINUTE
from engine.company.words import MAX_LINE_CHARS
from engine.table.offers import Offer

_MOST_ROWS = 14  # of a phone
_REPORTABLE = 8  # two a row, and with Back within VK's ten buttons


def has_page(data: ScreenData) -> bool:
    return Offer.GESTURE in data.table.may or Offer.TALK in data.table.may


def page(data: ScreenData) -> Screen:
    table, tr = data.table, data.tr
    said = latest_lines([tell_spoken(data, spoken) for spoken in data.talk], _MOST_ROWS)
    others = [person for person in table.people if person != data.reader.person]
    mutes = [watchers.mute_button(data, person) for person in others]
    last_row = [data.menu_button(tr("back"))]
    last_row += [data.menu_button(tr("report"), MenuName.REPORT)] if reportable(data) else []
    how, rows = "", [*split_evenly(mutes, 2), watchers.way_in(data), last_row]
    if table.finished_at is None:
        key = "talk-gathering" if table.gathering else "talk-friends"
        how = tr(
            "talk-strangers" if table.strangers else key, chars=MAX_LINE_CHARS, lines=MOST_A_MINUTE
        )
    if table.finished_at is None or table.watching:
        rows = [*gestures_that_fit(data, rows), *rows]
    return compose([[bold(data.title), *(said or [tr("talk-none")])], [how]], rows)


def reportable(data: ScreenData) -> list[int]:
    """Someone who has left can still be reported."""
    table = data.table
    earlier = [each.former.person for each in table.handovers if each.former.person]
    others = [p for p in dict.fromkeys([*table.people, *earlier[::-1]]) if p != data.reader.person]
    return others[:_REPORTABLE]


def report_page(data: ScreenData) -> Screen:
    tr, came_from = data.tr, MenuName.TALK if has_page(data) else MenuName.MORE
    keys = [data.button(data.name_of(person), r.Report, person) for person in reportable(data)]
    rows = [*split_evenly(keys, 2), [data.menu_button(tr("back"), came_from)]]
    return compose([[bold(data.title)], [bold(tr("report-whom")), tr("report-about")]], rows)


def gesture_buttons(data: ScreenData) -> list[Sequence[Button]]:
    """The gestures, and then the phrases."""
    if Offer.GESTURE not in data.table.may:
        return []
    return [
        [data.button(data.tr(f"phrase-{name}"), r.Gesture, name) for name in names]
        for names in (GESTURES, DEAL_PHRASES)
    ]


def gestures_that_fit(data: ScreenData, others: Rows) -> Rows:
    rows, room = gesture_buttons(data), data.reader.links.traits.max_buttons - sum(map(len, others))
    is_short = len(rows) + len([*filter(None, others)]) <= MOST_ROWS
    return rows if is_short and sum(map(len, rows)) <= room else [row[:room] for row in rows[:1]]
