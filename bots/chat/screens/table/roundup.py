"""News from several tables in one message, with a button for each."""

from collections.abc import Sequence

from bots.chat.screens.actions import PageName, ShowTable
from bots.chat.screens.buttons import opens
from bots.chat.screens.data import ScreenData
from bots.host import requests as r
from bots.messengers.screen import Button, Screen, compose
from bots.wording import notices as n
from bots.wording.table.roundup import roundup, titled
from engine.table.view import Outsider

# With My tables below them, these fill VK's six rows.
MOST_BUTTONS = 5


def roundup_screen(items: Sequence[tuple[ScreenData, n.TableNews]]) -> Screen:
    shown = titled(items)
    rows = [[_button(d, title)] for title, d in shown if d.table.outsider is not Outsider.REMOVED]
    more = [opens(items[0][0].tr("my-tables"), PageName.TABLES)] * (len(shown) > MOST_BUTTONS)
    return compose(roundup(items), [*rows[:MOST_BUTTONS], more])


def _button(data: ScreenData, title: str) -> Button:
    if not data.is_at_the_table:
        return data.button(f"{data.tr('join')}: {title}", r.Join)
    if data.away:
        return data.button(f"{data.tr('im-back')}: {title}", r.SetAway, False)
    return data.button(title, ShowTable)
