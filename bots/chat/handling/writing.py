"""Write, in an afterword: the next line that the person sends is for their partners."""

from bots.chat import menus
from bots.chat.handling.interaction import Interaction
from bots.chat.screens.actions import Menu, MenuName
from bots.host.requests import Refused, SayLine
from engine.table.model import Phase, Table
from engine.table.refusals import TableRule
from storage.chat import chats
from storage.chat.chats import Writing
from storage.chat.screens import Redraw


def start(it: Interaction, table: Table, recipient: int | None) -> None:
    it.must_be_private()
    if table.phase is not Phase.AFTERWORD:
        raise Refused(TableRule.STALE)
    if table.strangers:
        raise Refused(TableRule.PHRASES_ONLY)
    chats.set_writing(it.db, it.chat.id, Writing(table.id, recipient, it.now))
    it.open_menu(table, Menu(MenuName.WRITE, recipient))


def finish(it: Interaction, table: Table, recipient: int | None, line: str) -> None:
    it.ask(SayLine(table.id, recipient, line))
    stop(it)
    it.open_menu(table, Menu())
    it.show(table, Redraw.TO_BE_SEEN)


def stop(it: Interaction) -> None:
    """They went on to something else."""
    if writing := it.chat.writing:
        chats.set_writing(it.db, it.chat.id, None)
        menus.close_menu(it.db, writing.table, it.chat.id)
        it.outbox.redraw(writing.table, it.chat.id, Redraw.CHANGED)
