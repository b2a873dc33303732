import re

import pytest

from tests.bots.cli.conftest import cardclub
from tests.evening import web_settings
from tests.faults.conftest import at_cards, eventually
from tests.process import Forked, write_config


async def stats(club):
    await club.club.scheduler.heartbeat()
    return await cardclub("stats")


async def test_a_well_club_shows_its_figures(running):
    await at_cards(running, "telegram", "vk")
    status, output = await stats(running)
    calls = sum(call.method != "poll" for call in running.vk.calls)
    assert status == 0 and "tables: 1 open" in output and "people: 2," in output
    assert re.search(
        rf"vk: heartbeat \d+ s ago, backlog 0, calls this month {calls} of 10000", output
    )


async def test_a_messenger_that_is_down_and_a_table_set_aside_make_it_unwell(running, caplog):
    await at_cards(running, "telegram")
    running.sql("UPDATE open_tables SET set_aside = 1")
    running.vk.down = True
    await eventually(lambda: "out of reach" in caplog.text)
    status, output = await stats(running)
    assert status == 1 and "unwell: vk: out of reach" in output and "set aside: 1" in output
    assert "unwell: telegram" not in output


async def test_one_chat_held_up_for_minutes_makes_it_unwell(running, caplog):
    anna, boris = running.guests("vk", "vk")
    running.vk.fail("messages.send", "server_error", times=10_000, chat=anna.chat)
    running.vk.say(anna.account, "/help")
    await eventually(lambda: "held up" in caplog.text)
    assert (await stats(running))[0] == 0
    running.clock.skip(301)
    running.vk.say(boris.account, "/help")
    await eventually(
        lambda: boris.chat.history and running.sql("SELECT count(*) FROM notices") == [(1,)]
    )
    status, output = await stats(running)
    assert status == 1 and "backlog 1" in output and "held up: error 10" in output


async def test_a_stopped_or_killed_club_is_unwell(running):
    await running.stop()
    status, output = await cardclub("stats")
    assert status == 1 and "was stopped" in output
    running.sql("UPDATE messengers SET trouble = '', heartbeat = heartbeat - 61")
    status, output = await cardclub("stats")
    assert status == 1 and "no heartbeat" in output


async def test_the_log_warns_once_a_month_at_four_fifths_of_vks_allowance(new_evening, caplog):
    evening = await new_evening(vk={"monthly_calls": 100})
    anna = evening.guest("Anna", "vk")
    await anna.say("/help")
    for month in (1, 2):
        await evening.club.scheduler.heartbeat()
        evening.sql("UPDATE api_calls SET calls = 78")
        for warnings in (month - 1, month, month):  # at 79, 80 and 81 calls
            await anna.say("/help")
            await evening.club.scheduler.heartbeat()
            assert caplog.text.count("vk.monthly_calls") == warnings
        evening.clock.skip(31 * 86400)
        await anna.say("/help")  # asks for her name again


@pytest.mark.parametrize("is_killed", [False, True])
async def test_a_club_with_only_a_page_is_unwell_as_soon_as_it_has_ended(tmp_path, is_killed):
    write_config(tmp_path, [], web=web_settings())
    async with Forked(tmp_path) as club:
        await club.ready()
        assert (await cardclub("stats"))[0] == 0
        await (club.kill() if is_killed else club.stop())
    status, output = await cardclub("stats")
    assert status == 1 and "unwell: the club is not running" in output
