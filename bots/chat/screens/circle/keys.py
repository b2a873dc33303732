"""What a circle's messages are drawn from, and the buttons and lines that they share."""

from collections.abc import Sequence
from dataclasses import dataclass

from bots.chat.screens.actions import Action
from bots.chat.screens.buttons import button
from bots.chat.screens.circle_actions import CirclePage, CirclePart, GetCircleLink
from bots.chat.screens.data import ChatReader
from bots.chat.screens.table.links import PAGE_PAYLOAD, app_button
from bots.messengers.screen import Button, Screen, compose
from bots.wording.circle.data import CircleData
from bots.wording.text import Line, Span, bold
from engine.circle.offers import CircleOffer

# What a link to the private chat carries, before a circle's number, to show a member its screen.
CIRCLE_PAYLOAD = "circle"


@dataclass
class CircleScreenData(CircleData):
    reader: ChatReader

    @property
    def in_group(self) -> bool:
        return self.reader.person is None

    @property
    def heading(self) -> Span:
        return bold(f"👥 {self.title}")

    def may(self, offer: CircleOffer) -> bool:
        return offer in self.circle.may

    def opens(self, key: str, what: CirclePart, about: int = 0) -> Button:
        return button(self.tr(key), CirclePage(self.circle.id, what, about))

    def back(self, to: CirclePart = CirclePart.SCREEN) -> Button:
        return self.opens("back", to)


def question(
    data: CircleScreenData, lines: Sequence[Line], yes: str, action: Action, back: CirclePart
) -> Screen:
    """Before what cannot be undone."""
    confirm = button(data.tr(yes), action)._replace(style="danger")
    return compose([[data.heading], lines], [[confirm], [data.back(back)]])


def open_on_the_page(data: CircleScreenData) -> list[Button]:
    """A group's own link to the page would make a stranger of whoever follows it."""
    reader, code, label = data.reader, data.circle.code, data.tr("circle-on-the-page")
    if not (reader.page and code):
        return []
    if app := app_button(reader, code):
        return [app._replace(label=label)]
    if data.in_group:
        return [Button(label, url=reader.links.private_link(PAGE_PAYLOAD + code))]
    return [button(label, GetCircleLink(data.circle.id))]
