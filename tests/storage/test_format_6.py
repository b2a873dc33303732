"""A club from before house rules, whose people had changed Vändtia's three older switches."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.record import replay
from storage import circles, health, tables
from storage.file.schema import migrate
from tests.circle_of import CircleOf
from tests.evening import DAY, HOUR, Evening, web_settings
from tests.visitors import Visitor

# It stands for the databases that operators have: never write it again.
DUMP = Path(__file__).with_name("format_6.sql")
SESSIONS = (
    "2kbCaxUahZ4c-kl3k61JO7wGWkwImaOHWAXF-ycNc28",
    "w6eojTsEWn8Qhhj36K7Xn35--hLqjHdE0aPUOtC4eZE",
)
# The Owls play Vändtia every Friday, the Larks Hearts to 50, and the Wrens have chosen nothing.
OWLS, LARKS, WRENS = 1, 2, 3
STANDARD = {"chance_card": True, "transparent_seven": True, "voluntary_take": False}
THE_OWLS_WAY = STANDARD | {"chance_card": False, "voluntary_take": True}
# Of each game one that is over, one in play by days, and a circle's lobby.
TABLES = {
    1: {"target": 100, "deals": 1},
    2: STANDARD | {"transparent_seven": False},
    3: {"target": 100, "deals": 2},
    4: STANDARD | {"voluntary_take": True},
    5: THE_OWLS_WAY,
    6: {"target": 50, "deals": 2},
}


def write_old(path, damage=""):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(DUMP.read_text(encoding="utf-8") + damage)


@pytest.fixture
async def old(tmp_path, http):
    evening = Evening(tmp_path, web=web_settings(requests_per_second=1e5))
    write_old(evening.path)
    evening.clock.skip(evening.sql("SELECT seen_at FROM club")[0][0] - evening.clock.now())
    await evening.open()
    evening.people = [Visitor(http, evening.url, session) for session in SESSIONS]
    with closing(sqlite3.connect(evening.path)) as db:
        yield evening, db
    await evening.close()


async def test_every_table_keeps_its_rules_and_is_played_out_by_them(old):
    evening, db = old
    anna, boris = evening.people
    paths = {number: f"tables/{evening.stored_table(number).code}" for number in TABLES}
    assert {n: (await anna.get(path))["options"] for n, path in paths.items()} == TABLES
    assert (await boris.post(f"{paths[6]}/arrange", pace="live"))["options"] == {"target": 50}
    assert (await anna.post(f"{paths[2]}/again"))["options"] == TABLES[2]
    await anna.post(f"{paths[5]}/start")
    for number in range(1, 6):
        await evening.hurry(table=number)
        record = tables.record(db, evening.stored_table(number))
        assert record.options == TABLES[number] and replay(record).finished
    assert health.damage(db) is None


async def test_every_circle_opens_its_tables_as_before(old):
    evening, db = old
    anna = evening.people[0]

    async def opened(circle, game):
        view = await anna.post("tables", game=game, circle=circles.load(db, circle).code)
        await anna.post(f"tables/{view['code']}/cancel")
        return view["options"]

    every = [await opened(c, game) for c in (OWLS, LARKS, WRENS) for game in ("hearts", "vandtia")]
    full = {"target": 100}
    assert every == [full, THE_OWLS_WAY, {"target": 50}, STANDARD, full, STANDARD]
    assert [circles.load(db, c).is_settled for c in (OWLS, LARKS, WRENS)] == [True, True, False]


async def test_the_weekly_evening_keeps_its_rules_through_a_week_of_hearts(old):
    evening, db = old
    owls = CircleOf(circles.load(db, OWLS).code, evening.people)
    await owls.ask("usual", game="hearts", options={"moon": "subtract"})
    await evening.skip(7 * DAY)
    await evening.restart()
    assert (await owls.look())["evening"]["options"] == {"target": 100, "moon": "subtract"}
    await owls.ask("usual", game="vandtia")
    await evening.skip(4 * DAY + 7 * HOUR)
    await owls.come()
    await owls.ask("deal")
    assert evening.stored_table().options == THE_OWLS_WAY


@pytest.mark.parametrize("state", ["'{'", """'{"options": {}}'"""])
def test_a_damaged_circle_does_not_stop_the_upgrade(tmp_path, state):
    write_old(path := tmp_path / "club.db", f"UPDATE circles SET state = {state} WHERE id = 2")
    migrate(path)
    with closing(sqlite3.connect(path)) as db:
        assert circles.unreadable(db) == [LARKS]
