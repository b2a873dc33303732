"""Buttons that carry an action."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bots.chat.screens.actions import Action, OpenPage, Page, PageName, TurnPage
from bots.chat.screens.codec import encode
from bots.messengers.screen import Button, Rows
from bots.wording.translator import Translator

T = TypeVar("T")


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


def pages_of(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """At least one, which may be empty."""
    return [items[start : start + size] for start in range(0, max(1, len(items)), size)]


def paged(
    tr: Translator, pages: Sequence[T], number: int, turn_to: Callable[[int], Action]
) -> tuple[T, list[Button]]:
    """That page, and More if there are others. They go round."""
    number %= len(pages)
    label = tr("more", page=number + 1, pages=len(pages))
    more = button(label, turn_to((number + 1) % len(pages)))
    return pages[number], [more] if len(pages) > 1 else []


def split_evenly(buttons: Sequence[Button], most: int) -> Rows:
    if not buttons:
        return []
    parts = -(-len(buttons) // most)
    return pages_of(buttons, -(-len(buttons) // parts))
