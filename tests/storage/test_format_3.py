"""Every later version must open a database of format 3, and keep all that is in it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.record import replay
from storage import health, tables
from tests.evening import HOUR, Evening, labels
from tests.faults.test_accidents import restore
from tests.stories.test_forgetting import forget
from tests.stories.test_portraits import pick, portraits_at

# It stands for the databases that operators have: never write it again.
DUMP = Path(__file__).with_name("format_3.sql")
FINISHED, IN_PLAY = 1, 2  # Clara's, with David who is forgotten; Anna's and Boris's


@pytest.fixture
async def old(tmp_path):
    """The club opened on the file, and its people."""
    evening = Evening(tmp_path)
    with closing(sqlite3.connect(evening.path)) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
    guests = evening.guests("telegram", "vk", "telegram")
    for guest in guests:
        guest.chat.opened, guest.chat.last_id = True, 10_000  # their old messages are gone
    # New stand-ins number their updates from the start.
    evening.sql("DELETE FROM updates")
    evening.sql("UPDATE messengers SET cursor = NULL")
    await evening.open()
    yield evening, guests
    await evening.close()


async def test_a_game_plays_on_and_a_lobby_starts(old):
    evening, (anna, boris, clara) = old
    for guest in (anna, boris):
        await guest.say("/tables")
        await guest.press("Hearts")
    for _ in range(48):
        await evening.play([anna, boris])
        if evening.stored_table(IN_PLAY).finished_at:
            break
        await evening.skip(HOUR)
    with closing(sqlite3.connect(evening.path)) as db:
        assert health.damage(db) is None
        assert replay(tables.record(db, tables.load(db, IN_PLAY))).finished
    await clara.say("/vandtia")
    await clara.press("Start")
    assert "Ready" in labels(clara.screen) and evening.stored_table().id == 3


async def test_all_but_the_forgotten_have_a_portrait_and_may_pick_another(old):
    evening, _ = old
    assert await portraits_at(evening, FINISHED) == ["fox", "", "club-0", "club-1"]
    await pick(evening, 3, "goose")
    assert await portraits_at(evening, IN_PLAY) == ["goose", "cat", "club-0", "club-1"]


async def test_its_own_copy_can_be_restored_without_undoing_an_erasure(old):
    evening, (anna, *_) = old
    await forget(anna)
    await restore(evening, Path(f"{evening.path}.format-3"))
    assert evening.sql("SELECT name FROM people") == [("Clara",), ("",), ("",), ("Boris",)]
