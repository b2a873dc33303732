"""The first transaction of a run: picking up after a stop, a crash or a restore."""

from bots.host import calling, joining, members, membership, moderation, subscribing
from bots.host.clients import Started
from bots.host.transaction import Transaction
from engine.circle import decide as circle_rules
from engine.table.decide import resume_from_backup
from storage import (
    accounts,
    bans,
    circles,
    figures,
    in_sight,
    outages,
    people,
    sessions,
    shared_deals,
    tables,
)
from storage.file import backup, removals
from storage.file.removals import Kind


def pick_up(tx: Transaction) -> None:
    outages.note_running(tx.db, tx.now)
    were_set_aside = tables.try_set_aside_again(tx.db)
    figures.try_set_aside_again(tx.db)
    from_backup = backup.take_up_restored(tx.db, tx.now)
    if from_backup:
        shared_deals.drop_ready(tx.db)  # it may have been played since
    tx.announce(Started(from_backup))
    # First, since nothing is sent to someone who seems to be at the page.
    for table_id, person in in_sight.everywhere(tx.db):
        calling.went_out_of_sight(tx, table_id, person)
    for table in tables.readable(tx.db, tables.all_open(tx.db) if from_backup else []):
        tx.act(table, None, resume_from_backup, backup.lost_numbers())
    for circle in circles.readable(tx.db, circles.every(tx.db) if from_backup else []):
        tx.act_in(circle.id, None, circle_rules.resume_from_backup)
    _remove_again(tx)
    membership.part_again(tx)
    # Whoever went while a table could not be read is still in their seat.
    for table in tables.readable(tx.db, were_set_aside):
        for person in (*table.company, *table.invited):
            if bans.has(tx.db, person) or not people.is_known(tx.db, person):
                members.leave_every_table(tx, person)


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
    subscribing.end_again(tx)
    sessions.end_again(db)
    for way in filter(None, (accounts.get(db, way) for way in removals.mail_stopped(db))):
        if way.stop_key:
            with calling.rerouting(tx, way.person):
                accounts.set_mailbox(db, way.id, False)
