"""What a table's screen has of its circle and its gathering."""

from bots.chat.screens.actions import ShowCircle
from bots.chat.screens.buttons import button
from bots.chat.screens.data import ScreenData
from bots.host import requests as r
from bots.messengers.screen import Button
from bots.wording.circle.data import circle_title
from engine.table.offers import Offer


def circle_line(data: ScreenData) -> str:
    """A group that has not named its circle has no need to be told of it."""
    if (circle := data.circle) is None or (circle.has_board and not circle.name):
        return ""
    return f"👥 {circle_title(data.tr, circle.name)}"


def call_button(data: ScreenData) -> list[Button]:
    """It stays once they have been called, so that nothing moves under a finger."""
    may_call = Offer.CALL in data.table.may or data.reader.person is None
    if not (may_call and data.circle and data.circle.has_others):
        return []
    return [data.button(data.tr("call-others"), r.CallToTable)]


def onward_line(data: ScreenData) -> str:
    """In a gathering's afterword."""
    if (place := data.gathering) is None or place.has_gone_on or data.circle is None:
        return ""
    return data.tr("gathering-others-play" if place.playing else "gathering-deals-again")


def onward_buttons(data: ScreenData) -> list[Button]:
    """In an afterword. Once the company is kept, the same place leads to it."""
    tr, circle, place = data.tr, data.circle, data.gathering
    if Offer.KEEP_COMPANY in data.table.may:
        return [data.button(tr("keep-company"), r.KeepCompany)]
    if circle is None or circle.has_board:
        return []
    if place is None or place.has_gone_on:
        return [button(tr("to-circle"), ShowCircle(circle.id))]
    watch = [button(tr("watch"), r.Watch(place.playing))] if place.playing else []
    return [button(tr("to-gathering"), ShowCircle(circle.id)), *watch]


def may_play_again(data: ScreenData) -> bool:
    """At a gathering it deals for all, so it is for members, in their latest afterword."""
    if (place := data.gathering) is None:
        return data.table.watching is None
    return data.circle is not None and not place.has_gone_on
