"""The first transaction of a run: picking up after a stop, a crash or a restore."""

from bots.host import calling, joining, members, moderation
from bots.host.clients import Started
from bots.host.transaction import Transaction
from engine.table.decide import resume_from_backup
from storage import accounts, backup, bans, outages, removals, sessions, tables, watchers
from storage.removals import Kind


def pick_up(tx: Transaction) -> None:
    outages.note_running(tx.db, tx.now)
    tables.try_set_aside_again(tx.db)
    from_backup = backup.take_up_restored(tx.db, tx.now)
    tx.announce(Started(from_backup))
    for table in tables.readable(tx.db, tables.all_open(tx.db) if from_backup else []):
        tx.act(table, None, resume_from_backup, backup.lost_numbers())
    _remove_again(tx)
    for table_id, person in watchers.everywhere(tx.db):
        calling.end_watching(tx, table_id, person)


def _remove_again(tx: Transaction) -> None:
    """Whatever an older database has brought back. Those whom it concerns were told at the time."""
    db = tx.db
    removals.catch_up(db)
    for person, is_ban, at in removals.rulings_undone(db):
        if is_ban:
            moderation.ban(tx, person)
        else:
            bans.remove(db, person, at)
    for person in bans.everyone(db):
        bans.keep_apart(db, person)
    for person in removals.come_back(db, Kind.PERSON):
        members.forget(tx, person, person, is_news=False)
    for way in filter(
        None, (accounts.get(db, way) for way in removals.come_back(db, Kind.ACCOUNT))
    ):
        if len(accounts.of_person(db, way.person)) > 1:
            joining.remove(tx, way, is_news=False)
        else:  # the way in that took its place is lost
            removals.take_back(db, Kind.ACCOUNT, way.id)
    sessions.end_again(db)
