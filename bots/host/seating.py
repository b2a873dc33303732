"""Opening tables and sitting down at them: by code, search, invitation or rematch."""

from collections.abc import Collection

from bots.host import codes
from bots.host.clients import Invited
from bots.host.requests import Caller, HostRule, Outcome, Refused, Seating
from bots.host.transaction import Transaction
from engine.game import Rule
from engine.games import GAMES
from engine.table import lobby, seats
from engine.table.decide import look_again, move_to_group
from engine.table.model import Pace, Phase, Table
from engine.table.refusals import TableRule
from storage import accounts, bans, chronicle, company, entrance, people, sessions, tables
from storage.file.database import Db

# As many as each language lists.
TABLE_NAMES = 24


def open_table(
    tx: Transaction, caller: Caller, game: str, pace: Pace | None, afresh: bool = False
) -> Outcome:
    me, group = caller.person, caller.group.id if caller.group else None
    for table in [] if afresh else _own_lobbies(tx, me):
        if (table.game_name, table.group) == (game, group):
            step = tx.act(table, me, lobby.set_pace, pace or table.pace)
            return Outcome(step.table, Seating.HAD_A_SEAT)
    usual = caller.group.usual_pace if caller.group else Pace.LIVE
    table = _new_table(tx, me, game, pace or usual, group)
    return Outcome(tx.act(table, me, look_again).table, Seating.OPENED)


def join_by_code(tx: Transaction, caller: Caller, text: str) -> Outcome:
    return _join(tx, caller.person, table_by_code(tx, caller, text))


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
    if person in table.people or person in table.invited:
        return None
    if person in table.removed:
        return TableRule.REMOVED
    if table.strangers:
        return HostRule.NOT_BY_CODE
    return None if code == table.code else HostRule.INVITE_RENEWED


def why_not_now(db: Db, table: Table, person: int) -> Rule | None:
    """Of a newcomer in mid-deal, who may have seen another hand of it under another name."""
    if table.phase is not Phase.PLAYING or person in table.have_sat or table.free_seat is None:
        return None
    if any(handover.former.person == person for handover in table.handovers):
        return None  # they had a seat, and were replaced before they had seen its cards
    if not accounts.first_messenger(db, person):
        waits = table.has_intervals
        return HostRule.GUESTS_BETWEEN_DEALS if waits else HostRule.GUESTS_BEFORE_THE_GAME
    if table.admits_nobody:
        return HostRule.AFTER_THIS_DEAL
    earlier = people.get_all(db, [leaver for leaver in table.leavers if leaver < person])
    return HostRule.AFTER_THIS_DEAL if any(p.forgotten for p in earlier.values()) else None


def unused_code(tx: Transaction) -> str:
    while tables.by_code(tx.db, code := codes.new_code()):
        pass
    return code


def join_as_offered(tx: Transaction, caller: Caller, table: Table) -> Outcome:
    """Table ids are easy to guess, so this works only where the club offered it."""
    if not _knows_of(caller, table) and caller.person not in table.invited:
        raise Refused(TableRule.STALE)
    return _join(tx, caller.person, table)


def find(tx: Transaction, caller: Caller, game: str, pace: Pace) -> Outcome:
    me = caller.person
    if waiting := tables.seeking(tx.db, game, pace):
        return _join(tx, me, next((table for table in waiting if me in table.people), waiting[0]))
    table = _new_table(tx, me, game, pace, None)
    return Outcome(tx.act(table, me, lobby.seek_company).table, Seating.OPENED)


def play_again(tx: Transaction, caller: Caller, old: Table) -> Outcome:
    """One new lobby for the table, which each joins for themselves."""
    me = caller.person
    if not _knows_of(caller, old):
        raise Refused(TableRule.NOT_SEATED)
    if me in old.removed:
        raise Refused(TableRule.REMOVED)
    if old.finished_at is None:
        raise Refused(TableRule.STALE)
    if old.phase is Phase.CLOSED:
        return open_table(tx, caller, old.game_name, None)
    table = tables.load(tx.db, old.rematch) if old.rematch else None
    if table and (table.phase is Phase.LOBBY or table.running):
        return _join(tx, me, table)
    if table and table.phase is Phase.AFTERWORD and me in table.people:
        return play_again(tx, caller, table)
    sitting = people.get_all(tx.db, old.people).values()
    partners = [p.id for p in sitting if not (p.forgotten or p.id == me or bans.has(tx.db, p.id))]
    table = _new_table(tx, me, old.game_name, old.pace, old.group)
    tx.act(old, None, lobby.note_rematch, table.id, me)
    table = tx.act(table, me, lobby.follow_on, old, partners, follows=old).table
    if old.alone and old.group is None:
        table = tx.act(table, me, lobby.start).table
    tx.announce(Invited(table, _willing(tx, me, partners), old))
    return Outcome(table, Seating.OPENED)


