"""Groups from before there were circles become circles, with their chronicles and tallies."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bots.host import circle_requests as cr
from bots.host.codes import read_circle_code
from bots.host.requests import Caller
from engine.company.chronicle import Tally
from storage import chronicle, circles, health, tables
from storage.file.schema import migrate
from tests.evening import Evening
from tests.faults.test_accidents import restore

# It stands for the databases that operators have: never write it again.
DUMP = Path(__file__).with_name("format_4.sql")
TELEGRAM, VK = 1, 2  # the groups
ANNA, BORIS, FORGOTTEN, DAVID, EMMA, FELIX = range(1, 7)


@pytest.fixture
async def old(tmp_path):
    evening = Evening(tmp_path)
    with closing(sqlite3.connect(evening.path)) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
    evening.clock.skip(evening.sql("SELECT seen_at FROM club")[0][0] - evening.clock.now())
    await evening.open()
    with closing(sqlite3.connect(evening.path)) as db:
        yield evening, db
    await evening.close()


async def test_whoever_has_played_in_a_group_is_a_member_and_its_games_are_the_circles(old):
    _, db = old
    first, second = (circles.load(db, circles.of_group(db, group)) for group in (TELEGRAM, VK))
    assert (first.people, second.people) == ([ANNA, BORIS], [DAVID, EMMA, FELIX])
    assert circles.of_person(db, FELIX) == [second.id] and first.game == "vandtia"
    assert [chronicle.games_of(db, each.id) for each in (first, second)] == [[2, 1], [3]]
    losses = [Tally(ANNA, 0, 2), Tally(BORIS, 1, 2), Tally(FORGOTTEN, 1, 1)]
    assert chronicle.tallies(db, first.id, "vandtia", 12) == losses
    assert [table.circle for table in tables.of_circle(db, second.id)] == [second.id]
    assert first.code != second.code == read_circle_code(second.code)
    assert health.damage(db) is None


async def test_a_game_in_play_ends_in_the_chronicle_of_the_two_groups_joined(old):
    evening, db = old
    first, second = circles.readable(db, circles.every(db))
    await evening.club.host.ask(Caller(DAVID), cr.JoinCircle(first.code))
    await evening.club.host.ask(Caller(DAVID), cr.JoinGroup(first.id, second.id))
    await evening.club.host.ask(Caller(ANNA), cr.AnswerProposal(first.id, second.id, True))
    await evening.hurry()
    assert chronicle.games_of(db, first.id) == [4, 3, 2, 1]
    assert circles.groups(db, first.id) == {TELEGRAM: "telegram", VK: "vk"}
    assert len(chronicle.tallies(db, first.id, "vandtia", 12)) == 5


async def test_a_removal_holds_when_a_backup_from_before_the_upgrade_is_restored(tmp_path):
    evening, copy = Evening(tmp_path), tmp_path / "old.db"
    with closing(sqlite3.connect(copy)) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
    evening.path.write_bytes(copy.read_bytes())
    await evening.open()
    await evening.club.host.ask(Caller(ANNA), cr.RemoveMember(TELEGRAM, BORIS))
    await restore(evening, copy)
    await evening.close()
    with closing(sqlite3.connect(evening.path)) as db:
        assert circles.load(db, TELEGRAM).people == [ANNA]


def test_no_screens_number_is_given_again(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
        db.executescript("UPDATE sqlite_sequence SET seq = 900 WHERE name = 'screens'")
    migrate(path)
    with closing(sqlite3.connect(path)) as db:
        counted = db.execute("SELECT * FROM sqlite_sequence WHERE name LIKE '%screens'").fetchall()
    assert counted == [("screens", 900)]
