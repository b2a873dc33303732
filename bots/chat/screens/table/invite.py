"""The ways in which friends can come to a table."""

from bots.chat.screens.data import ScreenData
from bots.messengers.traits import invite_links
from bots.wording.text import Line, Span


def short_invite(data: ScreenData, lead: str) -> list[Line]:
    """One link, and the code."""
    if data.table.strangers:
        return []
    if not (code := data.table.code):
        return [data.tr("invite-in-private")]
    best = [_link(link) for link in _ways(data).values()][:1]
    return [lead, *best, data.tr("invite-code", code=code)]


def other_links(data: ScreenData) -> list[Line]:
    """Those that the short invite leaves out."""
    others = _titled(_ways(data))[1:]
    return [data.tr("invite-others", count=len(others)), *others] if others else []


def whole_invite(data: ScreenData) -> list[Line]:
    if data.table.strangers:
        return []
    return [data.tr("invite", code=data.table.code), *_titled(_ways(data))]


def _ways(data: ScreenData) -> dict[str, str]:
    """First the page, which anyone can open, and then the messenger that the reader is in."""
    reader, table = data.reader, data.table
    if table.strangers or not table.code:
        return {}
    bots = sorted(reader.all_links, key=lambda bot: bot.traits != reader.links.traits)
    return invite_links(reader, bots, table.code)


def _titled(ways: dict[str, str]) -> list[Line]:
    return [[f"{title}: ", _link(link)] for title, link in ways.items()]


def _link(address: str) -> Span:
    return Span(address, "link", address)
