"""Nudging in a chat.

A waiting player's screen is not redrawn for others' moves, so its button names nobody and nudges
nobody: it opens a page that does both, and that goes when anyone moves.
"""

from bots.chat.screens.actions import GetMessage, MenuName
from bots.chat.screens.data import ScreenData
from bots.host import requests as r
from bots.messengers.screen import Button, Screen, compose
from bots.messengers.traits import seat_links
from bots.wording.table import nudges
from bots.wording.text import Line, bold
from engine.table.offers import Offer


def way_to_nudge(data: ScreenData, behind_dots: bool) -> list[Button]:
    """It is on the screen itself, unless cards to choose ahead leave it no room there."""
    table, reader = data.table, data.reader
    if not table.is_waiting:
        return []
    others = len(data.offers.queue) + 1 + bool(reader.page) + (Offer.STAND_IN in table.may)
    is_crowded = others >= reader.links.traits.max_buttons
    return [data.menu_button(data.tr("nudge"), MenuName.NUDGE)] if is_crowded == behind_dots else []


def board_button(data: ScreenData) -> list[Button]:
    """A board is redrawn at each move, and says who is waited for."""
    table = data.table
    return [data.button(data.tr("nudge"), r.SendNudge, table.decisions)] if table.to_nudge else []


def page(data: ScreenData, waited_for: Line) -> Screen:
    table, tr, rows = data.table, data.tr, []
    if table.why_no_nudge is None:
        key = data.button(nudges.nudge_label(data), r.SendNudge, table.decisions)
        rows.append([key._replace(style="primary")])
    if _to_pass_on(data):
        rows.append([data.button(tr("nudge-get-message"), GetMessage)])
    about: list[Line] = [*nudges.about_nudging(data)]
    return compose([[bold(data.title), waited_for], about], [*rows, [data.menu_button(tr("back"))]])


def message(data: ScreenData) -> Screen | None:
    """It has no buttons, which would not survive forwarding."""
    lines = _to_pass_on(data)
    return compose([lines]) if lines else None


def _to_pass_on(data: ScreenData) -> list[Line]:
    reader = data.reader
    bots = sorted(reader.all_links, key=lambda bot: bot.traits != reader.links.traits)
    return nudges.to_pass_on(data, seat_links(data, bots))
