"""Cards as buttons, paged only where a messenger's keyboard is too small for them."""

from collections.abc import Sequence

from bots.chat.screens.actions import OpenMenu
from bots.chat.screens.data import ScreenData
from bots.messengers.screen import Button, Rows

# Even where more are allowed, a phone has room for no more labels like "✓ 10♠".
_WIDEST_ROW = 5


def lay_out(data: ScreenData, groups: Rows, fixed: Sequence[Button], extra: Button) -> Rows:
    """Each group stays together if it can; `fixed` is on every page, and `extra` where it fits.

    The first fixed button takes the extra one's place in the count, so that cards keep their
    pages when Pass appears.
    """
    traits = data.reader.links.traits
    room = traits.max_buttons - max(1, len(fixed))
    last_row = list(fixed)
    if sum(map(len, groups)) > room:
        pages = _pages(groups, room - 1)
        number = data.menu.page % len(pages)
        label = data.tr("more", page=number + 1, pages=len(pages))
        last_row.insert(0, data.button(label, OpenMenu, None, (number + 1) % len(pages)))
        groups = pages[number]
    if sum(map(len, groups)) + len(last_row) < traits.max_buttons:
        last_row.append(extra)
    # Short groups share a row: on a phone every row of buttons pushes the table off the screen.
    width, rows = min(traits.max_in_row, _WIDEST_ROW), list[list[Button]]()
    for part in (part for group in groups for part in split_evenly(group, width)):
        if rows and len(rows[-1]) + len(part) <= width:
            rows[-1] += part
        else:
            rows.append(list(part))
    return [*rows, last_row]


def split_evenly(buttons: Sequence[Button], most: int) -> Rows:
    if not buttons:
        return []
    parts = -(-len(buttons) // most)
    size = -(-len(buttons) // parts)
    return [buttons[start : start + size] for start in range(0, len(buttons), size)]


def _pages(groups: Rows, room: int) -> list[list[Sequence[Button]]]:
    pages: list[list[Sequence[Button]]] = []
    for group in groups:
        for part in split_evenly(group, room):
            page = next((page for page in pages if sum(map(len, page)) + len(part) <= room), None)
            if page is None:
                pages.append([part])
            else:
                page.append(part)
    return pages
