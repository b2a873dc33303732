"""A watcher's screen during a game, and the offer to become one."""

from bots.chat.screens.actions import ShowTable
from bots.chat.screens.buttons import button
from bots.chat.screens.chat_notices import OfferToWatch
from bots.chat.screens.data import ChatReader, ScreenData
from bots.chat.screens.table import talk
from bots.chat.screens.table.menu import dots, open_menu
from bots.host import requests as r
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.wording.notices import key_of
from bots.wording.table.watchers import own_place
from bots.wording.text import Line
from engine.table.model import Pace
from engine.table.offers import Offer


def watchers_screen(data: ScreenData, paragraphs: list[list[Line]], status: list[Line]) -> Screen:
    """The paragraphs are those that anyone may read."""
    by_days = data.table.pace is Pace.DAYS
    refresh = [data.button(data.tr("refresh-table"), ShowTable)] if by_days else []
    gestures = [] if by_days or data.tight else talk.gesture_buttons(data)[:1]
    rows = [*gestures, *last_rows(data, [*refresh, *next_buttons(data)])]
    is_next = data.table.watching is not None and data.table.watching.is_next
    status = [*status, own_place(data) if is_next or not data.tight else ""]
    return open_menu(data, status) or compose([*paragraphs, status], rows)


def last_rows(data: ScreenData, keys: list[Button]) -> Rows:
    """Open table goes beside ⋯, and these labels are too long for a third of a row."""
    return [keys, [dots(data)]] if data.reader.page or len(keys) > 1 else [[*keys, dots(data)]]


def next_buttons(data: ScreenData) -> list[Button]:
    return [next_button(data)] if Offer.BE_NEXT in data.table.may else []


def next_button(data: ScreenData) -> Button:
    is_next = bool(data.table.watching and data.table.watching.is_next)
    return data.button(data.tr("not-next" if is_next else "im-next"), r.SetNext, not is_next)


def watch_button(data: ScreenData) -> Button:
    return data.button(data.tr("watch"), r.Watch)


def offer_to_watch(reader: ChatReader, offer: OfferToWatch, table: int) -> Screen:
    """By the way that they came: a table's id opens nothing to someone who has only its code."""
    tr, code = reader.tr, offer.code
    watch = button(tr("watch"), r.WatchByCode(code) if code else r.Watch(table))
    wait = button(tr("im-next"), r.WatchByCode(code, True) if code else r.SetNext(table, True))
    keys = [watch._replace(style="primary"), wait]
    return compose([[tr(key_of(offer.line)), tr("watch-instead")]], [keys])
