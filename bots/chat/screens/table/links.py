"""Buttons that lead elsewhere: from a group to the private chat, and from a chat to the page."""

from yarl import URL

from bots.chat.screens.actions import GetLink, MenuName
from bots.chat.screens.buttons import MOST_ROWS
from bots.chat.screens.data import ChatReader, ScreenData
from bots.host.codes import LIFE
from bots.messengers.screen import Button, Screen, compose
from bots.wording.text import Span
from engine.table.model import Phase

# What a link to the private chat carries, before a table's code, to ask for a link to the page.
PAGE_PAYLOAD = "page"


def my_cards(data: ScreenData, label: str = "my-cards") -> Button:
    return Button(data.tr(label), url=data.reader.links.table_link(data.table.id))


def app_button(reader: ChatReader, code: str) -> Button | None:
    app, label = reader.links.app, reader.tr("open-table")
    if app.by_button and reader.person is not None:
        return Button(label, url=reader.link_to(code), is_app=True)
    return Button(label, url=app.link.format(code=code)) if app.link else None


def open_table(data: ScreenData) -> list[Button]:
    """A group's own link to the page would make a stranger of whoever follows it."""
    reader, code, label = data.reader, data.table.code, data.tr("open-table")
    if not (reader.page and code):
        return []
    if reader.person is None:
        fallback = Button(label, url=reader.links.private_link(PAGE_PAYLOAD + code))
    else:
        fallback = data.button(label, GetLink)
    return [app_button(reader, code) or fallback]


def with_open_table(data: ScreenData, screen: Screen) -> Screen:
    """Where there is room. The cards come first, and then a link may stand in the text."""
    table, keys = data.table, open_table(data)
    if not keys or table.outsider or table.phase in (Phase.LOBBY, Phase.CLOSED):
        return screen
    if data.menu.name not in (None, MenuName.MORE) or not screen.buttons:
        return screen
    *rows, last = screen.buttons
    if sum(map(len, screen.buttons)) < data.reader.links.traits.max_buttons:
        if len(last) == 1 or (len(last) == 2 and len(last[-1].label) == 1):
            return screen._replace(buttons=(*rows, (*last[:-1], *keys, last[-1])))
        if len(rows) + 1 < MOST_ROWS:
            return screen._replace(buttons=(*rows, last, tuple(keys)))
    if url := keys[0].url:
        link: list[str | Span] = [f"{keys[0].label}: ", Span(url, "link", url)]
        return screen._replace(text=compose([[list(screen.text), link]]).text)
    return screen


def one_use_link(reader: ChatReader, secret: str) -> Screen:
    tr, url = reader.tr, f"{reader.page}enter#{secret}"
    about = tr("one-use-link", life=tr.duration(LIFE))
    # Telegram refuses a button for a host such as localhost.
    if "." not in (URL(url).host or ""):
        return compose([[about], [Span(url, "link", url)]])
    return compose([[about]], [[Button(tr("open-link"), url=url, style="primary")]])
