"""Buttons that carry an action."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bots.chat.screens.actions import Action, OpenPage, Page, PageName, TurnPage
from bots.chat.screens.codec import encode
from bots.messengers.screen import Button, Rows
from bots.wording.translator import Translator

T = TypeVar("T")
MOST_ROWS = 6  # VK's, and enough for any phone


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


def paged_rows(
    tr: Translator,
    rows: Rows,
    footer: Sequence[Button],
    most_buttons: int,
    number: int,
    turn_to: Callable[[int], Action],
) -> Rows:
    """That page of whole rows, above the footer. More joins the footer if they need several."""

    def fits(page: Rows, below: Sequence[Button]) -> bool:
        whole = [*page, *split_evenly(below, 3)]
        return len(whole) <= MOST_ROWS and sum(map(len, whole)) <= most_buttons

    rows = [row for row in rows if row]
    is_one_page, with_more = fits(rows, footer), [*footer, Button("")]
    pages: list[list[Sequence[Button]]] = [[]]
    for row in rows:
        if is_one_page or fits([*pages[-1], row], with_more):
            pages[-1].append(row)
        else:
            pages.append([row])
    page, more = paged(tr, pages, number, turn_to)
    return [*page, *split_evenly([*footer[:1], *more, *footer[1:]], 3)]


def split_evenly(buttons: Sequence[Button], most: int) -> Rows:
    if not buttons:
        return []
    parts = -(-len(buttons) // most)
    return pages_of(buttons, -(-len(buttons) // parts))
