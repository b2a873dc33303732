"""A table's code: whom it admits, and the later game that it leads on to."""

from collections.abc import Iterator

from bots.host import codes
from bots.host.requests import Caller, HostRule, Refused
from bots.host.transaction import Transaction
from engine.game import Rule
from engine.table.model import Phase, Table
from engine.table.refusals import TableRule
from storage import tables
from storage.file.database import Db


def table_by_code(tx: Transaction, caller: Caller, text: str) -> Table:
    who, now, code = caller.limited_as or caller.person, tx.clock.steady(), codes.read_code(text)
    if not tx.wrong_codes.has(who, now):
        raise Refused(HostRule.TOO_MANY_CODES)
    if code is None or (found := tables.by_code(tx.db, code)) is None:
        tx.wrong_codes.spend(who, now)
        raise Refused(HostRule.UNKNOWN_CODE)
    table = tx.table(found)
    if rule := why_shut_out(table, code, caller.person):
        raise Refused(rule)
    return table


def why_shut_out(table: Table, code: str, person: int | None) -> Rule | None:
    """Of someone who comes by this code, to look or to sit down."""
    if person in table.company or person in table.invited:
        return None
    if person in table.removed:
        return TableRule.REMOVED
    if table.set_deal:
        return TableRule.TABLE_FOR_ONE
    if table.strangers:
        return HostRule.NOT_BY_CODE
    return None if code == table.code else HostRule.INVITE_RENEWED


def table_now_at(tx: Transaction, caller: Caller, text: str) -> Table:
    return follow_link(tx.db, table_by_code(tx, caller, text), caller.person)


def follow_link(db: Db, old: Table, person: int | None) -> Table:
    """Its link leads on to the game that its company now plays, until that renews its own."""
    still_open = [table for table in with_rematches(db, old) if table.phase is not Phase.CLOSED]
    if not still_open:
        return old
    latest = still_open[-1]
    is_renewed = not set(latest.removed) <= set(old.removed)
    if rule := why_shut_out(latest, "" if is_renewed else latest.code, person):
        raise Refused(rule)
    return latest


def with_rematches(db: Db, table: Table | None) -> Iterator[Table]:
    while table:
        yield table
        table = tables.load(db, table.rematch) if table.rematch else None


def unused_code(tx: Transaction) -> str:
    while tables.by_code(tx.db, code := codes.new_code()):
        pass
    return code
