"""Every later version must open a database of format 2, and keep all that is in it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.record import replay
from storage import health, tables
from storage.file import erasure
from storage.file.schema import migrate
from tests.evening import HOUR, Evening, web_settings
from tests.faults.test_accidents import restore
from tests.stories.test_forgetting import forget
from tests.visitors import Visitor

# It stands for the databases that operators have: never write it again.
DUMP = Path(__file__).with_name("format_2.sql")
# In the order in which the stand-ins numbered them. Anna's VK is joined to her Telegram.
ACCOUNTS = {"telegram": "Anna Boris David Greta", "vk": "Clara Emma Felix Anna-on-VK"}
PIAS_TOKEN = "the-sample-guests-token"


@pytest.fixture
async def old(tmp_path):
    """The club opened on the file, and its people by their names."""
    evening = Evening(tmp_path, web=web_settings(requests_per_second=1e5))
    with closing(sqlite3.connect(evening.path)) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
    ((stopped_at,),) = evening.sql("SELECT max(heartbeat) FROM messengers")
    evening.clock.skip(stopped_at - evening.clock.now())
    guests = {n: evening.guest(n, on) for on, names in ACCOUNTS.items() for n in names.split()}
    for guest in guests.values():
        guest.chat.opened, guest.chat.last_id = True, 10_000  # their old messages are gone
    # New stand-ins number their updates from the start.
    evening.sql("DELETE FROM updates")
    evening.sql("UPDATE messengers SET cursor = NULL")
    await evening.open()
    yield evening, guests
    await evening.close()


async def test_every_game_plays_on_in_the_chats_and_on_the_page(old, http):
    evening, guests = old
    stored = [evening.stored_table(number) for number in range(1, 6)]
    assert {table.phase for table in stored} == {"lobby", "playing", "interval", "afterword"}
    seated = {"Clara": 2, "David": 2, "Emma": 3, "Anna": 4, "Boris": 4, "Greta": 5}
    for name, table in seated.items():
        links = evening.club.chat.readers.links[guests[name].stand_in.name]
        await guests[name].follow(links.private_link(f"table{table}"))
    await guests["Greta"].press("Start")
    pia = Visitor(http, evening.url, PIAS_TOKEN)
    assert "Кто взял даму?" in str((await pia.get(f"tables/{stored[1].code}"))["talk"])

    while not evening.stored_table(2).finished_at:
        await evening.play([guests[name] for name in seated])
        if not await pia.move(stored[1].code, evening.rng):
            await evening.skip(HOUR)
        await evening.settle()

    assert evening.timed_out() == []
    with closing(sqlite3.connect(evening.path)) as db:
        assert health.damage(db) is None
        assert all(replay(tables.record(db, tables.load(db, t.id))).finished for t in stored)


async def test_accounts_reviews_bans_and_reports_are_as_they_were(old, http):
    evening, guests = old
    anna, felix = guests["Anna-on-VK"], guests["Felix"]
    await anna.say("/accounts")
    assert "Telegram" in anna.text and "example.org" in anna.text
    await anna.say("/history")
    await anna.press("Review 1")
    # Its stored figures were overstated, so it waits to be judged afresh.
    assert evening.sql("SELECT count(*) FROM review_requests") == [(1,)]
    await felix.say("/start")
    assert "closed the club to you" in felix.text

    await evening.reconfigure(club={"admins": [f"vk:{anna.account.id}"]})
    await anna.say("/admin")
    assert "Take new web guests" in str(anna.screen.buttons)
    await anna.press("reports")
    assert "Felix" in anna.text and "goats" in anna.text
    pia = Visitor(http, evening.url, PIAS_TOKEN)
    assert (await pia.get("tables"))["announcement"] == "Vändtia on Friday"


async def test_everyone_with_an_account_keeps_their_games(old):
    evening, _ = old
    guests = "SELECT name FROM people WHERE NOT has_profile AND NOT forgotten"
    assert evening.sql(f"{guests} AND id IN (SELECT person_id FROM accounts)") == []
    assert evening.sql(guests) == [("Pia",)]


async def test_its_own_copy_can_be_restored_without_undoing_an_erasure(old):
    evening, guests = old
    await forget(guests["David"])
    await restore(evening, Path(f"{evening.path}.format-2"))
    assert evening.sql("SELECT 1 FROM people WHERE name = 'David'") == []
    assert evening.sql("SELECT count(*) FROM bans") == [(1,)]


@pytest.mark.parametrize("dump", [DUMP.name, "format_3.sql"])
def test_an_erasure_that_was_cut_off_does_not_stop_the_upgrade(tmp_path, monkeypatch, dump):
    monkeypatch.setattr(erasure, "ROWS_AT_ONCE", 1)
    with closing(sqlite3.connect(path := tmp_path / "club.db", isolation_level=None)) as db:
        db.executescript(DUMP.with_name(dump).read_text(encoding="utf-8"))
        db.execute("INSERT INTO erasures VALUES (1)")
        next(erasure.steps(db))
        assert db.execute("SELECT count(*) FROM spare").fetchone()[0]
        before = db.execute("SELECT id, name FROM people").fetchall()
    migrate(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        assert erasure.is_due(db)
        list(erasure.steps(db))
        assert db.execute("SELECT id, name FROM people").fetchall() == before
