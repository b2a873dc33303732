import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from storage import accounts as stored
from storage import people
from storage.file.database import Database
from storage.file.schema import StorageError
from storage.people import Account


async def accounts(db):
    rows = await db.read(lambda db: db.execute("SELECT subject FROM accounts").fetchall())
    assert len(rows) == len(
        await db.read(lambda db: db.execute("SELECT id FROM people").fetchall())
    )
    return {int(account) for (account,) in rows}


def adding(number, then=lambda: None):
    def work(db):
        stored.add(db, Account("vk", f"{number:02d}"), people.add(db).id, "")
        then()

    return work


async def test_of_twenty_writes_at_once_only_the_one_that_fails_is_undone(db):
    writes = [db.write(adding(n, lambda n=n: 1 / (n - 7))) for n in range(20)]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [n for n, outcome in enumerate(outcomes) if outcome] == [7]
    assert await accounts(db) == set(range(20)) - {7}


async def test_a_cancelled_write_is_whole_or_absent_and_spoils_no_other(db):
    midway, go_on = threading.Event(), threading.Event()

    def pause():
        midway.set()
        go_on.wait(30)

    writes = [db.write(adding(n, pause) if n == 7 else adding(n)) for n in range(20)]
    writes[3].cancel()  # before its turn
    await asyncio.to_thread(midway.wait, 30)
    writes[7].cancel()
    seen_meanwhile = await accounts(db)
    go_on.set()
    await asyncio.wait(writes)
    assert seen_meanwhile == set() and await accounts(db) == set(range(20)) - {3}


async def test_of_several_reads_at_once_one_that_fails_or_is_cancelled_spoils_no_other(db):
    await db.write(adding(1))
    queries = ["SELECT subject FROM accounts", "SELECT 1 FROM nowhere"] * 2
    reads = [db.read(lambda db, sql=sql: db.execute(sql).fetchall()) for sql in queries]
    reads[0].cancel()
    await asyncio.wait(reads)
    assert "no such table" in str(reads[1].exception()) == str(reads[3].exception())
    assert reads[2].result() == [("01",)]


async def test_only_its_owner_may_read_the_files(db):
    await db.write(adding(1))
    modes = {file.name: file.stat().st_mode & 0o777 for file in db.path.parent.iterdir()}
    assert modes == {
        f"club.db{end}": 0o600 for end in ("", "-wal", "-shm", ".lock", ".screens", ".removals")
    }


async def test_a_second_club_is_refused_even_through_a_link(db):
    link = db.path.with_name("other.db")
    link.symlink_to(db.path)
    with pytest.raises(StorageError, match="another club is running"):
        await Database(link).open()


async def test_a_write_is_synced_to_disk_before_it_counts_as_done(db):
    """No test can cut the power, so this holds the setting: 2 is FULL."""
    assert await db.write(lambda db: db.execute("PRAGMA main.synchronous").fetchone()) == (2,)


async def test_an_sqlite_that_is_too_old_is_refused_before_any_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"needs 3\.35 or later"):
        await Database(tmp_path / "club.db").open()
    assert list(tmp_path.iterdir()) == []


async def test_a_broken_file_of_screens_is_made_anew(db):
    await db.close()
    db.path.with_name("club.db.screens").write_text("Not a database. " * 20)
    await db.open()
    assert await db.write(lambda db: db.execute("SELECT * FROM sent.messages").fetchall()) == []


async def test_an_urgent_write_is_on_disk_before_those_that_waited_but_starves_none(db):
    order = []

    def noting(name):
        def work(_):
            with closing(sqlite3.connect(db.path)) as outside:
                order.append((name, len(outside.execute("SELECT 1 FROM accounts").fetchall())))

        return work

    usual, urgent = db.write(noting("usual")), db.write_first(adding(1))
    await asyncio.sleep(0)
    await asyncio.gather(usual, urgent, db.write_first(noting("urgent again")))
    assert order == [("usual", 1), ("urgent again", 1)]
