"""However an unreadable table is met, the log and each of the operator's tools know of it."""

import time

import pytest

from tests.bots.cli.conftest import cardclub
from tests.evening import Evening, web_settings
from tests.process import write_config
from tests.visitors import heard


@pytest.fixture
async def club(tmp_path):
    evening = Evening(tmp_path, web=(web := web_settings()))
    evening.clock.skip(time.time() - evening.clock.now())
    await evening.open()
    write_config(tmp_path, evening.stand_ins.values(), web=web)
    yield evening
    await evening.close()


def damage(club):
    """Returns the repair."""
    ((state,),) = club.sql("SELECT state FROM tables")
    club.sql("UPDATE tables SET state = '{'")
    return lambda: club.sql("UPDATE tables SET state = ?", state)


async def verdicts(club, http):
    await club.settle()
    async with http.get(f"{club.url}health") as response:
        return response.status, (await cardclub("stats"))[0], (await cardclub("doctor"))[0]


async def by_socket(visitor, code):
    async with await visitor.watch(code) as socket:
        assert (await heard(socket))["reason"] == "set-aside"


@pytest.mark.parametrize(
    "meet",
    [
        lambda visitor, code: visitor.send("GET", f"tables/{code}"),
        lambda visitor, code: visitor.try_post(f"tables/{code}/start"),
        lambda visitor, code: visitor.send("GET", f"invites/{code}"),
        lambda visitor, _: visitor.get("tables"),
        by_socket,
    ],
    ids=["look", "act", "invite", "list", "socket"],
)
async def test_one_met_on_the_page_is_logged_once_and_is_unwell(club, arrive, http, caplog, meet):
    code = await (anna := await arrive("Anna")).open()
    await club.restart()  # so that nobody is watching it
    assert await verdicts(club, http) == (200, 0, 0)
    damage(club)
    for _ in range(2):
        await meet(anna, code)
    assert await verdicts(club, http) == (503, 1, 1)
    assert caplog.text.count("Table 1 is set aside") == 1


async def test_an_old_game_stays_unwell_over_a_restart_until_it_is_repaired(club, arrive, http):
    code = await (anna := await arrive("Anna")).open()
    await anna.post(f"tables/{code}/cancel")
    club.sql("INSERT INTO finishers (table_id, person_id, at) VALUES (1, 1, ?)", time.time())
    await club.restart()
    repair = damage(club)
    assert (await anna.send("GET", f"tables/{code}")).status == 503
    for _ in range(2):
        await club.club.watchdog.check()
        assert await verdicts(club, http) == (503, 1, 1)
        await club.restart()
    repair()
    await club.club.watchdog.check()
    assert await verdicts(club, http) == (200, 0, 0)


async def test_the_doctor_finds_one_that_nobody_has_looked_at(club, arrive):
    await (await arrive("Anna")).open()
    await club.stop()
    damage(club)
    status, output = await cardclub("doctor")
    assert status == 1 and "tables that cannot be read: 1;" in output


async def test_whoever_went_meanwhile_has_no_seat_once_it_is_repaired(club, arrive):
    anna, boris, clara = [await arrive(name) for name in ("Anna", "Boris", "Clara")]
    code = await anna.open("hearts", boris, clara, pace="days")
    await anna.post(f"tables/{code}/start")
    await club.restart()
    repair = damage(club)
    await boris.post("me/forget")
    assert (await cardclub("admin", "ban", "3", "--yes"))[0] == 0
    repair()
    await club.restart()
    assert club.stored_table().people == [1]


async def test_one_past_repair_can_be_closed(club, arrive, http):
    code = await (anna := await arrive("Anna")).open()
    await club.restart()
    damage(club)
    await anna.send("GET", f"tables/{code}")
    await club.club.watchdog.check()
    assert (await cardclub("admin", "close", "1", "--yes"))[0] == 0
    await club.club.watchdog.check()
    assert await verdicts(club, http) == (200, 0, 0)
    assert (await anna.send("GET", f"tables/{code}")).status == 404
