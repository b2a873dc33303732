"""Every later version must open a database of format 1, and play its games on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.record import replay
from storage import health, tables
from tests.evening import Evening, labels

# What the release wrote. It stands for the databases that operators have: never write it again.
DUMP = Path(__file__).with_name("format_1.sql")


@pytest.fixture
async def old(tmp_path):
    """The club opened on the old file, and its people by their ids."""
    evening, guests = Evening(tmp_path), {}
    with closing(sqlite3.connect(evening.path)) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
    evening.clock.skip(
        evening.sql("SELECT max(heartbeat) FROM messengers")[0][0] - evening.clock.now()
    )
    people = "SELECT id, name, messenger, account FROM people ORDER BY account"
    for person, name, messenger, account in evening.sql(people):
        guest = guests[person] = evening.guest(name, messenger)
        assert str(guest.account.id) == account
        guest.chat.opened, guest.chat.last_id = True, 10_000  # their old messages are gone
    await evening.open()
    yield evening, guests
    await evening.close()


@pytest.mark.soak
async def test_a_database_of_format_1_opens_whole_and_every_game_plays_on(old):
    evening, guests = old
    stored = [evening.stored_table(table) for (table,) in evening.sql("SELECT id FROM tables")]
    phases = {
        (game, p)
        for game in ("hearts", "vandtia")
        for p in ("lobby", "playing", "afterword", "closed")
    }
    assert {(table.game_name, table.phase) for table in stored} == phases | {("hearts", "interval")}

    for table in (table for table in stored if table.phase != "closed"):
        players = [guests[person] for person in table.people]
        for guest in players:
            await guest.follow(
                evening.club.chat.readers.links[guest.stand_in.name].private_link(
                    f"table{table.id}"
                )
            )
        if table.phase == "lobby":
            await players[0].press("Start")
        await evening.play(players)
        assert all("Play again" in labels(guest.screen) for guest in players), table.id

    with closing(sqlite3.connect(evening.path)) as db:
        assert health.damage(db) is None and health.counts(db).finished_games == len(stored)
        for table in stored:
            assert replay(tables.record(db, tables.load(db, table.id))).finished
