"""Those who are heard at a table without playing there: muting, reporting, sending away."""

from functools import partial

from bots.chat.screens.actions import MenuName, OpenMenu, PickPerson
from bots.chat.screens.buttons import paged, pages_of, split_evenly
from bots.chat.screens.data import ScreenData
from bots.host import requests as r
from bots.messengers.screen import Button, Screen, compose
from bots.wording.text import bold
from engine.table.offers import Offer

_NAMES_A_PAGE = 8  # with Back and More, VK's ten buttons


def way_in(data: ScreenData) -> list[Button]:
    return [data.menu_button(_heading(data), MenuName.WATCHERS)] if _others(data) else []


def page(data: ScreenData) -> Screen | None:
    """The list, or one person's page. None if there is nobody to list."""
    if not (others := _others(data)):
        return None
    if data.menu.name is not MenuName.WATCHERS and data.menu.about in others:
        return _person(data, data.menu.about)
    tr, turn_to = data.tr, partial(OpenMenu, data.table.id, MenuName.WATCHERS)
    shown, more = paged(tr, pages_of(others, _NAMES_A_PAGE), data.menu.page, turn_to)
    keys = [data.button(_marked(data, person), PickPerson, person, False) for person in shown]
    about = tr("whom-about-or-away" if Offer.SEND_AWAY in data.table.may else "whom-about")
    rows = [*split_evenly(keys, 2), [data.menu_button(tr("back"), MenuName.TALK), *more]]
    return compose([[bold(data.title)], [bold(_heading(data)), about]], rows)


def mute_button(data: ScreenData, person: int) -> Button:
    is_muted = person in data.muted
    label = data.tr("unmute-talk" if is_muted else "mute-talk", name=data.name_of(person))
    return data.button(label, r.MuteTalk, person, not is_muted)


def _others(data: ScreenData) -> list[int]:
    """The watchers, and then whoever spoke at another of a gathering's tables, or has gone."""
    table = data.table
    spoke = [each.sender for each in data.talk] + sorted(data.muted & data.members.keys())
    everyone = dict.fromkeys([*(watcher.person for watcher in table.watchers), *spoke])
    return [person for person in everyone if person not in (*table.people, data.reader.person)]


def _watches(data: ScreenData, person: int) -> bool:
    return any(watcher.person == person for watcher in data.table.watchers)


def _heading(data: ScreenData) -> str:
    only_watchers = all(_watches(data, person) for person in _others(data))
    return data.tr("watchers" if only_watchers else "other-voices")


def _marked(data: ScreenData, person: int) -> str:
    return f"{'🔕 ' * (person in data.muted)}{data.name_of(person)}"


def _person(data: ScreenData, person: int) -> Screen:
    tr, title, name = data.tr, bold(data.title), data.name_of(person)
    back = data.menu_button(tr("back"), MenuName.WATCHERS)
    may_send = Offer.SEND_AWAY in data.table.may and _watches(data, person)
    if may_send and data.menu.name is MenuName.SEND_AWAY:
        confirm = data.button(tr("send-away-confirm"), r.SendAway, person)._replace(style="danger")
        return compose([[title], [bold(tr("send-away-ask", name=name))]], [[confirm, back]])
    send_away = [data.button(tr("send-away"), PickPerson, person, True)] if may_send else []
    report = data.button(tr("report"), r.Report, person)
    rows = [[mute_button(data, person)], send_away, [back, report]]
    return compose([[title], [bold(name), tr("watcher-about")]], rows)
