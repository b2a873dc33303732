"""A club from before own figures, whose finished and reviewed games must count."""

import json
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

import pytest

from bots.host import counting
from engine.record import write_record
from storage import figures, health, tables
from tests.evening import Evening, web_settings
from tests.recount import assert_totals_agree, from_record, shown
from tests.visitors import Visitor

# It stands for the databases that operators have: never write it again.
DUMP = Path(__file__).with_name("format_7.sql")
SESSIONS = (
    "bwdG_7b12xfyx4LOCLoVRsTQyFPrt7H89hLsG3WSRp4",
    "KkMjw3BbfeqCPzPFcPZv_cMAYiDS-Kw9i_evTuLjiRY",
    "DqbxwIRLoi7WBXPUxQfK0pdco8ld9xzOkmGMcYHxm64",
)
# By seat: Anna's, Boris's and Clara's. He left the second game, which had house rules. She came to
# the third for its last deal, and it ended by agreement. The sixth is still in play.
FINISHED = ([1, 2, 3, 4, 5], [1, 3, 4, 5], [2, 3, 5])


@pytest.fixture
async def upgrade(tmp_path, http):
    evening = Evening(tmp_path, web=web_settings(requests_per_second=1e5))

    async def start(dump=DUMP, damage=""):
        with closing(sqlite3.connect(evening.path)) as db:
            db.executescript(dump.read_text(encoding="utf-8") + damage)
        last = "max(heartbeat) FROM messengers" if "_1" in dump.name else "seen_at FROM club"
        evening.clock.skip((evening.sql(f"SELECT {last}")[0][0] or 0) - evening.clock.now())
        await evening.open()
        await evening.skip(0)
        return evening, [Visitor(http, evening.url, session) for session in SESSIONS]

    yield start
    await evening.close()
    assert_totals_agree(evening.path)


async def test_its_games_count_as_their_records_have_them(upgrade):
    _, people = await upgrade()
    for seat, (visitor, games) in enumerate(zip(people, FINISHED, strict=True)):
        expected = defaultdict(Counter)
        for listed, table in zip(
            (await visitor.get("me/history"))["tables"], games[::-1], strict=True
        ):
            record = await visitor.get(f"tables/{listed['code']}/record")
            own_deals = {1} if (seat, table) == (2, 3) else None
            expected[record["game"]].update(from_record(record, seat, own_deals))
        assert await shown(visitor) == expected


async def test_its_reviews_count_but_for_that_of_a_game_that_was_left(upgrade):
    _, people = await upgrade()
    own = [(await visitor.get("me/figures"))["games"] for visitor in people]
    judged = [[sum(game["counts"]["verdicts"].values()) for game in games] for games in own]
    assert judged == [[33, 26], [11, 0], [0, 0]]
    assert own[0][0]["counts"]["verdicts"]["mistake"] == 1


async def test_the_profile_is_whole_at_once_and_the_figures_say_what_they_lack(
    upgrade, monkeypatch
):
    monkeypatch.setattr(counting, "DEALS_AT_ONCE", 0)
    evening, people = await upgrade()
    pages = [await visitor.get("me") for visitor in people]
    assert [(me["games"], me["authority"]) for me in pages] == [(5, 2), (4, 1), (3, 1)]
    assert [(each["id"], each["games"]) for each in pages[0]["partners"]] == [(2, 4), (3, 3)]

    await evening.hurry(table=6)
    evening.club.scheduler._jobs.pause()
    monkeypatch.setattr(counting, "DEALS_AT_ONCE", 1)
    lacking = []
    for _ in range(6):
        await evening.skip(0)
        lacking.append((await people[0].get("me/figures"))["uncounted"])
    assert lacking == [5, 4, 3, 2, 1, 0]
    assert (await shown(people[0]))["hearts"]["games"] == 4


async def test_a_table_that_cannot_be_read_is_counted_once_it_is_mended(upgrade):
    rules = "UPDATE tables SET state = json_set(state, '$.rules_version', {}) WHERE id = 5"
    evening, (anna, *_) = await upgrade(damage=rules.format(99))
    assert (await anna.get("me/figures"))["uncounted"] == 1
    evening.sql(rules.format(1))
    await evening.restart()
    await evening.skip(0)
    assert (await anna.get("me/figures"))["uncounted"] == 0


@pytest.mark.parametrize("number", [1, 2, 3, 4, 6])  # the fifth has no finished game
async def test_every_earlier_format_is_counted_too(upgrade, number):
    evening, _ = await upgrade(DUMP.with_name(f"format_{number}.sql"))
    finished = evening.sql("SELECT person_id, table_id FROM finishers WHERE remembered")
    expected, found = Counter(), Counter()
    with closing(sqlite3.connect(evening.path)) as db:
        for person, table_id in finished:
            table = tables.load(db, table_id)
            record = json.loads(write_record(tables.record(db, table)))
            own = from_record(record, table.seat_of(person))
            expected.update({(person, name): own[name] for name in ("games", "won", "points")})
        for person, name in expected:
            found[person, name] = sum(
                own.total(name) for own in figures.of_person(db, person).games
            )
        assert finished and found == expected and health.damage(db) is None
