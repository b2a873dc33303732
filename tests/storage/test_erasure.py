import sqlite3
from contextlib import closing
from random import Random

import pytest

from storage import accounts, health, people
from storage.chat import chats
from storage.file import erasure
from storage.file.database import Database
from storage.file.schema import migrate
from storage.people import Account
from tests.soak import soak


@pytest.fixture(params=["at once", "in steps"])
def pace(request, monkeypatch):
    if request.param == "in steps":
        monkeypatch.setattr(erasure, "ROWS_AT_ONCE", 5)
        monkeypatch.setattr(erasure, "_ROWS_A_STEP", 300)


@pytest.mark.parametrize("size", [500, soak(5000)])
async def test_in_a_crowd_no_forgotten_person_leaves_a_trace(tmp_path, pace, size):
    """Rows that grow and move between pages leave copies behind, which deleting them misses."""
    database, chance, crowd = Database(tmp_path / "club.db"), Random(1), []

    addresses = {}

    def arrive(db):
        for _ in range(size):
            address = str(chance.randrange(10**11, 10**12))
            guest = people.add(db)
            accounts.add(db, Account("vk", address), guest.id, "")
            addresses[guest.id] = chats.find_or_add(db, "vk", address, guest.id).address
            crowd.append(guest._replace(name=f"N{chance.randrange(10**10, 10**11)}x"))
            people.save(db, guest, crowd[-1])
            for other in chance.choices(crowd, k=2):
                people.save(db, other, other._replace(learned={"x" * chance.randrange(1, 200)}))

    def traces(persons):
        files = b"".join(file.read_bytes() for file in tmp_path.iterdir())
        return [p.id for p in persons for t in (p.name, addresses[p.id]) if t.encode() in files]

    await database.open()
    try:
        await database.write(arrive)
        await database.write(lambda db: [people.forget(db, person.id) for person in crowd[::2]])
        assert await database.scrub()
        assert traces(crowd[::2]) == []
        account = Account("vk", addresses[crowd[1].id])
        assert (await database.read(lambda db: people.find(db, account))).name == crowd[1].name
        assert await database.read(lambda db: chats.homes(db, [crowd[1].id]))
    finally:
        await database.close()


@pytest.mark.parametrize("cut_off_after", [None, 2, 7, 19])
def test_work_between_its_steps_is_kept_and_it_may_be_cut_off(tmp_path, monkeypatch, cut_off_after):
    monkeypatch.setattr(erasure, "ROWS_AT_ONCE", 5)
    monkeypatch.setattr(erasure, "_ROWS_A_STEP", 10)

    def opened(name):
        migrate(tmp_path / name)
        db = sqlite3.connect(tmp_path / name, isolation_level=None)
        db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF")
        return closing(db)

    def work(db, seed):
        chance = Random(seed)
        for _ in range(2):
            new = people.add(db)
            accounts.add(db, Account("vk", str(new.id)), new.id, "")
            chats.find_or_add(db, "vk", str(new.id), new.id)
        db.execute("UPDATE people SET name = ? WHERE id = ?", (seed, chance.randrange(1, new.id)))
        people.forget(db, gone := chance.randrange(1, new.id + 1))
        db.execute("DELETE FROM people WHERE id = ?", (gone,))

    def contents(db):
        tables = ("people", "accounts", "sqlite_sequence WHERE seq")
        rows = [
            sorted(db.execute(f"SELECT * FROM {table}").fetchall(), key=str) for table in tables
        ]
        names = db.execute("SELECT rtrim(name, '_'), tbl_name FROM sqlite_schema ORDER BY 1")
        return rows, names.fetchall(), db.execute("SELECT id, address FROM chats").fetchall()

    with opened("scrubbed.db") as db, opened("plain.db") as plain:
        for seed in range(30):
            work(db, seed), work(plain, seed)
        for seed, _ in enumerate(erasure.steps(db)):
            work(db, 100 + seed), work(plain, 100 + seed)
            if seed == cut_off_after:
                break
        assert erasure.is_due(db) and seed >= (cut_off_after or 20)
        list(erasure.steps(db))

        assert contents(db) == contents(plain) and not erasure.is_due(db)
        assert health.damage(db) is None
        with pytest.raises(sqlite3.IntegrityError):
            db.execute("DELETE FROM people")
