"""Which menu lies over a table's screen."""

from bots.chat.screens.actions import Menu, MenuName
from engine.table.model import Phase, Table
from storage.chat import screens
from storage.chat.screens import ScreenRow
from storage.file.database import Db


def open_menu(db: Db, table: Table, chat: int, person: int | None, menu: Menu) -> None:
    screens.set_menu(db, table.id, chat, menu, _moment(table, person))


def close_menu(db: Db, table: int, chat: int) -> None:
    screens.set_menu(db, table, chat, Menu(), "")


def menu_on(row: ScreenRow, table: Table, person: int | None) -> Menu:
    if row.menu_for != _moment(table, person):
        return Menu()
    return Menu(MenuName(row.menu) if row.menu else None, row.menu_about, row.page)


def _moment(table: Table, person: int | None) -> str:
    """Only ever compared: it changes when a menu or a turned page should give way."""
    seat = table.seat_of(person)
    if seat is None and table.phase is Phase.LOBBY:
        # It is everyone's message, and whoever opened Options may have gone.
        return f"{table.phase} {len(table.seats)} {table.closes_at}"
    if seat is None:
        return table.phase
    return f"{table.phase} {table.seats[seat].turn.number} {seat in table.awaited}"
