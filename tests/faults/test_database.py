"""A database that is full, locked or partly unreadable."""

import sqlite3
from contextlib import asynccontextmanager, closing, suppress

import pytest

from bots.host.timekeeper import Timekeeper
from bots.runtime.clock import Clock
from tests.evening import DAY, button, labels
from tests.faults.conftest import at_cards, eventually


@asynccontextmanager
async def locked(evening):
    with closing(sqlite3.connect(evening.path, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(evening):
    """SQLite's own "database or disk is full", when a move or an outage is stored."""
    db = evening.club.host.db
    grow = "BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
    evening.sql("CREATE TABLE ballast (weight)")
    evening.sql(f"CREATE TRIGGER heavy_move AFTER UPDATE ON tables {grow}")
    evening.sql(f"CREATE TRIGGER heavy_outage AFTER INSERT ON outages {grow}")
    await db.write(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    yield
    await db.write(lambda db: db.execute("PRAGMA max_page_count = 1000000").fetchall())
    evening.sql("DROP TRIGGER heavy_move")
    evening.sql("DROP TRIGGER heavy_outage")


@pytest.mark.parametrize("failing", [locked, full])
async def test_a_move_that_cannot_be_stored_is_refused_and_costs_no_time(
    evening, messenger, failing, caplog
):
    anna, _ = await at_cards(evening, messenger, messenger)
    await evening.play([anna], until=lambda: "Pass" in labels(anna.screen))
    before, confirm = evening.stored_table(), button(anna.screen, "Pass")
    async with failing(evening):
        press = anna.stand_in.press(anna.account, anna.screen, confirm)
        await eventually(lambda: press.answered)
        assert "couldn't save" in press.text and "cannot be written" in caplog.text
        assert evening.stored_table() == before
        evening.clock.skip(600)
        # A timer's write that began before the skip must end before the fault does.
        with suppress(sqlite3.OperationalError):
            await evening.club.host.db.write(lambda db: None)
    await evening.skip(0)
    assert (await anna.press(confirm)).text == ""
    assert evening.sql("SELECT source FROM moves WHERE source != 'club'") == [("pressed",)]


def test_clocks_stay_stopped_until_the_failure_itself_is_stored():
    keeper = Timekeeper(Clock(), seen_at=None, set_back=0)
    refused, queued_behind = keeper.read(), keeper.read()
    keeper.not_stored(refused)
    keeper.stored(queued_behind)
    reading = keeper.read()
    assert reading.stoppages == ((refused.now, reading.now),)
    keeper.stored(reading)
    assert keeper.read().stoppages == ()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET state = '{\"id\": ' WHERE id = 1",
        "UPDATE deals SET deck = 'QS QS' WHERE table_id = 1",
        "DELETE FROM moves WHERE table_id = 1 AND number = 0",
    ],
)
async def test_an_unreadable_table_is_set_aside_while_the_rest_go_on(evening, caplog, damage):
    (anna,) = await at_cards(evening, "telegram", pace="days")
    broken = anna.pending()
    await at_cards(evening, "vk", pace="days")
    evening.sql(damage)
    await evening.skip(DAY + 60)
    assert caplog.text.count("Table 1 is set aside") == 1 and "QS" not in caplog.text
    assert evening.sql("SELECT table_id FROM moves WHERE source = 'timeout'") == [(2,)]
    assert "set aside" in (await anna.press(*broken)).text
    await anna.say("/vandtia")
    assert "/join" in anna.text


async def test_a_table_that_was_repaired_plays_on_after_a_restart(evening):
    (anna,) = await at_cards(evening, "telegram")
    ((state,),) = evening.sql("SELECT state FROM tables")
    evening.sql("UPDATE tables SET state = ''")
    await anna.move()
    assert evening.sql("SELECT set_aside FROM open_tables") == [(1,)]
    evening.sql("UPDATE tables SET state = ?", state)
    await evening.restart()
    assert evening.sql("SELECT set_aside FROM open_tables") == [(0,)]
    assert (await anna.press(*anna.pending())).text == ""
