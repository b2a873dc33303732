"""What a messenger can show. Each front-end declares its own."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bots.wording.reader import Reader
from bots.wording.table.data import TableData


@dataclass(frozen=True)
class Traits:
    title: str
    max_buttons: int
    max_in_row: int
    max_caption: int
    start_button: bool  # a link to the private chat always ends in a Start button
    silent_messages: bool
    cheap_pictures: bool  # a picture costs no request of its own
    pictures_stay: bool  # an edit cannot take a picture off a message
    shared_group_ids: bool  # a group has the same address for every bot
    private_link: str
    add_link: str
    group_command: str
    deletes_for: float  # seconds, beyond which a message cannot be deleted
    calls_are_counted: bool = False  # against a monthly allowance
    edits_for: float | None = None  # seconds, beyond which a message surely cannot be edited


class MiniApp(NamedTuple):
    """How the page opens inside a messenger. By default it does not."""

    by_button: bool = False  # in private, a button may open any address of ours
    link: str = ""  # from anywhere, with {code} for a table's


class BotLinks(NamedTuple):
    """The way to our bot on one messenger."""

    traits: Traits
    name: str  # empty until the messenger has first been reached
    app: MiniApp = MiniApp()
    id: str = ""

    def private_link(self, payload: str) -> str:
        return self.traits.private_link.format(bot=self.name, payload=payload)

    def table_link(self, table: int) -> str:
        """Not the invite: an onlooker who follows it must not be given a seat."""
        return self.private_link(f"table{table}")

    def add_link(self) -> str:
        return self.traits.add_link.format(bot=self.name)

    def group_command(self, command: str) -> str:
        return self.traits.group_command.format(bot=self.name, command=command)


def seat_links(data: TableData, bots: Iterable[BotLinks]) -> dict[str, str]:
    """Ways back to a table for the nudged, each after its lead-in. A bot's link seats nobody."""
    reader, table = data.reader, data.table
    page = {"": reader.seat_link(table.code)} if reader.page else {}
    if page and not data.with_messengers:
        return page
    return page | {f"{bot.traits.title}: ": bot.table_link(table.id) for bot in bots if bot.name}


def invite_links(reader: Reader, bots: Iterable[BotLinks], code: str) -> dict[str, str]:
    """Each way to a table or a circle under its title, the page first."""
    page = {"🌐": reader.link_to(code)} if reader.page else {}
    return page | {bot.traits.title: bot.private_link(code) for bot in bots if bot.name}