def invite(tx: Transaction, caller: Caller, wanted: Collection[int]) -> Outcome:
    """To a lobby for the game, pace and length that they last played together."""
    me = caller.person
    partners = {partner.person: partner for partner in company.partners(tx.db, me)}
    if not (willing := _willing(tx, me, sorted(set(wanted) & set(partners)))):
        raise Refused(HostRule.CANNOT_INVITE)
    last = tx.table(max((partners[p] for p in willing), key=lambda p: p.last_at).last_table)
    alike = [
        table
        for table in _own_lobbies(tx, me)
        if (table.game_name, table.pace, table.options) == (last.game_name, last.pace, last.options)
        and table.group is None
    ]
    if alike:
        table = alike[-1]
    else:
        table = _new_table(tx, me, last.game_name, last.pace, None)
        table = tx.act(table, me, lobby.arrange_like, last).table
    if not (new := [person for person in willing if person not in table.invited + table.people]):
        raise Refused(HostRule.ALREADY_INVITED)
    table = tx.act(table, me, lobby.invite, new).table
    tx.announce(Invited(table, new, None))
    return Outcome(table, Seating.HAD_A_SEAT if alike else Seating.OPENED)


def merge_groups(tx: Transaction, group: int, into: int) -> None:
    """Two groups have turned out to be one."""
    for table in tables.of_group(tx.db, group, afterwords_too=True):
        tx.act(table, None, move_to_group, into)
    chronicle.move_group(tx.db, group, into)


def _knows_of(caller: Caller, table: Table) -> bool:
    return caller.person in table.people or bool(caller.group and caller.group.id == table.group)


def _own_lobbies(tx: Transaction, person: int) -> list[Table]:
    return [
        table
        for table in tables.of_person(tx.db, person)
        if table.phase is Phase.LOBBY and table.author == person and not table.strangers
    ]


def _join(tx: Transaction, person: int, table: Table) -> Outcome:
    if person in table.people:
        return Outcome(table, Seating.HAD_A_SEAT)
    _check_room(tx, person)
    if rule := why_not_now(tx.db, table, person):
        raise Refused(rule)
    entrance.set_outsider(tx.db, person, False)
    return Outcome(tx.act(table, person, seats.join).table, Seating.JOINED)


def _willing(tx: Transaction, inviter: int, wanted: Collection[int]) -> list[int]:
    return [
        person
        for person in wanted
        if (tx.can_be_called(person) or sessions.of_person(tx.db, person, tx.now))
        and not bans.has(tx.db, person)
        and inviter not in company.muted_by(tx.db, person)
    ]


def _new_table(tx: Transaction, author: int, game: str, pace: Pace, group: int | None) -> Table:
    """It is stored with its first step."""
    if game not in GAMES:
        raise Refused(HostRule.NO_GAME)
    neighbours = tables.of_group(tx.db, group) if group else []
    if len(neighbours) >= tx.settings.tables_per_group:
        raise Refused(HostRule.GROUP_HAS_TOO_MANY_TABLES)
    neighbours += _check_room(tx, author)
    table_id = tables.reserve(tx.db, code := unused_code(tx))
    names = [(table_id + n) % TABLE_NAMES for n in range(TABLE_NAMES)]
    name = min(names, key=[table.name for table in neighbours].count)
    return lobby.new_table(
        table_id, code, name, GAMES[game], pace, tx.settings.level, author, tx.now, group
    )


def _check_room(tx: Transaction, person: int) -> list[Table]:
    mine = tables.of_person(tx.db, person)
    if len(mine) >= tx.settings.tables_per_person:
        raise Refused(HostRule.TOO_MANY_TABLES)
    return mine
