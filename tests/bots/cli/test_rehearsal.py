import asyncio

import pytest

from tests.bots.cli.conftest import cardclub
from tests.evening import button, from_bot, last
from tests.process import write_config


@pytest.fixture
async def olga(running, messenger, tmp_path):
    guest = running.guest("Olga", messenger)
    await guest.say("/start")
    await running.stop()
    admins = [f"{messenger}:{guest.account.id}"]
    write_config(tmp_path, running.stand_ins.values(), club={"admins": admins})
    return guest


async def rehearse(guest):
    rehearsal = asyncio.create_task(cardclub("doctor", "--rehearse"))
    await guest.stand_in.until(lambda: "Please press" in last(guest.chat).text, timeout=60)
    press = guest.stand_in.press(guest.account, guest.screen, button(guest.screen, "More"))
    return *await rehearsal, press


async def test_every_assumption_holds_and_no_players_message_is_lost(running, olga):
    anna = running.guest("Anna", olga.stand_in.name)
    anna.stand_in.say(anna.account, "/hearts")

    status, output, press = await rehearse(olga)

    assert status == 0 and output.count("\nheld") >= 14 and "press came through" in press.text
    assert len(from_bot(olga.chat)) == 1 and any(each.picture for each in olga.chat.history)
    for secret in ("Olga", str(olga.account.id), olga.stand_in.token, "cardclub_bot"):
        assert secret not in output
    await running.start()
    assert "/join" in anna.text


async def test_one_that_fails_is_named_and_the_rest_are_tried(olga):
    method = {"telegram": "sendDocument", "vk": "docs.getMessagesUploadServer"}[olga.stand_in.name]
    olga.stand_in.fail(method, "server_error", times=10)
    status, output, _ = await rehearse(olga)
    assert status == 1 and output.count("FAILED") == 1 and "FAILED  a file goes out" in output
    assert "held    a message can be deleted" in output


async def test_with_no_press_it_says_so(olga, monkeypatch):
    monkeypatch.setattr("bots.cli.rehearsal.PRESS_SECONDS", 0.2)
    status, output = await cardclub("doctor", "--rehearse")
    assert status == 1 and "none came" in output and "skipped a press can be answered" in output


async def test_it_needs_an_admin_an_open_chat_and_a_stopped_club(running, tmp_path, messenger):
    assert "club.admins" in (await cardclub("doctor", "--rehearse"))[1]
    stranger = running.guest("Olga", messenger).account.id
    write_config(tmp_path, running.stand_ins.values(), club={"admins": [f"{messenger}:{stranger}"]})
    status, output = await cardclub("doctor", "--rehearse")
    assert status == 2 and "stop it first" in output
    await running.stop()
    status, output = await cardclub("doctor", "--rehearse")
    assert status == 1 and "send it /start" in output


@pytest.mark.parametrize("messenger", ["telegram"])
async def test_a_backlog_that_hides_the_press_is_named(running, olga):
    for _ in range(101):
        olga.stand_in.say(olga.account, "hello")
    status, output = await cardclub("doctor", "--rehearse")
    assert status == 0 and "many updates wait ahead of it" in output
