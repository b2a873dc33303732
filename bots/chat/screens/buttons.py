"""Buttons that carry an action."""

from collections.abc import Sequence

from bots.chat.screens.actions import Action, OpenPage, Page, PageName, TurnPage
from bots.chat.screens.codec import encode
from bots.messengers.screen import Button, Rows


def button(label: str, action: Action) -> Button:
    return Button(label, encode(action))


def primary(label: str, action: Action) -> Button:
    return Button(label, encode(action), style="primary")


def ticked(label: str, on: bool) -> str:
    return f"✓ {label}" if on else label


def opens(label: str, name: PageName) -> Button:
    return button(label, OpenPage(Page(name)))


def turns(label: str, name: PageName, number: int = 0, game: str | None = None) -> Button:
    return button(label, TurnPage(Page(name, number, game)))


def split_evenly(buttons: Sequence[Button], most: int) -> Rows:
    if not buttons:
        return []
    parts = -(-len(buttons) // most)
    size = -(-len(buttons) // parts)
    return [buttons[start : start + size] for start in range(0, len(buttons), size)]
