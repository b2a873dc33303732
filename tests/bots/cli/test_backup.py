import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from storage import health, tables
from tests.bots.cli.conftest import cardclub
from tests.evening import labels
from tests.faults.conftest import at_cards


async def test_a_backup_taken_during_play_is_whole_and_private(running):
    guests = await at_cards(running, "telegram", "vk")
    copying = asyncio.create_task(cardclub("backup", "copy.db"))
    await running.play(guests, until=copying.done)
    assert (await copying)[0] == 0
    assert [(f.name, f.stat().st_mode & 0o777) for f in Path().glob("copy*")] == [
        ("copy.db", 0o600)
    ]
    with closing(sqlite3.connect("copy.db")) as copy:
        assert health.damage(copy) is None and tables.load(copy, 1).running


async def test_a_restored_club_shows_the_backups_state_and_plays_on(running):
    guests = anna, _ = await at_cards(running, "telegram", "vk")
    await running.play(guests, until=lambda: running.moves_made() > 6)
    await cardclub("backup", "copy.db")
    then, shown = running.moves_made(), [labels(guest.table) for guest in guests]
    await running.play(guests, until=lambda: running.moves_made() > 20)
    await running.guest("Clara").say("/hearts")

    await running.stop()  # from here, as docs/running.md says
    for side_file in Path().glob("club.db-*"):
        side_file.unlink()
    shutil.copy("copy.db", "club.db")
    await running.start()

    assert running.moves_made() == then and [labels(guest.table) for guest in guests] == shown
    await running.play(guests)
    assert running.stored_table(1).finished_at
    await anna.say("/vandtia")
    assert running.stored_table().id > 2, "the lost table's buttons would work on this one"


async def test_it_replaces_an_earlier_backup_and_nothing_else(running):
    for _ in range(2):
        assert (await cardclub("backup", "copy.db"))[0] == 0
    config = Path("config.toml").read_text()
    for target, said in (
        ("club.db", "the club's own file"),
        ("club.db-wal", "the club's own file"),
        ("config.toml", "not an earlier backup"),
        ("nowhere/copy.db", "cannot write nowhere/copy.db"),
        (".", "cannot write ."),
    ):
        status, output = await cardclub("backup", target)
        assert status == 2 and said in output
    assert Path("config.toml").read_text() == config
